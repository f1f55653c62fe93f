import { describe, expect, test } from 'vitest';
import { fill } from '#engine/fill.ts';
import { forecast } from '#engine/forecast.ts';
import { endScene } from '#engine/table.ts';
import { corruptedAspects, owingStunts, warningOf } from '#games/fate/corruption.ts';
import { blankStunt } from '#games/fate/fields.ts';
import { rung } from '#games/fate/ladder.ts';
import {
  addStunt,
  boxesOf,
  hasRefreshToSpend,
  nextStuntCostsRefresh,
  removeStunt,
  slotsOf,
  stressOf,
} from '#games/fate/sheet.ts';
import { compel } from '#machines/fate/compel.ts';
import { hit } from '#machines/fate/hit.ts';
import { mark } from '#machines/fate/mark.ts';
import { redemption } from '#machines/fate/redemption.ts';
import { roll } from '#machines/fate/roll.ts';
import { sessionEnding } from '#machines/fate/session-ending.ts';
import { startingCorrupted } from '#machines/fate/starting-corrupted.ts';
import { stuntUse } from '#machines/fate/stunt-use.ts';
import { setUp } from '#test/scenarios/runner/games/fate.ts';
import { eventsOf, Refused, type Stage } from '#test/scenarios/runner/stage.ts';
import { MemoryStore, openPhone } from '#test/support/phone.ts';

const aspects = { Spy: 'concept', Debts: 'trouble', Linguist: 'free' };
const hero = async (given = {}) => setUp(await openPhone(new MemoryStore()), { aspects, ...given });
const companion = (of: Stage, given = {}) => setUp(of.phone, { aspects, ...given }, 'Companion', of.world.sheet.table);
const rate = (stage: Stage, skill, to) => stage.edit({ type: 'fate.skill-set', skill, from: 0, to });
const setPoints = (stage: Stage, to) => stage.edit({ type: 'fate.points-set', from: 3, to });
const learn = (stage: Stage, more) =>
  stage.edit({ type: 'fate.stunt-set', stunt: { ...blankStunt('it', true), name: 'It', ...more } });
/** Answers in turn; a string is a choice. */
const saying =
  (...answers) =>
  () => {
    const answer = answers.shift();
    return typeof answer === 'string' ? { choice: answer } : answer;
  };
const stood = (run) => eventsOf(run).find(({ type }) => type === 'fate.roll-stood');
const BLANK = { dF: [0, 0, 0, 0] };
const usingIt = { values: { 'stunt it': true } };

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

test('a hit becomes stress, which ends with the scene, and consequences, which do not', async () => {
  const stage = await hero();
  await stage.play(
    hit,
    {},
    saying({ choice: 'physical', values: { shifts: 7, marks: 1 } }, 'stress', 'moderate', { values: { text: 'Torn' } }),
  );
  expect([stressOf(stage.world.sheet, stage.world.table, 'physical'), stage.world.sheet.clock]).toEqual([3, 1]);
  await stage.editTable(...endScene(stage.world.table));
  expect([stressOf(stage.world.sheet, stage.world.table, 'physical'), [...stage.world.sheet.consequences]]).toEqual([
    0,
    [['moderate', 'Torn']],
  ]);
});

test.each([
  [0, 3, 3],
  [1, 4, 3],
  [2, 4, 3],
  [3, 6, 3],
  [5, 6, 4],
])('Physique %i gives %i boxes and %i consequences', async (rating, boxes, slots) => {
  const stage = await hero();
  await rate(stage, 'Physique', rating);
  expect([boxesOf(stage.world.sheet, 'physical'), slotsOf(stage.world.sheet, ['physical']).length]).toEqual([
    boxes,
    slots,
  ]);
});

describe('the clock', () => {
  test.each([
    [{ clock: 2 }, undefined],
    [{ clock: 3 }, 'The next mark will take an aspect.'],
    [{ clock: 3, corrupted: ['Linguist', 'Debts'] }, 'The next mark will take the high concept.'],
    [{ clock: 3, corrupted: Object.keys(aspects) }, 'The next mark will take Investigator, for good.'],
  ])('warns at %j', async (given, warning) => {
    expect(warningOf((await hero(given)).world.sheet)).toBe(warning);
  });

  test('takes an unwritten aspect from a blank sheet, not the character', async () => {
    const stage = await hero({ aspects: undefined });
    await stage.play(mark, { cause: '', marks: 4 }, saying({ values: { text: 'Gills' } }));
    expect(corruptedAspects(stage.world.sheet)).toMatchObject([{ kind: 'free', text: 'Gills' }]);
  });

  test('takes one aspect for one filling, though two runs wait on it', async () => {
    const stage = await hero({ clock: 3 });
    const { runner } = stage.phone;
    const parked = await runner.start(stage.owner, mark, { cause: '', marks: 2 });
    await stage.play(mark, { cause: '', marks: 1 }, saying({ values: { text: 'Gills' } }));
    await stage.playOn(runner.view(parked.ticket));
    expect([corruptedAspects(stage.world.sheet).length, stage.world.sheet.clock]).toEqual([1, 2]);
  });
});

test('starting corrupted gives the stunt at once, and costs no mark or refresh', async () => {
  const stage = await hero();
  await stage.play(
    startingCorrupted,
    {},
    saying({ values: { text: 'Gills', benefit: 'Breathes water' } }, { values: { name: 'Dive' } }, {}),
  );
  const { sheet } = stage.world;
  expect(corruptedAspects(sheet)).toMatchObject([
    { text: 'Gills', corruption: { was: 'Linguist', benefit: 'Breathes water' } },
  ]);
  expect([owingStunts(sheet), sheet.stunts.size, sheet.clock, sheet.refresh]).toEqual([[], 1, 0, 3]);
});

test('a game session’s end eases the clean who were present, and refreshes all who were', async () => {
  const stage = await hero({ clock: 2 });
  const [clean, marked, absent] = [
    await companion(stage, { clock: 2 }),
    await companion(stage, { clock: 1 }),
    await companion(stage, { clock: 2 }),
  ];
  await marked.play(mark, { cause: '', marks: 1 });
  for (const [each, points] of [
    [stage, 5],
    [marked, 0],
    [absent, 0],
  ])
    await setPoints(each, points);
  await stage.play(sessionEnding, {}, saying({ values: { present: [stage.owner, clean.owner, marked.owner] } }));
  const after = [stage, clean, marked, absent].map(({ world: { sheet } }) => [sheet.clock, sheet.fatePoints]);
  expect([after, stage.world.table.session]).toEqual([
    [
      [1, 5],
      [1, 3],
      [2, 3],
      [2, 0],
    ],
    2,
  ]);
});

test('a companion’s sacrifice restores one aspect and removes its stunt', async () => {
  const stage = await hero({ corrupted: ['Linguist', 'Debts'] });
  const martyr = await companion(stage);
  await stage.play(redemption, {}, saying({ values: { companion: martyr.owner, aspect: 'Linguist' } }));
  const { sheet } = stage.world;
  expect([sheet.aspects.get('Linguist'), [...sheet.stunts.keys()]]).toEqual([
    { id: 'Linguist', kind: 'free', text: 'Linguist' },
    ['Debts'],
  ]);
  await expect(martyr.play(roll, { skill: 'Lore' })).rejects.toThrow('gave their life');
});

test('refresh can be spent on stunts down to 1, and no further', () => {
  expect([3, 2, 1].map((refresh) => hasRefreshToSpend({ refresh }))).toEqual([true, true, false]);
});

describe('a run that is parked before its end', () => {
  test('has already marked its corruption stunt, so the game session is not clean', async () => {
    const stage = await hero({ clock: 1 });
    await learn(stage, {});
    const { runner } = stage.phone;
    const run = await runner.start(stage.owner, roll, { skill: 'Lore' });
    const parked = await runner.answer(run, { prompt: 'roll', ...usingIt, faces: BLANK.dF });
    await stage.play(sessionEnding, {});
    expect(stage.world.sheet.clock).toBe(2);
    await stage.playOn(parked, saying('stand'));
    expect(stage.world.sheet).toMatchObject({ clock: 2, markedIn: 1 });
  });

  test('has already marked a horror’s attack', async () => {
    const { phone, owner } = await hero();
    const run = await phone.runner.start(owner, hit, {});
    await phone.runner.answer(run, { prompt: 'blow', choice: 'mental', values: { marks: 2 } });
    expect(phone.library.worldOf(owner).sheet.clock).toBe(2);
  });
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
