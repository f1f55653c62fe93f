import { expect, test } from 'vitest';
import { endScene } from '#engine/table.ts';
import { boxesOf, howOut, slotsOf, stressOf } from '#games/fate/sheet.ts';
import { concede } from '#games/fate/sheet-commands.ts';
import { hit } from '#machines/fate/hit.ts';
import { hero, rate, saying } from '#test/support/fate.ts';
import { begin } from '#test/support/remote.ts';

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

test('conceding gives a fate point, and one for each consequence of that conflict', async () => {
  const stage = await hero();
  for (const slot of ['mild', 'severe']) await stage.edit({ type: 'fate.consequence-set', slot, from: '', to: slot });
  await expect(stage.play(concede, {}, saying({ values: {} }))).rejects.toThrow('Consequences taken in this conflict');
  await stage.play(concede, {}, saying({ values: { taken: 1 } }));
  expect([stage.world.sheet.fatePoints, howOut(stage.world.sheet, stage.world.table)]).toEqual([5, 'Conceded']);
  await expect(stage.play(concede, {})).rejects.toThrow('out of this conflict');
});

test('conceding counts this scene’s consequences by itself, and not an earlier scene’s', async () => {
  const stage = await hero();
  const take = (slot, shifts) =>
    begin(stage, hit, {}, { choice: 'physical', values: { shifts } }, { choice: slot }, { values: { text: slot } });
  await take('mild', 2);
  await stage.editTable(...endScene(stage.world.table));
  await take('moderate', 4);
  await stage.play(concede, {}, saying({ values: {} }));
  expect(stage.world.sheet.fatePoints).toBe(3 + 1 + 1);
});

test('being taken out shows until the scene ends', async () => {
  const stage = await hero();
  await stage.play(hit, {}, saying('physical', 'out'));
  expect(howOut(stage.world.sheet, stage.world.table)).toBe('Taken out');
  await stage.editTable(...endScene(stage.world.table));
  expect(howOut(stage.world.sheet, stage.world.table)).toBeUndefined();
});

test('where stress cannot absorb a hit, consequences come first, so that no box is wasted', async () => {
  const stage = await hero();
  const run = await begin(stage, hit, {}, { choice: 'physical', values: { shifts: 4 } });
  expect(run.prompts[0].choices[0]).toMatchObject({ id: 'mild', detail: 'Then 2 stress absorbs the rest.' });
});
