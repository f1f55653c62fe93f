import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BODY_PLANS } from '#games/rqg/combat/bodies.ts';
import { GRIPS } from '#games/rqg/core/particulars.ts';
import { describe } from '#games/rqg/describe.ts';
import { blankAdventurer } from '#games/rqg/import/common/adventurer.ts';
import { sheetOf } from '#games/rqg/import/events.ts';
import { misread } from '#games/rqg/import/read-back.ts';
import { statBlock } from '#games/rqg/stat-block.ts';
import { FULL_BLOCK, imported, importedAll } from './support.ts';

test('a sheet with everything on it comes back whole, with nothing in doubt', () => {
  const sheet = sheetOf(importedAll(FULL_BLOCK)[0]);
  const back = imported(statBlock(sheet));
  expect({ ...sheetOf(back), notes: sheet.notes }).toEqual(sheet);
  expect([back.doubts, back.unread, back.assumed]).toEqual([[], [], []]);
});

test.each(['Lurker\nSTR 3D6+6 CON 3D6 POW 2D6\nSkills: Swim 80%', 'Guard\nHit Points 13\nBroadsword 55% 1D8+1+1D4'])(
  '%j comes back as the same kind of foe',
  (text) => {
    const { role, dice, facts } = imported(text);
    expect(imported(statBlock(sheetOf(imported(text))))).toMatchObject({ role, dice, facts });
  },
);

test('any weapon and body come back the same, whatever the damage bonus', () => {
  const score = fc.integer({ min: 1, max: 45 });
  const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const weapon = fc.record({
    name: fc.constantFrom('Broadsword', 'Sling', 'Self Bow', 'Javelin', 'Bite', 'Old Faithful (2H)'),
    damage: fc.constantFrom('1D8+1', 'd6', '1D6+1D4', '2D6', '1D10+1D2', '1D4-1', '3'),
    addsBonus: fc.boolean(),
    halved: fc.boolean(),
    grip: optional(fc.constantFrom(...GRIPS)),
    type: optional(fc.constantFrom('slash', 'impale', 'crush')),
    rank: optional(fc.nat(4)),
    hitPoints: optional(fc.nat(20)),
  });
  const body = fc.tuple(fc.constantFrom(...BODY_PLANS.values()), fc.nat(9), optional(score));
  const check = (STR, SIZ, CON, arm, [plan, armour, hitPoints]) => {
    const sheet = sheetOf({
      ...blankAdventurer(),
      characteristics: { STR, SIZ, CON, DEX: 11, POW: 10 },
      abilities: [{ kind: 'skill', category: 'weapons', name: 'Lance', rating: 60 }],
      weapons: [{ ...arm, skill: 'Lance' }],
      body: plan.map((location) => ({ ...location, armour, hitPoints })),
    });
    expect(imported(statBlock(sheet)).facts).toEqual(describe(sheet).facts);
    expect(misread(sheet)).toEqual([]);
  };
  fc.assert(fc.property(score, score, score, weapon, body, check), { seed: 1625, numRuns: 200 });
});
