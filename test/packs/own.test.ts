import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fill } from '#engine/fill.ts';
import { forecast } from '#engine/forecast.ts';
import { roundOfScene } from '#engine/rounds.ts';
import { callForRoll } from '#games/common/calling.ts';
import { leapAhead, nextScene } from '#games/common/table-commands.ts';
import { endRound, looseNumbers, stepNumber, writeNumber } from '#games/own/numbers.ts';
import { freeRoll } from '#machines/own/free-roll.ts';
import { adjustTrack, dropDues, makeChange } from '#packs/play/commands.ts';
import { writeTrack } from '#packs/play/forms.ts';
import { writeRule } from '#packs/play/rule-form.ts';
import { beyond, passagesOf } from '#play/story.ts';
import { headline, letStand, takeBacksOf } from '#play/take-backs.ts';
import { latestVerdicts } from '#play/verdicts.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { textOf } from '#replay/chronicle-text.ts';
import * as own from '#test/scenarios/runner/games/own.ts';
import { addPack, duesOf, playDue, ruleNamed, standing } from '#test/scenarios/runner/packs.ts';
import type { Stage } from '#test/scenarios/runner/stage.ts';
import { undoRun } from '#test/support/edit.ts';
import { MemoryStore, openPhone } from '#test/support/phone.ts';
import { begin, inbox, rollAsked, seated, stored } from '#test/support/remote.ts';

const OMEN = readFileSync('public/packs/omen-clock.yaml', 'utf8');

const FORAGING = `
pack: Foraging
tracks:
  Supplies: { of: table, secret: false }
triggers:
  - { when: end of day, for: table, do: [{ change: Supplies, by: 1D3 }] }`;

const sheetWith = async (numbers = {}) => own.setUp(await openPhone(new MemoryStore()), numbers);
const fillIn = (stage: Stage, rule, values, input = {}) => stage.play(rule, input, () => ({ values }));
const roll = (stage: Stage, values, dice) => fillIn(stage.layOut(dice), freeRoll, values);
const told = ({ phone }: Stage, run) => passagesOf(phone.library, run.steps).at(-1);

async function cardOf(stage: Stage, typed = {}, input = {}) {
  const [prompt] = (await begin(stage, freeRoll, input)).prompts;
  const { values, errors } = fill(prompt.fields, typed);
  return { values: values.all, errors, roll: prompt.roll(values) };
}

describe('Roll dice', () => {
  test('adds the sheet’s numbers, goes by its purpose, and opens on the same dice next time', async () => {
    const stage = await sheetWith({ Strength: 2 });
    const run = await roll(stage, { dice: 'd20+strength', purpose: 'Climb' }, { d20: [17] });
    expect([run.title, told(stage, run).upshot.text]).toEqual(['Climb', 'Total 19']);
    expect((await cardOf(stage)).values).toMatchObject({ dice: 'd20+strength', purpose: '', target: '' });
  });

  test.each([
    [{ dice: '2D6 + Strength', target: '9' }, 21 / 36],
    [{ dice: 'D20', target: 'Strength + 3', side: 'under' }, 5 / 20],
    [{ dice: 'best(2D20)', target: '11' }, 3 / 4],
  ])('shows the odds of %j', async (typed, chance) => {
    const { roll } = await cardOf(await sheetWith({ Strength: 2 }), typed);
    expect(forecast(roll, roll.working.result).favourable).toBeCloseTo(chance, 9);
  });

  test.each([
    [{ dice: '2D6 + Strenght' }, 'Did you mean “Strength”?'],
    [{ dice: '7' }, 'Write some dice'],
    [{ target: 'D6' }, 'Write a number'],
  ])('refuses %j', async (typed, words) => {
    expect([...(await cardOf(await sheetWith({ Strength: 2 }), typed)).errors.values()].join()).toContain(words);
  });

  test('sets off the forms’ rules, once each', async () => {
    const stage = await sheetWith({ Strength: 2 });
    for (const [name, rule] of Object.entries({
      Any: { result: '' },
      Failed: {},
      Strained: { of: 'Strength', result: '' },
      Shaken: { of: 'Nerve check' },
    })) {
      await fillIn(stage, writeTrack, { name });
      await fillIn(stage, writeRule, rule);
    }
    await roll(stage, { dice: 'D6' }, { d6: [1] });
    await roll(stage, { dice: 'D6 + Strength', target: '5' }, { d6: [3] });
    await roll(stage, { dice: 'D6', target: '5', purpose: 'nerve check' }, { d6: [4] });
    expect(['Any', 'Failed', 'Strained', 'Shaken'].map((name) => standing(stage.world, name))).toEqual([3, 1, 1, 1]);
  });
});

test('a number is stepped and renamed', async () => {
  const stage = await sheetWith({ Helth: 12, Wits: 1 });
  await stage.play(stepNumber, { name: 'Helth', by: -1 });
  await expect(fillIn(stage, writeNumber, { name: 'wits' }, { name: 'Helth' })).rejects.toThrow('already');
  await fillIn(stage, writeNumber, { name: 'Health' }, { name: 'Helth' });
  expect(looseNumbers(stage.world)).toMatchObject([
    { name: 'Wits', value: 1 },
    { name: 'Health', value: 11 },
  ]);
});

test('a loss from a number that the sheet lacks is taken from what the player says it was', async () => {
  const stage = await sheetWith();
  await addPack(
    stage,
    'pack: P\nuses: [Health]\nprocedures: { Fall: { states: { a: { do: [{ change: Health, by: -1D3 }] } } } }',
  );
  const run = await stage.layOut({ d3: [2] }).play(ruleNamed(stage, 'Fall'), {});
  expect(told(stage, run).step.shown.title).toBe('Take 1D3 from Health');
  await fillIn(stage, makeChange, { from: 12 }, { id: duesOf(stage.world)[0].id });
  expect([looseNumbers(stage.world)[0].value, duesOf(stage.world)]).toEqual([10, []]);
});

test('a table’s row is told once, and whole', async () => {
  const [stage, row] = [await sheetWith(), 'A calf is born with an old man’s eyes, and will not be named.'];
  await addPack(stage, JSON.stringify({ pack: 'P', tables: { Signs: { rows: ['A crow.', row] } } }));
  const { step, upshot, sentences } = told(stage, await stage.layOut({ d2: [2] }).play(ruleNamed(stage, 'Signs'), {}));
  expect([step.shown.result, upshot.text, beyond(upshot, sentences)]).toEqual(['Row 2', row, []]);
});

describe('at a shared table', () => {
  async function table() {
    const company = await seated({ Strength: 731 }, {}, own.setUp);
    const gm = company.gamemaster.stage(company.villain);
    await addPack(gm, OMEN);
    await company.catchUp();
    const latest = () => latestVerdicts(gm.phone.library.thread(company.table)).map(gm.world.game.table.tell);
    return { ...company, gm, latest };
  }

  test('everyone is told a roll’s total, but not the faces that would give a number away', async () => {
    const { hers, bo, latest, catchUp } = await table();
    await roll(hers, { dice: '2D6' }, { d6: [2, 3] });
    await roll(hers, { dice: 'D6 + Strength', purpose: 'Lift', target: '700' }, { d6: [4] });
    await roll(hers, { dice: 'D6', quiet: true }, { d6: [4] });
    await catchUp();
    expect(latest()).toEqual([
      expect.stringMatching(/ rolled Lift: Success with 735\.$/),
      expect.stringMatching(/ rolled 2D6 \(2, 3\): 5\.$/),
    ]);
    expect(await stored(bo)).not.toMatch(/[:[,]731[,}\]]/);
  });

  test.each([
    ['Strength', { d6: [1, 2] }, 'Total 734'],
    ['D20 + 1', { d20: [9] }, 'Total 10'],
    ['Hold the rope', { d6: [1, 2] }, 'Total 3'],
    ['tempt fate', { d6: [1, 2] }, 'Fate was watching.'],
  ])('the gamemaster calls for %s', async (name, dice, result) => {
    const { gm, hers, catchUp } = await table();
    await fillIn(gm, callForRoll, { roll: name });
    await catchUp();
    expect(told(hers, await rollAsked(hers, dice)).upshot.text).toBe(result);
    expect(inbox(hers).asks).toEqual([]);
  });

  test('a call asks for a number that the sheet lacks, and keeps it', async () => {
    const { gm, his, catchUp } = await table();
    await fillIn(gm, callForRoll, { roll: 'D20 + Wits', 'Target, if any': 12 });
    await catchUp();
    const run = await rollAsked(his, { d20: [9] }, () => ({ values: { 'wits?': 3 } }));
    expect([told(his, run).step.shown.result, looseNumbers(his.world)]).toMatchObject(['Success', [{ value: 3 }]]);
  });

  /** Omen stands at 3 of 6, and each player then makes some changes out of the other's hearing. */
  async function apart(annas: number[], bos: number[]) {
    const company = await table();
    const { gm, hers, his, anna, bo, relay, catchUp } = company;
    await gm.play(adjustTrack, { name: 'Omen', by: 3 });
    await catchUp();
    for (const phone of [anna, bo]) phone.disconnect();
    for (const by of annas) await begin(hers, adjustTrack, { name: 'Omen', by });
    for (const by of bos) await begin(his, adjustTrack, { name: 'Omen', by });
    for (const phone of [anna, bo]) phone.connect(relay);
    await catchUp();
    return { ...company, due: () => [gm, hers, his].flatMap(({ world }) => duesOf(world).map(({ title }) => title)) };
  }

  test('a track that two phones fill between them is due to all, and fires once', async () => {
    const { gm, his, due, catchUp } = await apart([2], [2]);
    expect(due()).toEqual(Array(3).fill('An omen comes'));
    await playDue(his.layOut({ d6: [1] }));
    await catchUp();
    expect([due(), standing(gm.world, 'Omen'), gm.world.table.sayings.length]).toEqual([[], 0, 1]);
  });

  test('played on two phones apart, it counts once, and the later is told so', async () => {
    const { gm, hers, his, anna, bo, relay, catchUp } = await apart([2], [2]);
    for (const phone of [anna, bo]) phone.disconnect();
    for (const stage of [hers, his]) await playDue(stage.layOut({ d6: [1] }));
    for (const phone of [anna, bo]) phone.connect(relay);
    await catchUp();
    const owed = () => [hers, his].map(({ phone, owner }) => takeBacksOf(phone.library, owner));
    expect(owed().flat()).toHaveLength(1);
    const later = owed().findIndex(({ length }) => length > 0);
    const [{ library }, [again]] = [[anna, bo][later], owed()[later]];
    expect(headline(library, again)).toMatch(`${['Bo', 'Anna'][later]} had already settled`);
    expect([standing(gm.world, 'Omen'), gm.world.table.sayings.length]).toEqual([0, 1]);
    await letStand(library, again);
    await catchUp();
    expect([owed().flat(), standing(gm.world, 'Omen'), gm.world.table.sayings.length]).toEqual([[], 0, 1]);
  });

  test('what the later run went on to roll and add is gone too', async () => {
    const { gm, hers, his, anna, bo, relay, catchUp } = await table();
    await addPack(gm, FORAGING);
    await gm.play(leapAhead, { leap: 0 });
    await catchUp();
    for (const phone of [anna, bo]) phone.disconnect();
    await playDue(hers.layOut({ d3: [2] }));
    await playDue(his.layOut({ d3: [2] }));
    for (const phone of [anna, bo]) phone.connect(relay);
    await catchUp();
    expect([gm, hers, his].map(({ world }) => standing(world, 'Supplies'))).toEqual([2, 2, 2]);
    expect([hers, his].flatMap(({ world }) => duesOf(world))).toEqual([]);
  });

  test('it can be dropped, and goes if a change is undone', async () => {
    const dropped = await apart([2], [1]);
    await dropped.gm.play(dropDues, { ids: [duesOf(dropped.gm.world)[0].id] });
    await dropped.catchUp();
    const undone = await apart([2], [1]);
    await undoRun(undone.bo.library, undone.his.owner);
    await undone.catchUp();
    expect([dropped.due(), undone.due()]).toEqual([[], []]);
  });

  test('it is not due as well if one phone went on to fill it by itself', async () => {
    expect((await apart([1], [2, 1])).due()).toEqual([]);
  });
});

test('each of two calls for the same dice opens on its own reason', async () => {
  const { gamemaster, villain, hers, vasara, catchUp } = await seated({}, {}, own.setUp);
  const reasons = { 7: 'The bridge sways', 9: 'The rope frays' };
  for (const [target, reason] of Object.entries(reasons))
    await fillIn(gamemaster.stage(villain), callForRoll, {
      roll: '2D6',
      'Target, if any': +target,
      reason,
      who: [vasara],
    });
  await catchUp();
  const opened = await Promise.all(inbox(hers).asks.map(({ input }) => cardOf(hers, {}, input)));
  expect(opened.map(({ values }) => values.purpose)).toEqual(Object.values(reasons));
});

test('a call can be for the target or less, whichever way the player last rolled', async () => {
  const { gamemaster, villain, hers, vasara, catchUp } = await seated({}, {}, own.setUp);
  const call = { roll: '2D6', 'Target, if any': 7, side: 'under', who: [vasara] };
  await fillIn(gamemaster.stage(villain), callForRoll, call);
  await catchUp();
  expect(inbox(hers).asks[0].title).toBe('2D6, target 7 or less');
  expect(told(hers, await rollAsked(hers, { d6: [1, 2] })).step.shown.result).toBe('Success');
});

test('rounds count from 1 in each scene', async () => {
  const stage = await sheetWith();
  for (const step of [endRound, endRound, nextScene]) await stage.play(step, {});
  expect(roundOfScene(stage.world.table)).toBe(1);
  await stage.play(endRound, {});
  const { events } = stage.phone.library.tableOf(stage.owner).entries.at(-1);
  expect(events.map(stage.world.game.table.tell)).toEqual(['Round 2 began.']);
});

test('the table’s chronicle tells a value that was typed onto its track, but not one onto a sheet', async () => {
  const stage = await sheetWith();
  await addPack(stage, OMEN);
  await stage.editTable({ type: 'pack.track-set', name: 'Omen', from: 0, to: 5 });
  await stage.edit({ type: 'pack.track-set', name: 'Grit', from: 1, to: 3 });
  const text = textOf(await chronicleOf(stage.phone.library, stage.world.tableId, { withParty: true }));
  expect([/Omen.* 5/.test(text), text.includes('Grit')]).toEqual([true, false]);
});
