import { expect, test } from 'vitest';
import { TONES } from '#engine/prompt.ts';
import { feltAs } from '#engine/tone.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { fallenIn } from '#play/fallen.ts';
import { passagesOf } from '#play/story.ts';
import { answering } from '#test/scenarios/runner/games/rqg.ts';
import { broos, saying, WARRIOR } from '#test/support/fighters.ts';
import { adventurer } from '#test/support/rqg.ts';

const tonesOf = (stage, run) => passagesOf(stage.phone.library, run.steps).flatMap(({ tone }) => tone ?? []);

test('nothing that an enemy rolls is green, and the party’s defence against one is as it feels to them', () => {
  expect(TONES.map((tone) => feltAs(tone, {}, 'foe'))).not.toContain('good');
  expect(TONES.map((tone) => feltAs(tone, { isOpponents: true }, 'party'))).not.toContain('good');
  expect(TONES.map((tone) => feltAs(tone, { isOpponents: true }, 'foe'))).toEqual(TONES);
});

test.each([
  [1, 'dire'],
  [50, 'bad'],
  [90, 'neutral'],
])('an opponent’s %i against 70 is %s', async (face, tone) => {
  const stage = (await adventurer({ skills: { Scan: 60 } })).layOut({ d100: [50, face] });
  const run = await stage.play(opposedRoll, {}, answering('roll', { 'own ability': 'Scan', 'their chance': 70 }));
  expect(tonesOf(stage, run)).toEqual(['good', tone]);
});

test('in a Fright, the one who frightens is glad of a success, and not of a victim’s', async () => {
  const stage = (await adventurer({ chaos: 50 })).layOut({ d100: [40, 40] });
  const run = await stage.play(fright, {}, saying({ sides: { nameless: 1 } }));
  expect(tonesOf(stage, run)).toEqual(['good', 'bad']);
});

test('a death belongs to the run that dealt it, and not to one that only wounded', async () => {
  const stage = await adventurer(WARRIOR);
  const [target] = await broos(stage, 1, { hitPoints: 6 });
  const strike = (d8: number, d20: number) =>
    stage
      .layOut({ d100: [50, 90], d8: [d8], d4: [1], d20: [d20] })
      .play(attack, { weapon: 'Broadsword' }, saying({ roll: { target } }));
  // 3 to a leg, and then 10 to a head of 2.
  const runs = [await strike(1, 1), await strike(8, 20)];
  expect(runs.map(({ ticket }) => fallenIn(stage.phone.library, ticket.id))).toEqual([[], ['Broo is dead']]);
});
