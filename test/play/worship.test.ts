import { expect, test } from 'vitest';
import { adjustPoints } from '#games/rqg/core/point-commands.ts';
import { pointsOf } from '#games/rqg/core/points.ts';
import { worship } from '#machines/rqg/magic/worship.ts';
import { sentencesOf } from '#play/story.ts';
import { saying, WARRIOR } from '#test/support/fighters.ts';
import { adventurer } from '#test/support/rqg.ts';

const pool = { cult: 'The cult' };

test.each([
  [80, 1, true],
  [30, 4, false],
])('Worship 40 that rolls %i leaves %i Rune points, and says so if none came back', async (face, points, isSaid) => {
  const stage = await adventurer({ ...WARRIOR, runePoints: 6, skills: { Worship: 40 } });
  await stage.play(adjustPoints, { pool }, saying({ form: { how: 'lose', lose: 5 } }));
  const { steps } = await stage.layOut({ d100: [face], d6: [1, 2] }).play(worship, {});
  const told = steps.flatMap((entry) => sentencesOf(stage.phone.library, entry));
  expect([pointsOf(stage.world, pool), told.includes('No Rune points came back.')]).toEqual([points, isSaid]);
});
