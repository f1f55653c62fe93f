import { afterEach, expect, test, vi } from 'vitest';
import { seeded } from '#test/support/phone.ts';
import { Evening } from './evening.ts';
import type { Setting } from './games.ts';

const SEEDS = Number(process.env.SEEDS ?? 100);

/** A test for each seed, and one that they were worth running. */
export function testSeeds(setting: Setting, { load }): void {
  afterEach(() => vi.restoreAllMocks());
  const evenings = [];

  test.each(Array.from({ length: SEEDS }, (_, seed) => seed))('seed %i agrees with the model', async (seed) => {
    // Ids break ties in the log's order, so they too must come from the seed.
    const ids = seeded(-1 - seed);
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.map(() => ids()));
    const evening = new Evening(seeded(seed));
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
