import { describe, expect, test } from 'vitest';
import { corruptedAspects, owingStunts, warningOf } from '#games/fate/corruption.ts';
import { hit } from '#machines/fate/hit.ts';
import { mark } from '#machines/fate/mark.ts';
import { redemption } from '#machines/fate/redemption.ts';
import { roll } from '#machines/fate/roll.ts';
import { sessionEnding } from '#machines/fate/session-ending.ts';
import { startingCorrupted } from '#machines/fate/starting-corrupted.ts';
import { aspects, BLANK, companion, hero, learn, saying, setPoints, usingIt } from '#test/support/fate.ts';

describe('the clock', () => {
  test.each([
    [{ clock: 2 }, undefined],
    [{ clock: 3 }, 'The next mark will corrupt an aspect.'],
    [{ clock: 3, corrupted: ['Linguist', 'Debts'] }, 'The next mark will corrupt the high concept.'],
    [{ clock: 3, corrupted: Object.keys(aspects) }, 'The next mark will take Investigator, for good.'],
  ])('warns at %j', async (given, warning) => {
    expect(warningOf((await hero(given)).world.sheet)).toBe(warning);
  });

  test('takes an unwritten aspect from a blank sheet, not the character', async () => {
    const stage = await hero({ aspects: undefined });
    await stage.play(mark, { cause: '', marks: 4 }, saying({ values: { text: 'Gills' } }));
    expect(corruptedAspects(stage.world.sheet)).toMatchObject([{ kind: 'free', text: 'Gills' }]);
  });

  test('keeps a mark that is made while it is full, and lands it once it has cleared', async () => {
    const stage = await hero({ clock: 3 });
    const { runner } = stage.phone;
    const parked = await runner.start(stage.owner, mark, { cause: '', marks: 2 });
    expect((await runner.start(stage.owner, mark, { cause: '', marks: 1 })).status).toBe('done');
    await stage.playOn(runner.view(parked.ticket), saying({ values: { text: 'Gills' } }));
    expect([corruptedAspects(stage.world.sheet).length, stage.world.sheet.clock]).toEqual([1, 2]);
  });

  test('takes one aspect for one filling, though two runs wait on it', async () => {
    const stage = await hero({ clock: 3 });
    const { runner } = stage.phone;
    const parked = await runner.start(stage.owner, mark, { cause: '', marks: 2 });
    await stage.play(mark, { cause: '', marks: 0 }, saying({ values: { text: 'Gills' } }));
    await stage.playOn(runner.view(parked.ticket));
    expect([corruptedAspects(stage.world.sheet).length, stage.world.sheet.clock]).toEqual([1, 1]);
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
