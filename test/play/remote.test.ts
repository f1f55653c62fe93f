import { describe, expect, test } from 'vitest';
import { say } from '#engine/message.ts';
import { answerRequest } from '#games/common/remote-commands.ts';
import { requestsFor } from '#games/common/requests.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { frightResistance } from '#machines/rqg/chaos/fright-resistance.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { opposing } from '#machines/rqg/core/opposing.ts';
import { answering } from '#machines/rqg/heroquest/answering.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { latestVerdicts } from '#play/verdicts.ts';
import { OUTSIDE_TIME } from '#test/scenarios/runner/games/heroquest.ts';
import { eventsOf, shownAt } from '#test/scenarios/runner/stage.ts';
import { gather } from '#test/support/device.ts';
import { undoRun } from '#test/support/edit.ts';
import { saying, told } from '#test/support/heroquest.ts';
import { answer, begin, expectKept, inbox, rollAsked, seated } from '#test/support/remote.ts';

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

  test('keeps the resister’s Passion on their own phone', async () => {
    const at = await unleashed(63);
    await rollAsked(at.resister, { d100: [61] });
    await at.catchUp();
    await expectKept(at, 63);
  });

  test('goes on when the resister does not resist', async () => {
    const { anna, run, resister, catchUp } = await unleashed();
    await begin(resister, frightResistance, askOf(resister).input, { choice: 'pass' });
    await catchUp();
    expect(anna.runner.view(run.ticket).prompts).toMatchObject([{ id: 'chaos' }]);
  });

  test('has an earlier die read again when a Passion over 100 joins in', async () => {
    const { bo, table, orlev, hers, his, catchUp } = await seated({ chaos: 40 }, { passions: { Honor: 60 } });
    const zealot = bo.stage(await bo.sitDown(table, { passions: { Love: 120 } }, 'Zealot'));
    await catchUp();
    const run = await begin(hers, fright, {}, { values: { [orlev]: '(afar)', [zealot.owner]: '(afar)' } });
    // 50 succeeds at 60%, but not at 40%.
    for (const stage of [his, zealot, his]) {
      await catchUp();
      await rollAsked(stage, { d100: [50] });
    }
    await catchUp();
    const graded = eventsOf(await answer(hers, run, { faces: [15] })).filter(({ grade }) => grade);
    expect(graded.map(({ resister, grade }) => [resister, grade])).toEqual([
      ['Bo’s character 1', 'victory'],
      ['Bo’s character 2', 'weak-defeat'],
    ]);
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
  expect(shownAt(defence, `defence ${orlev}`)).toMatchObject([{ working: { result: 40 }, result: 'Falls short' }]);
  await catchUp();
  const done = anna.runner.view(run.ticket);
  expect(eventsOf(done)).toContainEqual({ type: 'hero.contest-settled', changed: true, held: [] });
  expect([attacker, defender].map(({ world }) => world.sheet.hero.spirit)).toEqual([29, 9]);
  expect(attacker.world.table.requests.size).toBe(0);
});

describe('an opposed roll against another phone', () => {
  async function opposed(Hide, die, theirs) {
    const at = await seated({ skills: { Scan: 60 } }, { skills: { Hide } });
    const run = await begin(
      at.hers,
      opposedRoll,
      { ability: 'Scan' },
      { values: { opponent: at.orlev }, faces: [die] },
    );
    await at.catchUp();
    const answered = theirs
      ? await rollAsked(at.his, { d100: [theirs] }, saying({ roll: { 'own ability': 'Hide' } }))
      : await begin(at.his, opposing, inbox(at.his).asks[0].input, { choice: 'pass' });
    await at.catchUp();
    const checks = [at.hers, at.his].map(({ world }) => [...world.sheet.checks.keys()]);
    const [{ result }] = latestVerdicts(at.anna.library.tableOf(at.table));
    expect(at.anna.runner.view(run.ticket).status).toBe('done');
    return { at, checks, stories: [say(result), told(at.his, answered)] };
  }
  const both = (words: string) => [expect.stringContaining(words), expect.stringContaining(words)];

  test('is rolled there, earns each side its check, and keeps the rating there', async () => {
    const { at, checks, stories } = await opposed(73, 50, 10);
    expect(stories).toEqual(both('Bo’s character won, with a special against a success'));
    expect(checks).toEqual([['Scan'], ['Hide']]);
    await expectKept(at, 73);
  });

  test('loses what the other has over 100, and with it the success and its check', async () => {
    const { checks, stories } = await opposed(120, 50, 90);
    expect(stories).toEqual(both('Bo’s character won, with a success against a failure'));
    expect(checks).toEqual([[], ['Hide']]);
  });

  test('is won by a success if they do not oppose it', async () => {
    expect((await opposed(73, 50)).stories).toEqual(both('Anna’s character won'));
  });
});
