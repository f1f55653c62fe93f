import { describe, expect, test } from 'vitest';
import { renameCharacter } from '#games/common/character-commands.ts';
import { leapAhead, nextScene, setHouseRule } from '#games/common/table-commands.ts';
import { abandonAtonement } from '#games/rqg/chaos/commands.ts';
import { makeWhole, shapeBody } from '#games/rqg/combat/body-commands.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { atonement } from '#machines/rqg/chaos/atonement.ts';
import { atonementWeek } from '#machines/rqg/chaos/atonement-week.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { gaining } from '#machines/rqg/chaos/gaining.ts';
import { manifestation } from '#machines/rqg/chaos/manifestation.ts';
import { resistance } from '#machines/rqg/chaos/resistance.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { pactMaking } from '#machines/rqg/heroquest/pact-making.ts';
import { redo, redoable } from '#play/redo.ts';
import { stepOf } from '#play/step.ts';
import { latestRun, planUndo, undo } from '#play/undo.ts';
import { episodesOf } from '#replay/episodes.ts';
import { titleOf } from '#replay/titles.ts';
import * as heroquest from '#test/scenarios/runner/games/heroquest.ts';
import { answering } from '#test/scenarios/runner/games/rqg.ts';
import { edit, undoRun } from '#test/support/edit.ts';
import { saying, WARRIOR } from '#test/support/fighters.ts';
import { hit } from '#test/support/mages.ts';
import { openPhone } from '#test/support/phone.ts';
import { adventurer, companion } from '#test/support/rqg.ts';

const TAINTED = {
  chaos: 20,
  runes: { Air: 70 },
  skills: { Scan: 50, Meditate: 60, Worship: 60 },
  manifestations: ['d20'],
};
const waiting = { manifestation: 'given 0' };
const NEXT_DAY = { leap: 0 };

const plan = ({ phone, owner }, { ticket }, extent = 'run') =>
  planUndo(phone.library, ticket.owner ?? owner, ticket.id, extent);
const titlesOf = ({ dependants }) => dependants.map((entry) => stepOf(entry).title);

async function atoning(weeks: number) {
  const stage = await adventurer(TAINTED);
  const approach = { worship: 'Worship', preparation: 0, bonus: 0 };
  await stage.edit({ type: 'chaos.atonement-began', atonement: 1, weeks, day: stage.world.table.day, approach });
  return { stage, began: stage.world.table.day };
}

test('an older run goes only with those that rest on it, and a note rests on nothing', async () => {
  const stage = await adventurer(TAINTED);
  const before = stage.world.sheet;
  const older = await stage.layOut({ d100: [1], d6: [4] }).play(taboo, {});
  await stage.play(renameCharacter, {}, () => ({ values: { name: 'Renamed' } }));
  await stage.layOut({ d100: [10] }).play(abilityRoll, { ability: 'Scan' });
  const planned = await plan(stage, older);
  expect(titlesOf(planned)).toEqual(['Scan']);
  for (const _tap of [1, 2]) await undo(stage.phone.library, planned);
  expect(stage.world.sheet).toEqual({ ...before, name: 'Renamed' });
});

test('Undo reaches every thread the run touched, none of which learns the secret', async () => {
  const stage = await adventurer(TAINTED);
  const witness = await companion(stage);
  const { library, store } = stage.phone;
  const { ticket } = await stage.layOut({ d20: [7] }).play(manifestation, waiting);
  expect(witness.world.sheet.effects.size).toBe(1);
  expect(store.commits.findLast(({ thread }) => thread === witness.owner).text).not.toMatch(/chaos|manifest|faces/i);
  expect(latestRun(library, witness.owner)).toBe(ticket.id);
  await undoRun(library, stage.owner, ticket.id);
  expect([witness.world.sheet.effects.size, stage.world.sheet.manifestations.size]).toEqual([0, 1]);
});

test('one wrong die in the fourth week is taken back alone, and can be redone or rolled again', async () => {
  const { stage, began } = await atoning(4);
  const { library, runner } = stage.phone;
  let run = await runner.start(stage.owner, atonementWeek, { toTheEnd: true });
  for (const face of [50, 50, 50, 50, 50, 50, 50, 90])
    run = await runner.answer(run, { prompt: run.prompts[0].id, faces: [face] });
  const weeks = () => [stage.world.sheet.atonement?.weeksLeft, (stage.world.table.day - began) / 7];
  expect(weeks()).toEqual([1, 4]);

  await undoRun(library, stage.owner, run.ticket.id, 'answer');
  expect([weeks(), runner.view(run.ticket).prompts[0].title]).toEqual([[1, 3], 'Week 4: Worship']);
  await redo(library, stage.owner);
  expect(weeks()).toEqual([1, 4]);
  await undoRun(library, stage.owner, run.ticket.id, 'answer');
  await runner.answer(runner.view(run.ticket), { prompt: 'worship', faces: [50] });
  expect([weeks()[1], stage.world.sheet.atonement?.weeksLeft ?? 0, redoable(library, stage.owner)]).toEqual([4, 0, []]);
});

test('a run that is undone whole and redone is in the history as it was, without an earlier wrong die', async () => {
  const { stage } = await atoning(4);
  const { library, runner } = stage.phone;
  let run = await runner.start(stage.owner, atonementWeek, { toTheEnd: true });
  for (const prompt of ['meditate', 'worship']) run = await runner.answer(run, { prompt, faces: [50] });
  await undoRun(library, stage.owner, run.ticket.id, 'answer');
  await runner.answer(runner.view(run.ticket), { prompt: 'worship', faces: [90] });
  await undoRun(library, stage.owner);
  await redo(library, stage.owner);
  const episode = episodesOf(library.character(stage.owner)).at(-1);
  expect([titleOf(library, episode), episode.flatMap((entry) => stepOf(entry).answer.faces)]).toEqual([
    'Weeks of atonement',
    [50, 90],
  ]);
});

describe('Undo takes its dependants with it', () => {
  test('a Fright in the scene that is undone, whose bonus does not come back', async () => {
    const stage = await adventurer(TAINTED);
    const ended = await stage.play(nextScene, {});
    await stage
      .layOut({ d100: [10, 90] })
      .play(fright, {}, answering('sides', { passion: '', nameless: 1, 'rating 1': 50 }));
    expect(stage.world.sheet.effects.size).toBe(1);
    const planned = await plan(stage, ended);
    expect(titlesOf(planned)).toEqual([expect.stringContaining('Fright')]);
    await undo(stage.phone.library, planned);
    await stage.play(nextScene, {});
    expect(stage.world.sheet.effects.size).toBe(0);
  });

  test('the healing of a wound that a new shape had made general damage', async () => {
    const stage = await adventurer(WARRIOR);
    await hit(stage, 'Right arm', 3);
    const shaped = await stage.play(shapeBody, {}, saying({ form: { plan: 'typed', locations: '1–20 Chest 0/5' } }));
    await stage.play(makeWhole, {});
    expect(titlesOf(await plan(stage, shaped))).toEqual(['Healing everything']);
  });

  test('a Soul Pact that shared the skill', async () => {
    const ana = await heroquest.setUp(await openPhone(), { will: 20 });
    const bo = await heroquest.setUp(ana.phone, { will: 20 }, 'Bo', ana.world.tableId);
    const run = await edit(bo.phone.library, bo.owner, [
      { type: 'rqg.skill-set', ability: 'Orate', category: 'communication', to: 42 },
    ]);
    await ana.play(pactMaking, {}, saying({ terms: { kind: 'soul' } }));
    expect(ana.world.sheet.lentSkills.size).toBeGreaterThan(0);
    await undoRun(bo.phone.library, bo.owner, run);
    expect(ana.world.sheet.lentSkills.size).toBe(0);
  });

  test('the day after an atonement week', async () => {
    const { stage, began } = await atoning(2);
    const week = await stage.layOut({ d100: [50, 50] }).play(atonementWeek, { toTheEnd: false });
    await stage.play(leapAhead, NEXT_DAY);
    const planned = await plan(stage, week);
    expect(titlesOf(planned)).toEqual(['Next day']);
    await undo(stage.phone.library, planned);
    expect([stage.world.table.day, stage.world.sheet.atonement.weeksLeft]).toEqual([began, 2]);
  });

  test('a resistance played while the gaining of Chaos was parked', async () => {
    const stage = await adventurer({ ...TAINTED, chaos: 0, runes: { Air: 70, Earth: 70 }, manifestations: ['d20'] });
    const [before, { runner }] = [stage.world.sheet, stage.phone];
    const started = await runner.start(stage.owner, gaining, {});
    const parked = await runner.answer(started, {
      prompt: started.prompts[0].id,
      choice: 'magic',
      values: { points: 15 },
    });
    expect(parked.status).toBe('waiting');
    await stage.layOut({ d100: [10], d4: [3] }).play(resistance, waiting, answering());
    await stage.playOn(runner.view(parked.ticket), answering());
    const planned = await plan(stage, parked);
    expect(titlesOf(planned)).toEqual(['Resisting Chaos']);
    await undo(stage.phone.library, planned);
    expect(stage.world.sheet).toEqual(before);
  });
});

test('a check that a parry earned again outlasts an Undo of the roll that earned it first', async () => {
  const stage = await adventurer(WARRIOR);
  const foe = await companion(stage, WARRIOR);
  const first = await stage.layOut({ d100: [50] }).play(abilityRoll, { ability: 'Broadsword' });
  const answers = saying({ roll: { target: stage.owner } });
  await foe.layOut({ d100: [95, 50], d6: [1], d4: [1], d8: [1] }).play(attack, { weapon: 'Broadsword' }, answers);
  await undoRun(stage.phone.library, stage.owner, first.ticket.id);
  expect([...stage.world.sheet.checks]).toEqual(['Broadsword']);
});

test('Undo refuses when more rests on a run than anyone could check', async () => {
  const stage = await adventurer(TAINTED);
  const first = await stage.layOut({ d100: [1], d6: [4] }).play(taboo, {});
  for (let count = 0; count < 13; count++) await stage.layOut({ d100: [90] }).play(abilityRoll, { ability: 'Scan' });
  await expect(plan(stage, first)).rejects.toThrow('put the sheet right by hand');
});

describe('Redo', () => {
  async function undone() {
    const stage = await adventurer(TAINTED);
    await stage.layOut({ d100: [1], d6: [4] }).play(taboo, {});
    await undoRun(stage.phone.library, stage.owner);
    return { stage, library: stage.phone.library };
  }

  test('brings a run back once', async () => {
    const { stage, library } = await undone();
    await redo(library, stage.owner);
    await expect(redo(library, stage.owner)).rejects.toThrow('moved on');
    expect(ratingOf(stage.world.sheet, 'Chaos')).toBe(24);
  });

  test.each([
    ['a roll', (stage) => stage.layOut({ d100: [90] }).play(abilityRoll, { ability: 'Scan' })],
    ['a new scene', (stage) => stage.play(nextScene, {})],
    ['a new house rule', (stage) => stage.play(setHouseRule, { id: 'success-rolls-soul-dice', on: true })],
  ])('is gone after %s', async (_, moveOn) => {
    const { stage, library } = await undone();
    await moveOn(stage);
    expect(redoable(library, stage.owner)).toEqual([]);
  });
});

describe('a parked run whose reason has gone closes, and costs nothing more', () => {
  async function expectLapsed(stage, { ticket }, reason: RegExp) {
    const { runner } = stage.phone;
    const [before, run] = [stage.world.sheet, runner.view(ticket)];
    expect([run.status, run.prompts, run.refusal?.reason]).toEqual(['lapsed', [], expect.stringMatching(reason)]);
    await runner.close(run);
    expect([stage.world.sheet, runner.parked(stage.owner)]).toEqual([before, []]);
  }

  async function parkedAfter(stage, procedure, input, answer) {
    const run = await stage.phone.runner.start(stage.owner, procedure, input);
    const parked = await stage.phone.runner.answer(run, { prompt: run.prompts[0].id, ...answer });
    expect(parked.status).toBe('waiting');
    return parked;
  }

  test('a resistance, once its manifestation has struck', async () => {
    const stage = await adventurer(TAINTED);
    const run = await parkedAfter(stage, resistance, waiting, { faces: [50] });
    await stage.layOut({ d20: [9] }).play(manifestation, waiting);
    await expectLapsed(stage, run, /manifest/i);
  });

  test('a Fright, a week later', async () => {
    const stage = await adventurer(TAINTED);
    const run = await parkedAfter(stage, fright, {}, { values: { passion: '', nameless: 1, 'rating 1': 50 } });
    await stage.play(leapAhead, { leap: 1 });
    await expectLapsed(stage, run, /scene is over/);
  });

  test('experience, during an atonement', async () => {
    const stage = await adventurer({ ...TAINTED, chaosChecked: true });
    await stage.edit({ type: 'rqg.check-set', ability: 'Scan', checked: true });
    const run = await parkedAfter(stage, experience, { ability: 'Scan' }, { faces: [90] });
    await stage.layOut({ d6: [2, 2] }).play(atonement, {});
    await expectLapsed(stage, run, /atonement is over/);
  });

  test('a week of an atonement that has ended', async () => {
    const { stage } = await atoning(2);
    const run = await parkedAfter(stage, atonementWeek, { toTheEnd: false }, { faces: [50] });
    await stage.play(abandonAtonement, {});
    await expectLapsed(stage, run, /has ended/);
  });
});
