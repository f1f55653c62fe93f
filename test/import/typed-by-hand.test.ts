import { expect, test } from 'vitest';
import { doubtsOn } from '#games/rqg/import/doubts.ts';
import { imported } from './support.ts';

// Blocks as people type them into a chat. The damage bonus is +1D4, and hit and magic points are 13.
const SCORES = 'STR 14 CON 12 SIZ 13 DEX 11 INT 14 POW 13 CHA 10';
const vostor = (lines: string, opening = 'Vostor') => imported(`${opening}\n${SCORES}\n${lines}\n`);
const armourOf = ({ body }) => body.map(({ armour }) => armour);

test.each(['elsewhere', 'on the rest', 'on the rest of the body', 'on all other locations', 'everywhere else'])(
  'armour %s is on the locations that are not named',
  (where) => {
    const found = vostor(`Armour: 6 pt plate on head and chest, 3 pt leather ${where}`);
    expect([armourOf(found), found.doubts]).toEqual([[3, 3, 3, 6, 3, 3, 6], []]);
  },
);

test('armour that adds layers is in doubt until it is corrected', () => {
  const found = vostor('Armour: 4 pt helm, 1 pt padding');
  expect(armourOf(found)).toEqual([1, 1, 1, 1, 1, 1, 5]);
  expect(doubtsOn(found)).toEqual([{ about: ['Head'], text: 'Head has 5 armour, by adding layers of 4 + 1.' }]);
  expect(doubtsOn({ ...found, body: found.body.map((location) => ({ ...location, armour: 4 })) })).toEqual([]);
});

test('armour with an exception is not put on the exception', () => {
  const found = vostor('Armour: 3 pt leather except head');
  expect([armourOf(found), found.unread]).toEqual([[0, 0, 0, 0, 0, 0, 0], ['Armor: 3 pt leather except head']]);
});

test.each(['(5 RP)', '[5 RP]', '(Orlanth, 5 Rune points)'])('Rune spells %s gives the cult its points', (aside) => {
  expect(vostor(`Rune spells ${aside}: Shield, Lightning`, 'Vostor, Wind Lord of Orlanth')).toMatchObject({
    cults: [{ name: 'Orlanth', rank: 'lord', runePoints: 5 }],
    spells: [{ name: 'Shield' }, { name: 'Lightning' }],
    unread: [],
  });
});

test.each([
  ['Rune spells (5 RP)', 'Shield'],
  ['Rune spells (5 RP)', 'Shield\nCults: Orlanth (3 RP)'],
  ['Rune spells (5 RP)', 'Shield\nCults: Orlanth, Issaries'],
  ['Spirit Magic (6 points)', 'Heal 2'],
  ['Skills (+10%)', 'Scan 50%'],
  ['Attacks (2 a round)', 'Dagger 50% 1D4+2+1D4'],
  ['Hit Points (wounded)', '13'],
  ['Armour (when ready)', '3'],
])('the bracket of %j over %j is shown as not understood', (heading, body) => {
  expect(vostor(`${heading}: ${body}`).unread).toEqual([heading]);
});

const table = (cell: string) =>
  `| STR | CON | SIZ | DEX | INT | POW | CHA |\n|---|---|---|---|---|---|---|\n| 12 | 13 | 9 | 14 | ${cell} | 18 | 10 |`;

test.each([
  [table('16 (18)'), '16 (18)'],
  [table('16/18'), '16/18'],
  [table('16 (18 with the crown)'), '16 (18 with the crown)'],
  ['STR 12 CON 13 SIZ 9 DEX 14 INT 16 (18) POW 18 CHA 10', '16 (18)'],
])('a characteristic with two values in %j is the first, in doubt', (scores, cell) => {
  const found = imported(`Vostor\n${scores}\n`);
  expect(found.characteristics).toEqual({ STR: 12, CON: 13, SIZ: 9, DEX: 14, INT: 16, POW: 18, CHA: 10 });
  expect(doubtsOn(found)).toEqual([{ about: ['INT'], text: `INT is written as ${cell}, and is taken to be 16.` }]);
  expect(doubtsOn({ ...found, characteristics: { ...found.characteristics, INT: 18 } })).toEqual([]);
});

test.each(['HP 16 / MP 15 / DB +1d4 / Move 8', 'Move 8 · DB: +1D4 · MP 15 · HP 16', 'HP 16/MP 15/DB +1d4/Move 8'])(
  'all of %j is read',
  (line) => {
    const facts = { hitPoints: 16, magicPoints: 15 };
    expect(vostor(line)).toMatchObject({ facts, move: '8', unread: [], assumed: [] });
  },
);

test('the hit points after a strike rank are the weapon’s', () => {
  expect(vostor('Attacks: Broadsword 55% 1D8+1+1D4, SR 7, HP 10')).toMatchObject({
    facts: { hitPoints: 13 },
    weapons: [{ hitPoints: 10 }],
  });
});

test.each(['80% Death, 65% Truth', '80% Death / 65% Truth.', '\n80% Death\n65% Truth'])('Runes: %j is read', (list) => {
  const { runes, unread } = vostor(`Runes: ${list}`);
  expect([runes, unread]).toEqual([{ Death: 80, Truth: 65 }, []]);
});

test.each([
  'Initiate of Orlanth\nRune Points: 2/4',
  'Rune Points: 2/4\nInitiate of Orlanth',
  'Rune Points: 2/4\nSpirit Magic: Heal 2, Mobility\nInitiate of Orlanth.',
  'Runes: 80% Death, 65% Truth\nRune Points: 2/4\nSkills: Scan 50%\n\nInitiate of Orlanth',
])('the cult below the numbers in %j has its points', (lines) => {
  const cults = [{ name: 'Orlanth', rank: 'initiate', runePoints: 4, spent: 2 }];
  expect(vostor(lines)).toMatchObject({ cults, unread: [], doubts: [] });
});

test('a membership under another heading is not taken for the character’s', () => {
  expect(vostor('Enemies:\nPriest of Yelm').cults).toEqual([]);
});

test.each([
  ['Mobility', 'Hope that helps!'],
  ['Mobility', 'Cheers'],
  ['Detect Enemies', 'Hope that helps'],
  ['Detect Enemies', 'Thanks, all!'],
])('a last spell %s is kept apart from %j', (spell, chat) => {
  const spells = [{ name: 'Heal' }, { name: spell }];
  expect(vostor(`Spirit Magic: Heal 2, ${spell}\n${chat}`)).toMatchObject({ spells, unread: [chat] });
});

test('a last piece of gear is kept apart from a farewell', () => {
  const gear = [{ name: 'Rope' }, { name: 'Torch' }];
  expect(vostor('Gear: Rope, Torch\nHope that helps!')).toMatchObject({ gear, unread: ['Hope that helps!'] });
});

test.each(['Attacks:\nBroadsword 80% 1D8+1+1D4\nMedium shield 70%', 'Attacks: Medium shield 70%'])(
  'a common weapon’s name fills it in, in %j',
  (lines) => {
    const { facts, assumed } = vostor(lines);
    expect(Object.values(facts.weapons)).toContainEqual({ chance: 70, damage: '1D4', bonus: 'whole' });
    expect(assumed).toEqual([expect.stringMatching(/^Medium shield has no dice, so it is given the usual 1D4/i)]);
  },
);

test('printed dice come before the usual ones, and a list of skills brings no weapon', () => {
  const found = vostor('Attacks: Dagger 50%\nMelee skills: Kopis 30%\nWeapon % Damage\nDagger 50 1D6+1D4');
  expect(found).toMatchObject({ weapons: [{ name: 'Dagger', damage: '1D6' }], assumed: [] });
});

test('a type of damage that nothing gives is listed as assumed', () => {
  const { assumed } = vostor('Attacks:\nBite 50% 1D8+1D4\nTail Lash 40% 1D6+1D4\nClaw 30% 1D6+1D4 slash');
  expect(assumed).toEqual(['No type of damage is given for Bite and Tail Lash, so it is taken to be slashing.']);
});
