import { describe, expect, test } from 'vitest';
import { answerRequest, requestsFor } from '#games/common/remote-commands.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { frightResistance } from '#machines/rqg/chaos/fright-resistance.ts';
import { answering } from '#machines/rqg/heroquest/answering.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { OUTSIDE_TIME } from '#test/scenarios/runner/games/heroquest.ts';
import { eventsOf, shownAt } from '#test/scenarios/runner/stage.ts';
import { gather } from '#test/support/device.ts';
import { undoRun } from '#test/support/edit.ts';

const askOf = (stage) => [...stage.world.table.asks.values()][0];

describe('a Fright from one player’s phone to another’s', () => {
  async function unleashed(Honor = 60) {
    const table = await gather({ chaos: 40 }, { passions: { Honor }, skills: { Scan: 50 } });
    const { anna, vasara, orlev, catchUp } = table;
    const run = await anna.runner.answer(await anna.runner.start(vasara, fright, {}), {
      prompt: 'sides',
      values: { [orlev]: '(afar)' },
    });
    await catchUp();
    return { ...table, run, resister: table.bo.stage(orlev) };
  }

  test('takes the resister’s own roll, and its result is applied once, though two phones hold the key', async () => {
    const { anna, bo, gamemaster, orlev, run, resister, catchUp } = await unleashed();
    await resister.layOut({ d100: [61] }).play(frightResistance, askOf(resister).input);
    await catchUp();
    const done = await anna.runner.answer(anna.runner.view(run.ticket), {
      prompt: 'chaos',
      faces: [40],
    });
    expect(eventsOf(done)).toContainEqual(expect.objectContaining({ resister: 'Bo’s character', grade: 'victory' }));
    await catchUp();

    for (const device of [bo, gamemaster]) device.disconnect();
    const [{ id }] = requestsFor(resister.world);
    for (const device of [bo, gamemaster]) await device.stage(orlev).play(answerRequest, { id, applied: true });
    await bo.library.merge(await gamemaster.store.read(orlev));
    const thread = bo.library.character(orlev);
    expect(thread.entries.slice(-2).map((entry) => thread.struck(entry))).toEqual([undefined, 'rival']);
    expect([chanceOf(resister.world, 'Scan').result, requestsFor(resister.world)]).toEqual([30, []]);
  });

  test('lowers Chaos’s chance by a Passion over 100 that only the other phone knew', async () => {
    const { anna, run, resister, catchUp } = await unleashed(115);
    expect(
      shownAt(await resister.layOut({ d100: [50] }).play(frightResistance, askOf(resister).input), 'roll')[0].working
        .result,
    ).toBe(100);
    await catchUp();
    const [chaos] = anna.runner.view(run.ticket).prompts;
    expect(chaos.roll().working.result).toBe(25);
  });

  test('can be typed in instead, which calls the other phone off', async () => {
    const { anna, orlev, run, resister, catchUp } = await unleashed();
    const { input } = askOf(resister);
    await anna.runner.answer(run, { prompt: orlev, values: { rating: 60 }, faces: [30] });
    await catchUp();
    await expect(resister.play(frightResistance, input)).rejects.toThrow('called off');
  });

  test('is called off by Undo too', async () => {
    const { anna, vasara, run, resister, catchUp } = await unleashed();
    await undoRun(anna.library, vasara, run.ticket.id);
    await catchUp();
    expect(askOf(resister)).toBeUndefined();
  });
});

test('a WILL contest is defended, and paid for, on the defender’s phone', async () => {
  const { anna, bo, vasara, orlev, catchUp } = await gather();
  const [attacker, defender] = [anna.stage(vasara), bo.stage(orlev)];
  const hero = (will, rune) => [
    { type: 'hero.opted', on: true },
    { type: 'hero.will-set', to: will },
    { type: 'hero.quest-began', quest: OUTSIDE_TIME, interest: 0, people: 0 },
    { type: 'hero.mastery-set', rune, from: 10, to: 50, reason: '' },
  ];
  await attacker.edit(...hero(30, 'Death'));
  await defender.edit(...hero(10, 'Fertility'));
  const started = await anna.runner.start(vasara, contest, { rune: 'Death' });
  const values = { scope: 'target', magnitude: 'major', foes: [orlev] };
  const run = await anna.runner.answer(started, { prompt: started.prompts[0].id, values, faces: [20] });
  await catchUp();

  // 10 WILL × 2 for a defence × 2 for a minor change × 1 for a Major Rune. 41 is ×2, and loses to the attacker's ×1.
  const defence = await defender.layOut({ d100: [41] }).play(answering, askOf(defender).input);
  expect(shownAt(defence, `defence ${orlev}`)).toMatchObject([{ working: { result: 40 }, result: 'Overcome' }]);
  await catchUp();
  const done = anna.runner.view(run.ticket);
  expect(eventsOf(done)).toContainEqual({ type: 'hero.contest-settled', changed: true, held: [] });
  expect([attacker, defender].map(({ world }) => world.sheet.hero.spirit)).toEqual([29, 9]);
  expect(attacker.world.table.requests.size).toBe(0);
});
