import { expect, onTestFinished, test, vi } from 'vitest';
import type { Random } from '#dice/dice.ts';
import { seeded } from '#test/support/phone.ts';
import { Evening } from './evening.ts';
import type { Setting } from './games.ts';

export const SEEDS = Number(process.env.SEEDS ?? 100);

/** Ids break ties in the log's order, so for this test they too come from the seed. Returns the seed's own numbers. */
export function seedIds(seed: number): Random {
  const ids = seeded(-1 - seed);
  const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.map(() => ids()));
  onTestFinished(() => spy.mockRestore());
  return seeded(seed);
}

/** A test for each seed, and one that they were worth running. */
export function testSeeds(setting: Setting, { load }): void {
  const evenings = [];

  test.each(Array.from({ length: SEEDS }, (_, seed) => seed))('seed %i agrees with the model', async (seed) => {
    const evening = new Evening(seedIds(seed));
    evenings.push(evening.seen);
    await evening.run(setting, 1 + (seed % 3));
  });

  test('those evenings tried most rules, and had merges, conflicts, undo and redo', async () => {
    const { commands, procedures } = (await load()).game;
    const played = new Set(evenings.flatMap((each) => [...each.played]));
    const rules = [...commands, ...procedures].filter(({ id }) => setting.about?.test(id) ?? true);
    expect(rules.filter(({ id }) => played.has(id)).length / rules.length).toBeGreaterThan(2 / 3);
    for (const kind of ['merged', 'conflicts', 'undone', 'redone'])
      expect(evenings.filter((each) => each[kind] > 0).length, kind).toBeGreaterThan(SEEDS / 10);
  });
}
