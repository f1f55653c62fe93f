import { describe, expect, test } from 'vitest';
import { moveDate } from '#engine/table.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { figures } from '#games/rqg/core/figures.ts';
import { changePoints } from '#games/rqg/core/points.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { frightResistance } from '#machines/rqg/chaos/fright-resistance.ts';
import { resistance } from '#machines/rqg/chaos/resistance.ts';
import { answering } from '#machines/rqg/heroquest/answering.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { conflictsAt, resolveConflict } from '#play/conflicts.ts';
import { answerRequest, requestsFor } from '#play/requests.ts';
import { undo } from '#play/undo.ts';
import { OUTSIDE_TIME } from '#test/scenarios/runner/games/heroquest.ts';
import { eventsOf, shownAt } from '#test/scenarios/runner/stage.ts';
import { gather } from '#test/support/device.ts';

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
    const done = await anna.runner.answer(await anna.runner.takeRemoteAnswer(anna.runner.view(run.ticket)), {
      prompt: 'chaos',
      faces: [40],
    });
    expect(eventsOf(done)).toContainEqual(expect.objectContaining({ resister: 'Bo’s character', grade: 'victory' }));
    await catchUp();

    for (const device of [bo, gamemaster]) device.disconnect();
    for (const { library } of [bo, gamemaster]) await answerRequest(library, requestsFor(library, orlev)[0], true);
    await bo.library.merge(await gamemaster.store.read(orlev));
    const thread = bo.library.character(orlev);
    expect(thread.entries.slice(-2).map((entry) => thread.struck(entry))).toEqual([undefined, 'rival']);
    expect([chanceOf(resister.world, 'Scan').result, requestsFor(bo.library, orlev)]).toEqual([30, []]);
  });

  test('lowers Chaos’s chance by a Passion over 100 that only the other phone knew', async () => {
    const { anna, run, resister, catchUp } = await unleashed(115);
    expect(
      shownAt(await resister.layOut({ d100: [50] }).play(frightResistance, askOf(resister).input), 'roll')[0].working
        .result,
    ).toBe(100);
    await catchUp();
    const [chaos] = (await anna.runner.takeRemoteAnswer(anna.runner.view(run.ticket))).prompts;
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
    await undo(anna.library, vasara, run.ticket.id);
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
  const done = await anna.runner.takeRemoteAnswer(anna.runner.view(run.ticket));
  expect(eventsOf(done)).toContainEqual({ type: 'hero.contest-settled', changed: true, held: [] });
  expect([attacker, defender].map(({ world }) => world.sheet.hero.spirit)).toEqual([29, 9]);
  expect(attacker.world.table.requests.size).toBe(0);
});

describe('the gamemaster is shown', () => {
  async function apart(play) {
    const { anna, gamemaster, relay, table, vasara, catchUp } = await gather({
      POW: 10,
      runes: { Air: 60 },
      manifestations: ['d20'],
    });
    anna.disconnect();
    await play(anna.stage(vasara), 0);
    await play(gamemaster.stage(vasara), 1);
    anna.connect(relay);
    await catchUp();
    return { library: gamemaster.library, conflicts: () => conflictsAt(gamemaster.library, table, figures) };
  }
  const texts = ({ conflicts }) => conflicts().map(({ text }) => text);

  test('two edits of one field, until it is settled', async () => {
    const seen = await apart((stage, turn) =>
      stage.edit({ type: 'rqg.rating-set', ability: 'Air', kind: 'rune', from: 60, to: [70, 80][turn] }),
    );
    expect(texts(seen)).toEqual([
      expect.stringMatching(/^Changed on two phones\. Air went from 60% to [78]0%\. Then, and this stands: Air/),
    ]);
    await resolveConflict(seen.library, seen.conflicts()[0]);
    expect(texts(seen)).toEqual([]);
  });

  test('a double spend, but not two that the pool could bear', async () => {
    const spend = (points) => apart((stage) => stage.edit(...changePoints(stage.world, 'magic', -points)));
    expect(texts(await spend(6))).toEqual(['Spent on two phones. Magic points stood at 4, not 10, when 6 more went.']);
    expect(texts(await spend(5))).toEqual([]);
  });

  test('two dates, but not one date set twice', async () => {
    const move = (days) =>
      apart((stage, turn) => stage.editTable(...moveDate(stage.world.table, stage.world.table.day + days[turn])));
    expect([texts(await move([1, 7])).length, texts(await move([1, 1])).length]).toEqual([1, 0]);
  });

  test('one due thing settled twice', async () => {
    const seen = await apart((stage) =>
      stage.layOut({ d100: [10], d4: [1] }).play(resistance, { manifestation: 'given 0' }),
    );
    expect(texts(seen)).toEqual([expect.stringContaining('Resisting Chaos was played on two phones.')]);
  });
});
