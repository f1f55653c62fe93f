import { maximumHitPoints, maximumMagicPoints } from '../core/attributes.ts';
import { CHARACTERISTICS } from '../core/characteristics.ts';
import type { RqgEvent } from '../core/define.ts';
import type { Pool as PoolName } from '../core/points.ts';
import { oppositeOf } from '../core/runes.ts';
import { character, type WholeSheet } from '../models.ts';
import type { Adventurer, Pool, Rated } from './common/adventurer.ts';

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
export function startingEvents(adventurer: Adventurer): RqgEvent[] {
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
export function sheetOf(adventurer: Adventurer): WholeSheet {
  const { initial, evolve } = character;
  return startingEvents(adventurer).reduce(evolve, { ...initial, name: adventurer.name, game: 'rqg' });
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
