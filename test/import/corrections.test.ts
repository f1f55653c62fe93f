import { expect, test } from 'vitest';
import { describe } from '#games/rqg/describe.ts';
import { corrected, leavingOutAbility, replacingAbility } from '#games/rqg/import/corrections.ts';
import { unlistedOpposites } from '#games/rqg/import/derive.ts';
import { doubtsOn } from '#games/rqg/import/doubts.ts';
import { sheetOf } from '#games/rqg/import/events.ts';
import { readCharacters } from '#games/rqg/import/read.ts';
import { actor, BLOCK, item } from './support.ts';

const read = (text: string) => readCharacters(text)[0];
const factsOf = (found) => describe(sheetOf(found)).facts;
const scoring = (scores) => (found) => ({ ...found, characteristics: { ...found.characteristics, ...scores } });
const changing = (name: string, change) => (found) => {
  const old = found.abilities.find((each) => each.name === name);
  return replacingAbility(old, { ...old, ...change })(found);
};

test('a weapon follows its skill to a new name', () => {
  const found = corrected(read(BLOCK), [changing('Battle Axe', { name: '1H Axe' })]);
  expect(factsOf(found).weapons['Battle Axe'].chance).toBe(45);
});

test('mending SIZ finds the bonus in a printed damage, and counts it once', () => {
  const misread = read(BLOCK.replace('SIZ 12', 'SIZ 2'));
  expect(factsOf(misread).weapons['Battle Axe']).toMatchObject({ damage: '1D8+2+1D4', bonus: 'none' });
  expect(doubtsOn(misread).flatMap(({ about }) => about)).toEqual(['Hit points', 'Battle Axe']);
  const mended = corrected(misread, [scoring({ SIZ: 12 })]);
  expect(factsOf(mended).weapons['Battle Axe']).toMatchObject({ damage: '1D8+2', bonus: 'whole' });
  expect(doubtsOn(mended)).toEqual([]);
});

test('hit points, magic points and locations follow the characteristics that gave them', () => {
  const facts = factsOf(corrected(read(BLOCK), [scoring({ CON: 18, POW: 12 })]));
  expect(facts).toMatchObject({ hitPoints: 18, magicPoints: 12, locations: { Chest: { hitPoints: 7 } } });
});

test.each([
  [false, 18 * 2 + 10 + 15],
  [true, 18 * 2 + 10],
])('Dodge follows DEX, where being a creature is %s', (isCreature, total) => {
  const dodger = actor([item('skill', 'Dodge', { category: 'agility', gainedChance: 10 })], {
    attributes: { isCreature },
  });
  expect(factsOf(corrected(read(JSON.stringify(dodger)), [scoring({ DEX: 18 })])).skills.Dodge).toBe(total);
});

test('the other half of a pair stays out once it is left out', () => {
  expect(unlistedOpposites(corrected(read(BLOCK), [leavingOutAbility('Disorder')]))).toEqual([]);
});

test('a Rune’s opposite follows it', () => {
  expect(factsOf(corrected(read(BLOCK), [changing('Fertility', { rating: 80 })])).runes.Death).toBe(20);
});
