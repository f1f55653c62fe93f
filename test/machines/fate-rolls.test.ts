import { describe, expect, test } from 'vitest';
import { fill } from '#engine/fill.ts';
import { forecast } from '#engine/forecast.ts';
import { answerCompel, offerCompel } from '#games/fate/compels.ts';
import { blankStunt } from '#games/fate/fields.ts';
import { rung } from '#games/fate/ladder.ts';
import { addStunt, hasRefreshToSpend, nextStuntCostsRefresh, removeStunt, stressOf } from '#games/fate/sheet.ts';
import { compel } from '#machines/fate/compel.ts';
import { roll } from '#machines/fate/roll.ts';
import { stuntUse } from '#machines/fate/stunt-use.ts';
import { passagesOf } from '#play/story.ts';
import { eventsOf, Refused } from '#test/scenarios/runner/stage.ts';
import { aspects, BLANK, hero, learn, rate, saying, setPoints, stood, usingIt } from '#test/support/fate.ts';

test('the ladder runs from Horrifying to Legendary', () => {
  expect([-5, -4, 0, 3, 8, 9].map(rung)).toEqual([
    '−5',
    'Horrifying (−4)',
    'Mediocre (+0)',
    'Good (+3)',
    'Legendary (+8)',
    '+9',
  ]);
});

describe('a roll', () => {
  test('has exact odds, even for a skill below 0', async () => {
    const stage = await hero();
    await rate(stage, 'Fight', -1);
    const [prompt] = (await stage.phone.runner.start(stage.owner, roll, { skill: 'Fight' })).prompts;
    const { shares } = forecast(prompt.roll(fill(prompt.fields, { against: -1 }).values), 0);
    // 4dF falls 1, 4, 10, 16, 19, 16, 10, 4 and 1 times in 81.
    expect(shares.map(({ outcome, probability }) => [outcome.id, probability])).toEqual([
      ['fail', 31 / 81],
      ['tie', 19 / 81],
      ['success', 26 / 81],
      ['style', 5 / 81],
    ]);
  });

  test('keeps its +2 through a reroll, and only paid invokes cost a point', async () => {
    const stage = await hero();
    const run = await stage
      .layOut({ dF: [-1, -1, -1, -1, 1, 1, 0, 0] })
      .play(
        roll,
        { skill: 'Lore' },
        saying(
          {},
          'invoke',
          'bonus',
          'invoke',
          { choice: 'reroll', values: { payment: 'free', aspect: 'Spy' } },
          {},
          'stand',
        ),
      );
    expect([stood(run), stage.world.sheet.fatePoints]).toMatchObject([{ total: 4, against: 2, result: 'success' }, 2]);
  });

  test('cannot pay for one aspect twice, or with no point', async () => {
    const stage = await hero();
    const paying = { choice: 'bonus', values: { payment: 'point', aspect: 'Spy' } };
    await expect(
      stage.layOut(BLANK).play(roll, { skill: 'Lore' }, saying({}, 'invoke', paying, 'invoke', paying)),
    ).rejects.toThrow(Refused);
    await setPoints(stage, 0);
    await expect(stage.layOut(BLANK).play(roll, { skill: 'Lore' }, saying({}, 'invoke', paying))).rejects.toThrow(
      Refused,
    );
  });

  test('that fails can be paid for with a mark, but not one that succeeds', async () => {
    const stage = await hero();
    const run = await stage.layOut(BLANK).play(roll, { skill: 'Lore' }, saying({}, 'mark'));
    expect([stood(run).atCost, stage.world.sheet.clock]).toEqual([true, 1]);
    await expect(stage.layOut({ dF: [1, 1, 1, 0] }).play(roll, { skill: 'Lore' }, saying({}, 'mark'))).rejects.toThrow(
      Refused,
    );
  });
});

describe('a stunt', () => {
  test.each([
    [true, false, 4, 1],
    [true, true, 2, 1],
    [false, false, 2, 0],
    [false, true, 0, 0],
  ])('corrupt %s and an exception %s adds %i and marks %i', async (corrupt, exception, total, clock) => {
    const stage = await hero();
    await learn(stage, { corrupt, exception, skill: 'lore' });
    const run = await stage.layOut(BLANK).play(roll, { skill: 'Lore' }, saying(usingIt, 'stand'));
    expect([stood(run).total, stage.world.sheet.clock]).toEqual([total, clock]);
  });

  test('resolves before its mark loses the character', async () => {
    const stage = await hero({ corrupted: Object.keys(aspects), clock: 3 });
    await learn(stage, {});
    const run = await stage.layOut(BLANK).play(roll, { skill: 'Lore' }, saying(usingIt, 'stand'));
    expect(eventsOf(run).map(({ type }) => type)).toEqual([
      'fate.stunt-used',
      'fate.marked',
      'fate.roll-stood',
      'fate.lost',
    ]);
    expect(nextStuntCostsRefresh(stage.world.sheet)).toBe(false);
  });

  test('takes its fate point, and is refused without one', async () => {
    const stage = await hero();
    await learn(stage, { price: 'fate-point' });
    await setPoints(stage, 1);
    await stage.play(stuntUse, { stunt: 'it' });
    expect(stage.world.sheet).toMatchObject({ fatePoints: 0, clock: 1 });
    await expect(stage.play(stuntUse, { stunt: 'it' })).rejects.toThrow(Refused);
    await expect(stage.play(roll, { skill: 'Lore' }, saying(usingIt))).rejects.toThrow(Refused);
  });

  test('deals its hit', async () => {
    const stage = await hero();
    await learn(stage, { price: { track: 'mental', shifts: 2 } });
    await stage.layOut(BLANK).play(roll, { skill: 'Lore' }, saying(usingIt, 'stand', 'stress'));
    expect(stressOf(stage.world.sheet, stage.world.table, 'mental')).toBe(2);
  });
});

test('a compel gives a point, or takes one to refuse', async () => {
  const stage = await hero();
  await setPoints(stage, 0);
  await expect(stage.play(compel, {}, saying('refuse'))).rejects.toThrow(Refused);
  for (const [choice, points] of [
    ['accept', 1],
    ['refuse', 0],
  ]) {
    await stage.play(compel, {}, saying(choice));
    expect(stage.world.sheet.fatePoints).toBe(points);
  }
});

test('refresh can be spent on stunts down to 1, and no further', () => {
  expect([3, 2, 1].map((refresh) => hasRefreshToSpend({ refresh }))).toEqual([true, true, false]);
});

test('removing a stunt returns the refresh that was paid, and none for a gift or a free one', async () => {
  const stage = await hero();
  const sheet = () => stage.world.sheet;
  for (const id of ['a', 'b', 'c', 'paid', 'gift'])
    await stage.edit(...addStunt(sheet(), blankStunt(id, false), id !== 'gift'));
  const refreshes = [sheet().refresh];
  for (const id of ['gift', 'a', 'paid']) {
    await stage.edit(...removeStunt(sheet(), sheet().stunts.get(id)));
    refreshes.push(sheet().refresh);
  }
  expect(refreshes).toEqual([2, 2, 3, 3]);
});

test('a roll leads with its total while it can change, and then with how it stood', async () => {
  const stage = await hero();
  const run = await stage
    .layOut({ dF: [1, 0, 0, 0] })
    .play(roll, { skill: 'Lore' }, saying({}, 'invoke', 'bonus', 'stand'));
  expect(
    passagesOf(stage.phone.library, run.steps).flatMap(({ upshot }) => (upshot ? [[upshot.text, upshot.detail]] : [])),
  ).toEqual([
    ['Average (+1)', 'Fail by 1 shift against Fair (+2).'],
    ['Good (+3)', 'Success by 1 shift against Fair (+2). +2 from “Spy”, leaving 2 fate points.'],
    ['Success by 1 shift', 'Good (+3) against Fair (+2)'],
  ]);
});

test.each([
  ['accept', 4],
  ['refuse', 2],
  ['withdraw', 3],
])('a compel that is offered starts on the trouble, and waits: %s leaves %i', async (answer, points) => {
  const stage = await hero();
  await stage.play(offerCompel, {});
  const [[id, { aspect }]] = stage.world.sheet.compels;
  expect([aspect, stage.world.sheet.fatePoints]).toEqual(['Debts', 3]);
  for (const _twice of [1, 2]) await stage.play(answerCompel, { id, answer });
  expect([stage.world.sheet.compels.size, stage.world.sheet.fatePoints]).toEqual([0, points]);
});
