import { describe, expect, test } from 'vitest';
import { say } from '#engine/message.ts';
import { roll } from '#machines/fate/roll.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { passagesOf } from '#play/story.ts';
import { latestVerdicts } from '#play/verdicts.ts';
import * as fate from '#test/scenarios/runner/games/fate.ts';
import { undoRun } from '#test/support/edit.ts';
import { told } from '#test/support/heroquest.ts';
import { answer, begin, expectKept, heroes, inbox, rollAsked, seated, settle } from '#test/support/remote.ts';

/** What the table is told, which must be the same on every phone. */
async function heard({ devices, table, catchUp }) {
  await catchUp();
  const [first, ...others] = devices.map(({ library }) =>
    latestVerdicts(library.tableOf(table)).map((shown) => library.modelOf(table).tell(shown)),
  );
  expect(others).toEqual([first, first]);
  return first;
}

describe('a Fate roll', () => {
  const failing = { values: { against: 2 }, faces: [1, 0, 0, 0] };

  test('is shown as it stands after an invoke, and Undo takes that back', async () => {
    const at = await seated({}, {}, fate.setUp);
    const run = await begin(at.hers, roll, { skill: 'Lore' }, failing, { choice: 'invoke' }, { choice: 'bonus' });
    expect(await heard(at)).toEqual([]);
    await answer(at.hers, run, { choice: 'stand' });
    expect(await heard(at)).toEqual(['Anna rolled Lore (+ 0 0 0): Success by 1 shift: Good (+3) against Fair (+2).']);

    await undoRun(at.anna.library, at.vasara, run.ticket.id, 'answer');
    expect(await heard(at)).toEqual([]);
    await answer(
      at.hers,
      run,
      { choice: 'invoke' },
      { choice: 'reroll' },
      { faces: [-1, -1, 0, 0] },
      { choice: 'stand' },
    );
    expect(await heard(at)).toEqual(['Anna rolled Lore (− − 0 0): Fail by 2 shifts: Mediocre (+0) against Fair (+2).']);
  });

  test('is not announced a second time on the roller’s own card', async () => {
    const at = await seated({}, {}, fate.setUp);
    const run = await begin(at.hers, roll, { skill: 'Lore' }, failing, { choice: 'stand' });
    const steps = at.anna.library.thread(at.vasara).runs.get(run.ticket.id);
    const card = passagesOf(at.anna.library, steps).flatMap(({ sentences }) => sentences);
    expect(await heard(at)).toHaveLength(1);
    expect(card.filter((sentence) => sentence.includes('against Fair'))).toHaveLength(1);
  });

  test('that succeeds at a cost does not say that the cost was corruption', async () => {
    const at = await seated({}, {}, fate.setUp);
    await begin(at.hers, roll, { skill: 'Lore' }, failing, { choice: 'mark' });
    expect(await heard(at)).toEqual(['Anna rolled Lore (+ 0 0 0): Success at a cost: Average (+1) against Fair (+2).']);
  });
});

describe('a WILL contest', () => {
  const HELD = 'Bo’s character held out, so nothing changes.';
  const PREVAILS = 'The attacker’s WILL prevails.';

  // The attack is ×1 or better. The defence is 23 × 2 × 2 × ¼ = 23%, so 100 is ×5.
  async function attacked(more = {}, by = (at) => at.hers) {
    const at = await heroes({ will: 30, mastery: { Death: 50 } }, { will: 23 });
    const values = { scope: 'target', magnitude: 'major', foes: [at.orlev], ...more };
    const run = await begin(await by(at), contest, { rune: 'Death' }, { values, faces: [1] });
    await at.catchUp();
    const [{ from }] = inbox(at.his).asks;
    const defence = await rollAsked(at.his, { d100: [100] });
    await at.catchUp();
    return { at, run, defence, from: say(from) };
  }

  test('names the attacker’s player, and ends in the same words for both', async () => {
    const { at, run, defence, from } = await attacked();
    expect(from).toBe('Anna’s character');
    expect(await heard(at)).toEqual([`Anna rolled a WILL contest: ${PREVAILS}`]);
    for (const story of [told(at.hers, at.anna.runner.view(run.ticket)), told(at.his, defence)])
      expect(story).toContain(PREVAILS);
    await expectKept(at, 23);
  });

  // POW 20 against POW 20 is 50%.
  test.each([
    [50, PREVAILS],
    [51, HELD],
  ])('at range still turns on POW, which stays on its own phone: %i', async (die, ending) => {
    const { at, run, defence } = await attacked({ ranged: true });
    await answer(at.hers, run, { faces: [die] });
    expect(await heard(at)).toEqual([]);
    await settle(at.his);
    expect(await heard(at)).toEqual([`Anna rolled a WILL contest: ${ending}`]);
    expect(told(at.his, defence)).toContain(ending);
  });

  test('that another foe holds out against is lost on the beaten defender’s phone too', async () => {
    const { at, run, defence } = await attacked({ typed: 1, 'will 1': 500 });
    await answer(at.hers, run, { prompt: 'defence 1', faces: [1] });
    await at.catchUp();
    expect(told(at.his, defence)).toContain('Another foe held out, so nothing changes.');
  });

  test('is told to its defender even when the gamemaster attacks', async () => {
    const { at, from } = await attacked({}, async ({ gamemaster, villain }) => {
      await gamemaster.stage(villain).edit({ type: 'hero.will-set', to: 200 }, { type: 'hero.spirit-set', to: 200 });
      return gamemaster.stage(villain);
    });
    expect([from, await heard(at)]).toEqual(['The gamemaster', [`The gamemaster rolled a WILL contest: ${PREVAILS}`]]);
  });

  test('that is undone is gone from every phone', async () => {
    const { at, run, defence } = await attacked();
    await undoRun(at.anna.library, at.vasara, run.ticket.id);
    expect(await heard(at)).toEqual([]);
    expect(told(at.his, defence)).not.toContain(PREVAILS);
  });

  test('cannot be undone by its defender once the attacker has the answer', async () => {
    const { at, defence } = await attacked();
    await expect(undoRun(at.bo.library, at.orlev, defence.ticket.id)).rejects.toThrow(
      'Anna has already played on from this',
    );
  });
});
