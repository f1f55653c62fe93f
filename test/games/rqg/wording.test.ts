import { expect, test } from 'vitest';
import { recount } from '#games/rqg/combat/fight.ts';
import { tellCombat } from '#games/rqg/combat/wording.ts';
import { readCharacters } from '#games/rqg/import/read.ts';

test.each([
  ['Short Spear', 'Broo attacks Oriane with Short Spear: a miss.'],
  ['Attack', 'Broo attacks Oriane: a miss.'],
])('a fight’s story names a weapon only if the foe was given one: %s', (weapon, line) => {
  const attack = { round: 1, fighter: 'Broo', target: 'Oriane', weapon, level: 'failure' } as const;
  expect(recount({ type: 'melee.attack-made', ...attack }, (name) => name)).toBe(line);
});

test.each([
  [undefined, '6 damage to the right leg, ignoring armour.'],
  [[], '6 damage to the right leg, which has no armour.'],
  [[{ label: 'Worn', value: 2 }], '6 damage to the right leg, against 2 armour.'],
  [[{ label: 'Worn', value: 6 }], '6 damage to the right leg, against 6 armour, which stops it.'],
])('a blow says what armour it met: %j', (armour, line) => {
  expect(tellCombat({ type: 'combat.struck', location: 'Right leg', damage: 6, armour })).toBe(line);
});

test('a stat block that is cut off is quoted in whole words', () => {
  const block =
    'Harrek\nSTR 12 CON 11 SIZ 13 INT 14 POW 15 DEX 12 CHA 9\nSkills: Intimidate 55%, Move Quietly 40%, Listen 30%, Sca';
  expect(() => readCharacters(block)).toThrow('after “Move Quietly 40%, Listen 30%, Sca”');
});
