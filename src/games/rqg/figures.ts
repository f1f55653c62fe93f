import { adding, work } from '#dice/working.ts';
import type { Charted, Figure, Figures } from '../figures.ts';
import { listed } from '../words.ts';
import { ratingOf } from './abilities.ts';
import { chanceOf, characteristicOf } from './chance.ts';
import { allCorrupted, chaosOf } from './chaos/corruption.ts';
import { CHARACTERISTICS } from './characteristics.ts';
import { maximumOf, type Pool, pointName, pointsOf, poolName, poolsOf } from './points.ts';
import type { RqgSheet } from './rules.ts';
import { CHAOS } from './runes.ts';

type RqgFigure = Figure<RqgSheet>;

const chaos: RqgFigure = { name: CHAOS, unit: '%', read: chaosOf };

function ability(name: string): RqgFigure {
  return {
    name,
    unit: '%',
    read: (sheet) => (sheet.abilities.has(name) ? ratingOf(sheet, name) : undefined),
    working: (world) => chanceOf(world, name),
  };
}

const characteristics = CHARACTERISTICS.map(
  (name): RqgFigure => ({
    name,
    read: (sheet) => sheet.characteristics[name],
    working: (world) => characteristicOf(world, name),
  }),
);

function points(pool: Pool): RqgFigure {
  return {
    name: poolName(pool),
    read(sheet) {
      // With no effects, it does not matter what time it is.
      const natural = { sheet: { ...sheet, effects: new Map() }, table: { day: 0, scene: 0, session: 0 } };
      return maximumOf(natural, pool) && pointsOf(natural, pool);
    },
    working(world) {
      const spent = world.sheet.spent.get(pointName(pool)) ?? 0;
      return adding(maximumOf(world, pool) ?? work([]), { label: spent > 0 ? 'Lost' : 'Gained', value: -spent });
    },
  };
}

const taint: RqgFigure[] = [
  { name: 'Corrupted', read: (sheet) => listed(allCorrupted(sheet)) || undefined },
  { name: 'Taboos broken', read: ({ taboos }) => taboos },
  { name: 'Chaotic Features', read: ({ features }) => features.size },
  { name: 'Manifestations waiting', read: ({ manifestations }) => manifestations.size },
  { name: 'Weeks of atonement', read: ({ atonement }) => atonement?.weeksLeft },
];

function chaosChart(sheet: RqgSheet): Charted<RqgSheet>[] {
  if (!sheet.abilities.has(CHAOS)) return [];
  const eaten = [...sheet.wasCorrupted].filter((name) => sheet.abilities.get(name)?.kind === 'rune');
  return [{ title: 'Chaos and the Runes it ate', figures: [chaos, ...eaten.map(ability)] }];
}

export const figures: Figures<RqgSheet> = {
  on: (sheet) => [
    chaos,
    ...[...sheet.abilities.keys()].filter((name) => name !== CHAOS).map(ability),
    ...characteristics,
    ...poolsOf(sheet).map(points),
    { name: 'Reputation', unit: '%', read: ({ reputation }) => reputation },
    ...taint,
    { name: 'Experience checks', read: ({ checks }) => checks.size },
  ],
  charts: chaosChart,
};
