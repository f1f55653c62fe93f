import { expect, test } from 'vitest';
import { formatNotation } from '#dice/notation.ts';
import { formatWorking } from '#dice/working.ts';
import { damageBonus, healingRate, maximumHitPoints, nameBand, spiritDamage } from '#games/rqg/core/attributes.ts';
import { modifierWorking } from '#games/rqg/core/characteristics.ts';
import { readMultiplier } from '#games/rqg/core/effects.ts';
import { rollable, search } from '#games/rqg/core/search.ts';
import { adventurer } from '#test/support/rqg.ts';

test.each([
  [2, 12, '−D4', 'D3'],
  [13, 24, '0', 'D6'],
  [25, 32, 'D4', 'D6+1'],
  [33, 40, 'D6', 'D6+3'],
  [41, 56, '2D6', '2D6+3'],
  [57, 72, '3D6', '3D6+4'],
  [73, 88, '4D6', '4D6+5'],
])('a sum of %i to %i gives a damage bonus of %s, and spirit damage of %s', (low, high, bonus, spirit) => {
  for (const sum of [low, high]) {
    expect(formatNotation(damageBonus({ STR: sum - 1, SIZ: 1 }))).toBe(bonus);
    expect(formatNotation(spiritDamage({ POW: sum - 1, CHA: 1 }))).toBe(spirit);
    expect(nameBand(sum)).toBe(high === 12 ? '12 or less' : `${low} to ${high}`);
  }
});

test('a category modifier names each characteristic behind it, and can be below 0', () => {
  const working = modifierWorking('stealth', { SIZ: 21, DEX: 13, INT: 0, POW: 10 });
  expect(working.terms.map(({ label }) => label)).toEqual(['SIZ 21 gives', 'DEX 13 gives', 'POW 10 gives']);
  expect(formatWorking(working)).toBe('−15 + 5 + 0 = −10');
});

test.each([
  [{ CON: 12, SIZ: 11, POW: 14 }, 12, 2],
  [{ CON: 13, SIZ: 17, POW: 17 }, 16, 3],
  [{ CON: 6, SIZ: 4, POW: 4 }, 3, 1],
  [{ CON: 10, SIZ: 0, POW: 0 }, 10, 2],
  [{ SIZ: 12 }, undefined, undefined],
])('%o gives %s hit points, and heals %s', (characteristics, hitPoints, rate) => {
  expect([maximumHitPoints(characteristics)?.result, healingRate(characteristics)]).toEqual([hitPoints, rate]);
});

test('a multiplier is read as people write it', () => {
  expect(['2', '×2', '1.5', '1,5', '1½', '3/2', '½', '.25'].map(readMultiplier)).toEqual([
    '2',
    '2',
    '3/2',
    '3/2',
    '3/2',
    '3/2',
    '1/2',
    '1/4',
  ]);
  expect(['', 'twice', '1/0', '-2', '100', '300/2'].filter(readMultiplier)).toEqual([]);
});

test('search ignores case and accents, reaches what is not on the sheet, and puts the recent first', async () => {
  const stage = await adventurer({ skills: { 'Worship (Érnalda)': 40, Scan: 50 } });
  const find = (typed, recent = []) => search(rollable(stage.world.sheet), typed, recent);
  expect(find('ERN')).toEqual(['Worship (Érnalda)']);
  expect(find('wors')).toEqual(['Worship (Érnalda)', 'Worship']);
  expect(find('fa ta')).toEqual(['Fast Talk']);
  expect(find('ear')).toEqual(['Earth', '2H Spear', 'Search']);
  expect(find('ear', ['Scan', 'Search'])).toEqual(['Search', 'Earth', '2H Spear']);
  expect(find(' ', ['Scan', 'Gone'])).toEqual(['Scan']);
});
