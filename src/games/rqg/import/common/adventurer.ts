import { PlayError } from '#engine/errors.ts';
import { plain } from '#engine/words.ts';
import type { Category, Characteristics } from '../../core/characteristics.ts';
import type { Cult, Spell, Weapon } from '../../core/particulars.ts';
import type { Ability } from '../../core/state.ts';

export const LIMITS = { name: 120, rating: 999, entries: 2000, characters: 200, notes: 20_000 } as const;

export interface Rated {
  readonly kind: Ability['kind'];
  readonly name: string;
  /** The Total, or only the experience if there is a `base`. */
  readonly rating: number;
  readonly base?: number;
  readonly category?: Category;
  /** The modifier at the head of its list, which the rating may or may not include. */
  readonly listedUnder?: number;
  readonly checked?: boolean;
}

export interface Pool {
  readonly full?: number;
  readonly left?: number;
}

/** A character as another tool wrote it, which the player can correct before it becomes events. */
export interface Adventurer {
  name: string;
  characteristics: Characteristics;
  abilities: Rated[];
  cults: (Cult & Pick<Pool, 'left'>)[];
  weapons: Weapon[];
  spells: Spell[];
  hit?: Pool;
  magic?: Pool;
  reputation?: number;
  notes: string;
  /** What was not understood, or has no place on the sheet. */
  unread: string[];
  /** Where the source could be read in more than one way, how it was. */
  assumed: string[];
}

export function blankAdventurer(): Adventurer {
  const lists = { abilities: [], cults: [], weapons: [], spells: [], unread: [], assumed: [] };
  return { name: 'Unnamed', characteristics: {}, notes: '', ...lists };
}

export function refusePast(limit: number, count: number, things: string): void {
  if (count > limit)
    throw new PlayError(`That has more than ${limit.toLocaleString('en')} ${things}, which is the most Skein reads.`);
}

/** A sheet holds each name once. The first stays, and a second that says something else is reported. */
function distinct<Entry extends { name: string }>(entries: Entry[], unread: string[], tell: (entry: Entry) => unknown) {
  const kept = new Map<string, Entry>();
  for (const entry of entries) {
    const first = kept.get(plain(entry.name));
    if (entry.name === '' || entry.name.length > LIMITS.name)
      unread.push(`${entry.name} ${tell(entry)} (no usable name)`);
    else if (!first) kept.set(plain(entry.name), entry);
    else if (tell(first) !== tell(entry)) unread.push(`${entry.name} ${tell(entry)} (listed twice; the first is kept)`);
  }
  return [...kept.values()];
}

/** Holds what any reader found to what a sheet can take. */
export function finished(found: Adventurer): Adventurer {
  const { abilities, cults, weapons, spells, notes } = found;
  refusePast(LIMITS.entries, abilities.length + cults.length + weapons.length + spells.length, 'entries for one sheet');
  const unread = [...found.unread];
  if (notes.length > LIMITS.notes) unread.push(`The notes after their first ${LIMITS.notes} characters`);
  return {
    ...found,
    name: found.name.slice(0, LIMITS.name),
    abilities: distinct(abilities, unread, ({ base = 0, rating }) => `${base + rating}%`),
    cults: distinct(cults, unread, ({ rank }) => rank),
    weapons: distinct(weapons, unread, ({ damage }) => damage),
    spells: distinct(spells, unread, ({ points }) => points ?? ''),
    notes: notes.slice(0, LIMITS.notes),
    unread,
  };
}
