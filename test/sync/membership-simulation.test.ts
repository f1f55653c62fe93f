import { expect, test } from 'vitest';
import { MembershipSimulation } from './membership-simulation.ts';

const SEEDS = Number(process.env.SEEDS ?? 12);
const seen = new Set<string>();

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'seed %i leaves everyone just the secrets that they are owed',
  async (seed) => {
    const simulation = new MembershipSimulation(seed);
    await simulation.run();
    for (const each of simulation.seen) seen.add(each);
  },
);

test('those tables had every kind of mishap', () => {
  expect([...seen].sort()).toEqual([
    'cheating',
    'crash',
    'expired',
    'leaving',
    'removal',
    'restore',
    'used',
    'withdrawn',
  ]);
});
