import { describe, expect, test } from 'vitest';
import { dueOn } from '#games/rqg/chaos/due.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { newId } from '#log/id.ts';
import { resistance } from '#machines/rqg/chaos/resistance.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { stepOf } from '#play/step.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { MemoryStore, openPhone } from '#test/support/phone.ts';
import { adventurer } from '#test/support/rqg.ts';

const TAINTED = { chaos: 20, runes: { Air: 70 }, skills: { Scan: 50 }, manifestations: ['d20'] };
const waiting = { manifestation: 'given 0' };
const roll = (face: number, more = {}) => ({ prompt: 'roll', faces: [face], ...more });

async function reload(stage: Stage, commits = stage.phone.store.commits) {
  return new Stage(await openPhone(new MemoryStore(commits)), stage.owner);
}

async function started(procedure, input, given = TAINTED) {
  const stage = await adventurer(given);
  const before = stage.phone.store.commits.length;
  const run = await stage.phone.runner.start(stage.owner, procedure, input);
  return { stage, run, ...stage.phone, written: () => stage.phone.store.commits.length - before };
}

describe('answering', () => {
  test('looking at the odds writes nothing', async () => {
    const { run, written } = await started(abilityRoll, { ability: 'Scan' });
    expect([run.status, written()]).toEqual(['waiting', 0]);
  });

  test('a double tap commits once, whether the second comes during the write or after it', async () => {
    const { runner, run, written } = await started(taboo, {});
    await Promise.all([runner.answer(run, roll(1)), runner.answer(run, roll(1))]);
    await runner.answer(run, roll(1));
    expect(written()).toBe(1);
  });

  test.each([0, 101, 1.5])('%d is no face of a D100, and nothing is written', async (face) => {
    const { runner, run, written } = await started(abilityRoll, { ability: 'Scan' });
    await expect(runner.answer(run, roll(face))).rejects.toThrow(`A D100 has no face ${face}.`);
    expect(written()).toBe(0);
  });

  test('a failed write changes nothing, and the same prompt can be answered again', async () => {
    const { stage, runner, run, store } = await started(taboo, {});
    store.append = () => Promise.reject({ name: 'AbortError', inner: { name: 'QuotaExceededError' } });
    await expect(runner.answer(run, roll(1))).rejects.toThrow('Not saved. This device is out of storage.');
    expect(stage.world.sheet.taboos).toBe(0);
    delete store.append;
    expect((await runner.answer(run, roll(1))).prompts[0].id).toBe('gain');
  });

  test('the gamemaster’s result replaces the die’s, and both are kept', async () => {
    const { stage, runner, run } = await started(abilityRoll, { ability: 'Scan' });
    const { steps } = await runner.answer(run, roll(90, { override: { outcome: 'special' } }));
    expect(stage.world.sheet.checks.has('Scan')).toBe(true);
    expect(stepOf(steps[0])).toMatchObject({
      answer: { faces: [90], real: true, override: { outcome: 'special' } },
      shown: { result: 'Special' },
    });
  });

  test('a thread that a newer app has written to cannot be played on', async () => {
    const stage = await adventurer(TAINTED);
    const when = { day: 0, scene: 1, session: 1 };
    await stage.phone.store.append([
      { id: newId(), thread: stage.owner, when, events: [{ type: 'chaos.taboo-broken', v: 2, taboo: '' }] },
    ]);
    const later = await reload(stage);
    expect(later.world.sheet.taboos).toBe(0);
    await expect(later.layOut({ d100: [50] }).play(taboo, {})).rejects.toThrow('Update the app');
  });
});

describe('resuming', () => {
  test('earlier steps are retaken on the sheet as it was, and the next reads it as it is', async () => {
    const { stage, runner, run } = await started(resistance, waiting);
    await runner.answer(run, roll(15));
    await stage.edit(
      { type: 'rqg.characteristic-set', name: 'CHA', to: 18 },
      { type: 'rqg.rating-set', ability: 'Air', kind: 'rune', to: 90 },
    );
    const [resumed] = (await reload(stage)).phone.runner.parked(stage.owner);
    expect(resumed.prompts[0].choices[1].detail).toContain('Air 90% loses 1D6');
  });

  test('a run that no longer reproduces is closed by a person; its events stand and its debts stay due', async () => {
    const { stage, runner, run, store } = await started(taboo, {}, { chaos: 49 });
    await runner.answer(await runner.answer(run, roll(1)), { prompt: 'gain', faces: [3] });
    const altered = store.commits.map((stored) => ({
      ...stored,
      text: stored.text.replace('"faces":[3]', '"faces":[4]'),
    }));
    const later = await reload(stage, altered);
    const [broken] = later.phone.runner.parked(stage.owner);
    expect(broken.status).toBe('broken');

    await later.phone.runner.close(broken);
    const { sheet, table } = later.world;
    expect(later.phone.runner.parked(stage.owner)).toEqual([]);
    expect(ratingOf(sheet, 'Chaos')).toBe(52);
    expect(dueOn(sheet, table).map(({ kind }) => kind)).toEqual(['pow-test']);
    expect([...sheet.looseEnds.values()]).toEqual(['Taboo: POW × 5 to keep your shape']);
  });

  test('a run goes on although the words of its stored steps are no longer the app’s', async () => {
    const { stage, runner, run, store } = await started(taboo, {}, { chaos: 49 });
    await runner.answer(run, roll(1));
    const reworded = store.commits.map((stored) => ({
      ...stored,
      text: stored.text.replace(/"(title|next|label|result)":"/g, '$&Autrefois '),
    }));
    expect((await reload(stage, reworded)).phone.runner.parked(stage.owner)).toMatchObject([{ status: 'waiting' }]);
  });

  test('a run of a statechart that this version lacks is broken, not lost', async () => {
    const { stage, runner, run, store } = await started(taboo, {});
    await runner.answer(run, roll(1));
    const newer = store.commits.map((stored) => ({
      ...stored,
      text: stored.text.replace('"chaos.taboo"', '"chaos.new"'),
    }));
    expect((await reload(stage, newer)).phone.runner.parked(stage.owner)).toMatchObject([
      { title: 'Taboo', status: 'broken' },
    ]);
  });
});

test('when two phones resist one manifestation, only one resistance counts once they have met', async () => {
  const stage = await adventurer(TAINTED);
  const other = await reload(stage);
  await stage.layOut({ d100: [10], d4: [2] }).play(resistance, waiting);
  await other.edit({ type: 'chaos.taboos-set', from: 0, to: 1 });
  await other.layOut({ d100: [10], d4: [4] }).play(resistance, waiting);
  const { sheet } = (await reload(stage, [...other.phone.store.commits, ...stage.phone.store.commits])).world;
  expect([ratingOf(sheet, 'Chaos'), ratingOf(sheet, 'Air'), sheet.taboos]).toEqual([18, 68, 1]);
});
