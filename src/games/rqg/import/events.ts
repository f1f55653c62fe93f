import { aftermath } from '#machines/rqg/chaos/aftermath.ts';
import { createCharacter } from '#play/edit.ts';
import type { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';
import { allCorrupted } from '../chaos/corruption.ts';
import { maximumHitPoints, maximumMagicPoints } from '../core/attributes.ts';
import { CHARACTERISTICS } from '../core/characteristics.ts';
import type { Pool as PoolName } from '../core/points.ts';
import { oppositeOf } from '../core/runes.ts';
import { type RqgEvent, type RqgSheet, rules } from '../rules.ts';
import type { Adventurer, Pool, Rated } from './adventurer.ts';

function abilityEvents({ kind, name: ability, rating, base, category = 'other', checked }: Rated): RqgEvent[] {
  const check: RqgEvent[] = checked ? [{ type: 'rqg.check-set', ability, checked }] : [];
  if (kind !== 'skill') return [{ type: 'rqg.rating-set', ability, kind, to: rating }, ...check];
  if (base === undefined) return [{ type: 'rqg.skill-set', ability, category, to: rating }, ...check];
  return [{ type: 'rqg.skill-built', ability, category, base, experience: rating }, ...check];
}

function spent(pool: PoolName, left: number | undefined, of: number | undefined): RqgEvent[] {
  return left !== undefined && of !== undefined && left < of ? [{ type: 'rqg.points-set', pool, to: left, of }] : [];
}

function poolEvents(pool: 'hit' | 'magic', derived: number | undefined, { full, left }: Pool = {}): RqgEvent[] {
  const typed: RqgEvent[] = full === undefined || full === derived ? [] : [{ type: 'rqg.maximum-set', pool, to: full }];
  return [...typed, ...spent(pool, left, full ?? derived)];
}

/** Characteristics come first, since a Total is kept against those that the sheet has by then. */
function eventsOf(adventurer: Adventurer): RqgEvent[] {
  const { characteristics, abilities, cults, weapons, spells, hit, magic, reputation, notes } = adventurer;
  return [
    ...CHARACTERISTICS.flatMap((name): RqgEvent[] => {
      const to = characteristics[name];
      return to === undefined ? [] : [{ type: 'rqg.characteristic-set', name, to }];
    }),
    ...abilities.flatMap(abilityEvents),
    ...cults.flatMap(({ left, ...cult }): RqgEvent[] => [
      { type: 'rqg.cult-set', cult },
      ...spent({ cult: cult.name }, left, cult.runePoints),
    ]),
    ...weapons.map((weapon): RqgEvent => ({ type: 'rqg.weapon-set', weapon })),
    ...spells.map((spell): RqgEvent => ({ type: 'rqg.spell-set', spell })),
    ...poolEvents('hit', maximumHitPoints(characteristics)?.result, hit),
    ...poolEvents('magic', maximumMagicPoints(characteristics)?.result, magic),
    ...(reputation ? [{ type: 'rqg.reputation-set', to: reputation } as const] : []),
    ...(notes ? [{ type: 'rqg.notes-set', to: notes } as const] : []),
  ];
}

/** The sheet that bringing the adventurer in would give, by the app's own fold. */
export function sheetOf(adventurer: Adventurer): RqgSheet {
  const { initial, evolve } = rules.character;
  return eventsOf(adventurer).reduce(evolve, { ...initial, name: adventurer.name, game: 'rqg' });
}

/** The skills whose lists are headed by a modifier, which their ratings may or may not include. */
export function headedSkills({ abilities }: Adventurer): Rated[] {
  return abilities.filter(({ listedUnder }) => listedUnder);
}

export function withListModifiers(adventurer: Adventurer): Adventurer {
  const added = ({ listedUnder = 0, ...ability }: Rated): Rated =>
    listedUnder && ability.rating > 0 ? { ...ability, rating: Math.max(0, ability.rating + listedUnder) } : ability;
  return { ...adventurer, abilities: adventurer.abilities.map(added) };
}

/** Printed blocks give only the higher Rune of a pair. These are the other halves. */
export function unlistedOpposites({ abilities }: Adventurer): Rated[] {
  return abilities.flatMap(({ kind, name, rating }) => {
    const opposite = kind === 'rune' && rating > 0 && rating < 100 && oppositeOf(name);
    const isUnlisted = opposite && !abilities.some((other) => other.name === opposite);
    return isUnlisted ? [{ kind, name: opposite, rating: 100 - rating }] : [];
  });
}

/** Creates the character. Chaos that it comes with owes no POW test, but what that corrupts is settled at once. */
export async function bringIn(library: Library, adventurer: Adventurer, table?: string): Promise<string> {
  const id = await createCharacter(library, {
    game: 'rqg',
    name: adventurer.name,
    table,
    events: eventsOf(adventurer),
  });
  if (allCorrupted(sheetOf(adventurer)).length > 0) await new Runner(library).start(id, aftermath, {});
  return id;
}
