import type { Role } from '#engine/character.ts';
import { PlayError } from '#engine/errors.ts';
import { plain } from '#engine/words.ts';
import { type Body, HUMANOID } from '../../combat/bodies.ts';
import type { Category, Characteristic, Characteristics } from '../../core/characteristics.ts';
import type { Cult, Spell, Store, WrittenUse } from '../../core/particulars.ts';
import type { Ability } from '../../core/state.ts';
import type { Item } from '../../possessions/layer.ts';

export const LIMITS = {
  name: 120,
  rating: 999,
  entries: 2000,
  characters: 200,
  notes: 20_000,
  count: 9999,
  money: 999_999_999,
} as const;

export const KIND_NAMES = { rune: 'Rune', passion: 'Passion', skill: 'skill' } as const;

interface Entry {
  readonly name: string;
  /** Its name is none that Skein knows, and was cut out of a text, so it may be two names or half of one. */
  readonly isUnusual?: boolean;
}

export interface Rated extends Entry {
  readonly kind: Ability['kind'];
  /** The Total, or only the experience if there is a `base`. */
  readonly rating: number;
  readonly base?: number;
  /** A creature's base and experience are its whole Total. */
  readonly lacksModifier?: boolean;
  readonly category?: Category;
  /** The modifier at the head of its list, which the rating may or may not include. */
  readonly listedUnder?: number;
  readonly checked?: boolean;
}

export interface Pool {
  /** Left out, it follows the characteristics. */
  readonly full?: number;
  readonly spent?: number;
}

/** With no `addsBonus`, the damage is as printed, and the characteristics do not yet account for it. */
export type FoundUse = Omit<WrittenUse, 'addsBonus'> & { readonly addsBonus?: boolean };

export interface FoundWeapon extends Entry, FoundUse {
  readonly hitPoints?: number;
  readonly spent?: number;
  readonly more?: readonly FoundUse[];
}

export type FoundCult = Entry & Cult & Pick<Pool, 'spent'>;
export type FoundSpell = Entry & Pick<Spell, 'magic' | 'points'>;
export type FoundStore = Store & Pick<Pool, 'spent'>;

/** A characteristic, or a location's armour, that the source leaves open. It is in doubt while it keeps this value. */
interface Guess {
  readonly name: string;
  readonly value: number;
  readonly text: string;
}

/** A character as another tool wrote it, which the player can correct before it becomes events. */
export interface Adventurer {
  name: string;
  /** What it seems to be. */
  role: Role;
  characteristics: Characteristics;
  /** What a creature's characteristics are rolled on. */
  dice: Partial<Record<Characteristic, string>>;
  abilities: Rated[];
  /** The abilities that the player has left out, which are not to come back as the other half of a pair. */
  leftOut?: string[];
  cults: FoundCult[];
  weapons: FoundWeapon[];
  spells: FoundSpell[];
  /** It may have gaps, and is then not imported until it is mended. */
  body: Body;
  hit: Pool;
  magic: Pool;
  move: string;
  reputation?: number;
  features: Entry[];
  stores: FoundStore[];
  gear: Item[];
  /** In Lunars. */
  money: number;
  ransom?: number;
  notes: string;
  /** What was not understood, or has no place on the sheet. */
  unread: string[];
  /** Where the source could be read in more than one way, how it was. */
  assumed: string[];
  guesses: Guess[];
}

export function blankAdventurer(): Adventurer {
  const lists = {
    abilities: [],
    cults: [],
    weapons: [],
    spells: [],
    features: [],
    stores: [],
    gear: [],
    unread: [],
    assumed: [],
    guesses: [],
  };
  const numbers = { characteristics: {}, dice: {}, hit: {}, magic: {}, body: HUMANOID, money: 0 };
  return { name: 'Unnamed', role: 'party', move: '', notes: '', ...numbers, ...lists };
}

/** A maximum that the characteristics give anyway is left to follow them. */
export function poolOf(derived: number | undefined, full = derived, left = full): Pool {
  return {
    ...(full !== derived && { full }),
    ...(full !== undefined && left !== undefined && left < full && { spent: full - left }),
  };
}

/** Two entries of one name are counted together. */
export function addItem({ gear }: Adventurer, name: string, count: number): void {
  const at = gear.findIndex((item) => item.name === name);
  const all = Math.min(LIMITS.count, count + (gear[at]?.count ?? 0));
  if (count > 0) gear.splice(at < 0 ? gear.length : at, 1, { name: gear[at]?.name ?? name, count: all });
}

export function withSkillRenamed(weapon: FoundWeapon, from: string, to: string): FoundWeapon {
  const relinked = <Use extends FoundUse>(use: Use): Use => (use.skill === from ? { ...use, skill: to } : use);
  return { ...relinked(weapon), ...(weapon.more && { more: weapon.more.map(relinked) }) };
}

export function refusePast(limit: number, count: number, things: string): void {
  if (count > limit)
    throw new PlayError(`That has more than ${limit.toLocaleString('en')} ${things}, which is the most Skein reads.`);
}

/** A sheet holds each name once. The first stays, and a second that says something else is reported. */
function distinct<Kind extends Entry>(entries: Kind[], unread: string[], tell: (entry: Kind) => unknown): Kind[] {
  const kept = new Map<string, Kind>();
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
  const { abilities, cults, weapons, spells, body, features, stores, gear, notes } = found;
  refusePast(
    LIMITS.entries,
    [abilities, cults, weapons, spells, body, features, stores, gear].flat().length,
    'entries for one sheet',
  );
  const unread = [...found.unread];
  if (notes.length > LIMITS.notes) unread.push(`The notes after their first ${LIMITS.notes} characters`);
  return {
    ...found,
    name: found.name.slice(0, LIMITS.name),
    abilities: distinct(abilities, unread, ({ base = 0, rating }) => `${base + rating}%`),
    cults: distinct(cults, unread, ({ rank }) => rank),
    weapons: distinct(weapons, unread, ({ damage }) => damage),
    spells: distinct(spells, unread, ({ points }) => points ?? ''),
    stores: distinct(stores, unread, ({ points }) => points),
    gear: distinct(gear, unread, ({ count }) => `× ${count}`),
    money: Math.min(found.money, LIMITS.money),
    notes: notes.slice(0, LIMITS.notes),
    unread,
  };
}
