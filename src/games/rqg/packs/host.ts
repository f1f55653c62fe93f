import type { Happening } from '#engine/world.ts';
import type { Host } from '#packs/play/host.ts';
import { abilityOf, nameOnSheet, ratingOf } from '../core/abilities.ts';
import { dateOf, SEASON } from '../core/calendar.ts';
import { chanceOf, characteristicOf } from '../core/chance.ts';
import { beginEffect, change } from '../core/changes.ts';
import { CHARACTERISTICS } from '../core/characteristics.ts';
import type { RqgHappening, RqgWorld } from '../core/define.ts';
import { FIVE_LEVELS, LEVELS } from '../core/levels.ts';
import { kindOf } from '../core/names.ts';
import { changePoints, maximumOf, type Pool, pointsOf, poolsOf, regain } from '../core/points.ts';
import type { RqgSheet } from '../core/state.ts';
import { ratingRose, ratingsChanged } from '../core/triggers.ts';
import { setAffinities, setCharacteristics, setTotals } from '../creation/writing.ts';
import { checkLists, listsSchema } from './lists.ts';
import { ABILITIES, characteristicNamed, GROUPS, POOLS, REPUTATION, RUNE_POINTS, targetNamed } from './names.ts';

const POINTS = [...POOLS.keys(), RUNE_POINTS];

/** Rune points are those of the first cult that gives any. */
function poolNamed(world: RqgWorld, name: string): Pool | undefined {
  const pool =
    name === RUNE_POINTS
      ? poolsOf(world.sheet).find((each) => typeof each === 'object' && 'cult' in each)
      : POOLS.get(name as never);
  return pool && maximumOf(world, pool) ? pool : undefined;
}

const abilityNamed = (sheet: RqgSheet, name: string): string | undefined =>
  nameOnSheet(sheet, name) ?? ABILITIES.find((each) => each === name);

function read(world: RqgWorld, name: string): number | undefined {
  const [{ sheet }, characteristic, pool] = [world, characteristicNamed(name), poolNamed(world, name)];
  if (characteristic) return sheet.characteristics[characteristic] && characteristicOf(world, characteristic).result;
  if (POINTS.includes(name)) return pool && pointsOf(world, pool);
  if (name === REPUTATION) return sheet.reputation;
  const ability = abilityNamed(sheet, name);
  return ability === undefined ? undefined : chanceOf(world, ability).result;
}

function changed(world: RqgWorld, name: string, to: (from: number) => number): RqgHappening[] | undefined {
  const [{ sheet }, characteristic, pool] = [world, characteristicNamed(name), poolNamed(world, name)];
  if (characteristic) {
    const from = sheet.characteristics[characteristic];
    return from === undefined
      ? undefined
      : [{ type: 'rqg.characteristic-set', name: characteristic, from, to: Math.max(0, to(from)) }];
  }
  if (pool) {
    const by = to(pointsOf(world, pool)) - pointsOf(world, pool);
    return by > 0 ? regain(world, pool, by) : changePoints(world, pool, by);
  }
  if (name === REPUTATION)
    return [{ type: 'rqg.reputation-set', from: sheet.reputation, to: Math.max(0, to(sheet.reputation)) }];
  const ability = abilityNamed(sheet, name);
  if (ability === undefined) return undefined;
  const from = ratingOf(sheet, ability);
  const isSkill = abilityOf(sheet, ability).kind === 'skill';
  return [
    ...change(sheet, ability, to(from) - from),
    to(from) > from && ratingRose.raise({ ability, from }),
    !isSkill && ratingsChanged.raise(),
  ];
}

const SOURCES = new Map([
  ['Hit points', ['CON', 'SIZ', 'POW']],
  ['Magic points', ['POW']],
]);

function written({ sheet }: RqgWorld, name: string, value: number): RqgHappening[] | undefined {
  if (POINTS.includes(name)) return undefined;
  const [numbers, kind = 'skill'] = [new Map([[name, value]]), kindOf(name)];
  if (characteristicNamed(name)) return setCharacteristics(sheet, numbers);
  return kind === 'skill' ? setTotals(sheet, numbers) : setAffinities(sheet, kind, numbers);
}

export const host: Host = {
  game: 'rqg',
  numbers: [...CHARACTERISTICS, ...POINTS, REPUTATION, ...ABILITIES],
  rolls: [
    ...[5, 4, 3, 2, 1].flatMap((times) => CHARACTERISTICS.map((name) => `${name}×${times}`)),
    'Attack',
    'Defence',
    'Spell',
    'Resistance',
    'Taboo',
    'WILL',
    'Trait',
    'Argument',
  ],
  targets: [...GROUPS.keys()],
  results: LEVELS,
  levels: LEVELS,
  grading: FIVE_LEVELS,
  season: { days: SEASON, beginsOn: (day) => dateOf(day).week === 0 && dateOf(day).weekday === 0 },
  lists: listsSchema,
  checkLists,
  read,
  change: changed,
  sourcesOf: (name) => SOURCES.get(name),
  write: written,
  affect({ sheet, table }: RqgWorld, { name, on, add, lasts }): Happening[] | undefined {
    if (on && [...POINTS, REPUTATION].includes(on)) return undefined;
    const changes = on ? [{ target: targetNamed(nameOnSheet(sheet, on) ?? on), add }] : [];
    return [beginEffect(table, { id: `pack ${name}`, name, changes, lasts, note: on ? undefined : 'By house rule' })];
  },
};
