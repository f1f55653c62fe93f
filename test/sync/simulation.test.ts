import { expect, test } from 'vitest';
import { Simulation } from './simulation.ts';

const SEEDS = Number(process.env.SEEDS ?? 200);
const seen = [];

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'seed %i ends with one state, and no commit lost',
  async (seed) => {
    seen.push(await new Simulation(seed).run());
  },
);

test('those evenings had small tables and large ones, and rivals to settle', () => {
  expect(seen.map(({ phones }) => phones)).toEqual(expect.arrayContaining([2, 8]));
  expect(seen.filter(({ rivals }) => rivals > 0).length).toBeGreaterThan(SEEDS / 2);
});
