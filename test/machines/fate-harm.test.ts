import { expect, test } from 'vitest';
import { endScene } from '#engine/table.ts';
import { boxesOf, slotsOf, stressOf } from '#games/fate/sheet.ts';
import { hit } from '#machines/fate/hit.ts';
import { hero, rate, saying } from '#test/support/fate.ts';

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
