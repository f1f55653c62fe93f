import { describe, expect, test } from 'vitest';
import { unlistedOpposites, withListModifiers } from '#games/rqg/import/derive.ts';
import { sheetOf } from '#games/rqg/import/events.ts';
import { readCharacters } from '#games/rqg/import/read.ts';
import { misread } from '#games/rqg/import/read-back.ts';
import { statBlock } from '#games/rqg/stat-block.ts';
import { BLOCK, imported } from './support.ts';

const SCORES = { STR: 13, CON: 14, SIZ: 12, DEX: 15, INT: 16, POW: 17, CHA: 11 };
const LINE = 'STR 13  CON 14  SIZ 12  DEX 15  INT 16  POW 17  CHA 11';

const EOWA = {
  name: 'Éowa Stonefield',
  characteristics: SCORES,
  runes: { Earth: 90, Fire: 30, Fertility: 75, Death: 25, Harmony: 60, Chaos: 8 },
  passions: { 'Love (Family)': 80, 'Loyalty (Black Rock Clan)': 65, 'Hate (Wolves, Raiders)': 70 },
  skills: {
    Dance: 55,
    Intimidate: 25,
    'Speak Own Language (Esrolian)': 60,
    'Worship (Ernalda)': 75,
    'First Aid': 65,
    'Move Quietly': 30,
    'Battle Axe': 45,
    Sling: 35,
  },
  cults: [{ name: 'Ernalda', rank: 'initiate', runePoints: 4 }],
  spells: [
    { name: 'Heal', magic: 'spirit', points: 3 },
    { name: 'Befuddle', magic: 'spirit', points: 2 },
    { name: 'Strength', magic: 'spirit', points: 2 },
  ],
  weapons: [
    { name: 'Battle Axe', skill: 'Battle Axe', damage: '1D8+2', addsBonus: true, hitPoints: 8 },
    { name: 'Sling', skill: 'Sling', damage: '1D8', addsBonus: false },
  ],
  unread: [],
};

const sameKeys = (found) => Object.fromEntries(Object.keys(EOWA).map((key) => [key, found[key]]));
const withLists = (lists: string) => imported(`Éowa\n${LINE}\n${lists}`);
const labels = /^([A-Z][A-Za-z ]+):/gm;

describe('one character reads the same', () => {
  test.each<[string, (text: string) => string]>([
    ['as printed', (text) => text],
    ['from Notepad', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['in capitals', (text) => text.toUpperCase()],
    ['in lower case', (text) => text.toLowerCase()],
    ['with non-breaking spaces', (text) => text.replaceAll(' ', '\u00A0')],
    ['with tabs', (text) => text.replace(/ {2,}|(?<=:) /g, '\t')],
    ['with single spaces', (text) => text.replace(/ +/g, ' ')],
    ['with double spaces', (text) => text.replaceAll(' ', '  ')],
    ['with semicolons', (text) => text.replace(/(?<=%|\)|3),/g, ';')],
    ['with spaces before % and colons', (text) => text.replace(/(?<=\d)%|:/g, ' $&')],
    ['with no % signs', (text) => text.replace(/(?<=\d)%/g, '')],
    ['with no colons', (text) => text.replaceAll(':', '')],
    ['with ratings in brackets', (text) => text.replace(/\d+%/g, '($&)')],
    ['with colons before ratings', (text) => text.replace(/ (\d+%)/g, ': $1')],
    ['with an entry on each line', (text) => text.replace(/%,\s/g, '%\n- ')],
    ['with a blank line after each', (text) => text.replaceAll('\n', '\n\n')],
    ['with decomposed accents and ligatures', (text) => text.normalize('NFD').replace('fi', 'ﬁ')],
    [
      'with words broken over lines',
      (text) =>
        text.replace('Intimidate', 'Intimi-\ndate').replace('Passions', 'Pas\u00AD\nsions').replace('Fire/', 'Fire/\n'),
    ],
    [
      'with labels and ratings wrapped',
      (text) =>
        text.replace('Rune Points', 'Rune\nPoints').replace('Dance 55', 'Dance\n55').replace('DEX 15', 'DEX\n15'),
    ],
    ['with its lists run together', (text) => text.replace(/\n(?=Hit|Rune|Spirit|Passions|Skills)/g, ' ')],
    [
      'from a Markdown blog',
      (text) =>
        `## ${text
          .replace(labels, '**$1:**')
          .replace(/[A-Z]{3}(?= \d)/g, '**$&**')
          .replace(/^(Weapon|Battle|Sling).*/gm, (row) => `| ${row.replace(/ {2,}|(?<=MR) /g, ' | ')} |`)
          .replace('Pts |', 'Pts |\n|---|---|---|---|---|')}`,
    ],
    ['under Markdown headings', (text) => `# ${text.replace(/^(Runes|Passions|Skills): /gm, '\n### $1\n\n')}`],
    ['from a forum', (text) => `[quote]${text.replace(labels, '[b]$1[/b]:')}[/quote]`],
    ['quoted in a reply', (text) => text.replace(/^/gm, '> ')],
    ['as HTML', (text) => `<p>${text.replace(labels, '<b>$1:</b>').replaceAll('\n', '<br>')}</p>`],
    [
      'with a cell on each line',
      (text) => text.replace(/^(Weapon|Battle|Sling).*/gm, (row) => row.replace(/ {2,}/g, '\n')),
    ],
  ])('%s', (_, retyped) => {
    expect(sameKeys(imported(retyped(BLOCK)))).toEqual(EOWA);
  });

  test('after we export it', () => {
    const sheet = sheetOf(imported(BLOCK.replace('Hit Points: 15', 'Hit Points: 9/20\nReputation: 12%')));
    expect(sameKeys(imported(statBlock(sheet)))).toEqual(EOWA);
    expect({ ...sheetOf(imported(statBlock(sheet))), notes: sheet.notes }).toEqual(sheet);
    expect(misread(sheet)).toEqual([]);
  });
});

test('an export names what it cannot carry', () => {
  const found = imported(BLOCK);
  const odd = { kind: 'passion', name: 'Gold, 5% of it', rating: 60 };
  expect(misread(sheetOf({ ...found, abilities: [...found.abilities, odd] }))).toEqual([odd.name]);
});

test.each([
  'CHA 11, POW 17, INT 16, DEX 15, SIZ 12, CON 14, STR 13',
  'Str: 13; Con: 14; Siz: 12; Dex: 15\nInt: 16; Pow: 17; Cha: 11',
  'STR13 CON14 SIZ12 DEX15 INT16 POW17 CHA11',
  'Strength 13\nConstitution 14\nSize 12\nDexterity 15\nIntelligence 16\nPower 17\nCharisma 11',
  'STR CON SIZ DEX INT POW CHA\n13 14 12 15 16 17 11',
  '| STR | CON | SIZ | INT | POW | DEX | CHA |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n| 13 | 14 | 12 | 16 | 17 | 15 | 11 |',
  'STR\tCON\tSIZ\tDEX\n13\t14\t12\t15\nINT\tPOW\tCHA\n16\t17\t11',
  'STR 3D6 13\nCON 3D6 14\nSIZ 2D6+6 12\nDEX 3D6 15\nINT 2D6+6 16\nPOW 3D6 17\nCHA 3D6 11',
  'STR 13 (65%) CON 14 (70%) SIZ 12 DEX 15 INT 16 POW 17 CHA 11',
  'STR 13  Move: 8\nCON 14  Hit Points: 15\nSIZ 12\nDEX 15  DEX SR: 2\nINT 16\nPOW 17\nCHA 11',
  'Characteristics: STR 13 / CON 14 / SIZ 12 / DEX 15 / INT 16 / POW 17 / CHA 11',
])('characteristics can be written %j', (written) => {
  expect(imported(`Éowa\n${written}\nSkills: Dance 55%`)).toMatchObject({
    name: 'Éowa',
    characteristics: SCORES,
    skills: { Dance: 55 },
  });
});

test('a spirit lacks what is dashed, and what is not given is still to be asked', () => {
  const found = readCharacters('Wisp\nSTR — SIZ - POW 15 CHA 9\nSpirit Combat: 70%')[0];
  expect(found.characteristics).toEqual({ STR: 0, SIZ: 0, POW: 15, CHA: 9 });
  expect(found.abilities).toMatchObject([{ name: 'Spirit Combat', rating: 70, category: 'magic' }]);
  expect(found.assumed).toEqual([expect.stringContaining('No CON, DEX and INT')]);
});

test('a list headed by its modifier is read as written, or with the modifier added', () => {
  const found = withLists(
    'Skills:\nAgility (+5%): Climb 50%, Tumble 20%\nStealth (–10%): Hide 30%\nMagic +10%: Meditate 15%\nKnowledge: Farm 40%',
  );
  expect(found.skills).toEqual({ Climb: 50, Tumble: 20, Hide: 30, Meditate: 15, Farm: 40 });
  expect(withListModifiers(found).abilities.map(({ rating }) => rating)).toEqual([55, 25, 20, 25, 40]);
  expect(found.abilities[1].category).toBe('agility');
});

test('skills, cults and spells are found behind the ways that books write them', () => {
  const found = imported(`Éowa\nInitiate of Vinga (Orlanth).\n${LINE}\nRune Spells: Lightning (var.)
Skills: Insight (Human) 30%, Speak Tradetalk 20%\nMelee Weapons (+10%): Club 40%`);
  expect(found).toMatchObject({
    cults: [{ name: 'Vinga' }],
    spells: [{ name: 'Lightning' }],
    abilities: [{ category: 'perception' }, { category: 'communication' }, { category: 'weapons', listedUnder: 10 }],
  });
});

test('a cult is the same one with or without its article', () => {
  const found = imported(`Éowa\nInitiate of the Seven Mothers\n${LINE}\nRune Points: 3 (Seven Mothers)`);
  expect(found.cults).toMatchObject([{ name: 'Seven Mothers', rank: 'initiate', runePoints: 3 }]);
});

test('the unlisted half of a pair is offered', () => {
  expect(unlistedOpposites(imported(BLOCK))).toEqual([{ kind: 'rune', name: 'Disorder', rating: 40 }]);
});

test.each([
  ['Skills: Climb 50.5%, Scan 40%', /Climb 50.5%/],
  ['Skills: Climb 50,5%, Scan 40%', /Climb 50,5%/],
  ['Skills: Climb 40+10%, Scan 40%', /Climb 40\+10%/],
  ['Skills: Climb -20%, Scan 40%', /Climb -20%/],
  ['Skills: Climb 5O%, Scan 40%', /Climb 5O%/],
  ['Skills: Climb 5000%, Scan 40%', /Climb 5000%/],
  ['Runes: Man/Beast 40%\nSkills: Scan 40%', /Man\/Beast 40%/],
  ['Skills: Climb, Scan 40%', /Climb/],
  ['Skills: Scan 40% (60% at night).', /Scan \(60% at night\)/],
  ['Skills: Scan 40%, Scan 45%', /Scan 45% \(listed twice/],
  ['Skills: Scan 40%.\nShe has a 20% chance to be home.', /She has a 20%/],
  ['Skills:\nTHE UPLAND MARSH 23\nScan 40%', /UPLAND MARSH 23/],
  ['Skills: Scan 40%\nHorse: STR 30, Kick 25%', /Horse: STR 30, Kick 25%/],
])('%j is reported, and not misread', (lists, report) => {
  const found = withLists(lists);
  expect(found.skills).toEqual({ Scan: 40 });
  expect(found.characteristics).toEqual(SCORES);
  expect(found.unread.join('\n')).toMatch(report);
});

test('ratings that come before their names are not given to the wrong ones', () => {
  expect(withLists('Skills:\n50% Climb\n40% Scan\n').skills).toEqual({ Climb: 50, Scan: 40 });
});

test('a weapon table is read by its columns, and a weapon list by its % signs', () => {
  expect(withLists('Weapon SR Attack% Damage\n1H Spear 6 70 1D6 + 1 + 1D4\nGrapple 8 40 Special\n')).toMatchObject({
    skills: { '1H Spear': 70, Grapple: 40 },
    weapons: [{ name: '1H Spear', damage: '1D6+1', addsBonus: true }],
  });
  expect(withLists('Weapons: Broadsword 75% (1D8+1+1D4), Dagger 50%.')).toMatchObject({
    skills: { Broadsword: 75, Dagger: 50 },
    weapons: [
      { name: 'Broadsword', damage: '1D8+1' },
      { name: 'Dagger', damage: '1D4+2' },
    ],
  });
});

test('several characters are kept apart, and a bound spirit is none of them', () => {
  const second =
    'Dorvan\nA herder.\nSTR 9 CON 9 SIZ 9 DEX 9 INT 9 POW 9 CHA 9\nSkills: Herd 60%\nAllied spirit:\nINT 12 POW 14\n';
  const [first, other, ...rest] = readCharacters(`${BLOCK}\n${second}`);
  expect([first.name, first.unread, other.name, rest]).toEqual(['Éowa Stonefield', [], 'Dorvan', []]);
  expect(other).toMatchObject({ characteristics: { POW: 9 }, abilities: [{ name: 'Herd' }], notes: 'A herder.' });
});

test.each([
  ['Here is my priestess:\n\nÉowa\nInitiate of Ernalda.', 'Éowa'],
  ['Éowa, Initiate of Ernalda', 'Éowa'],
  ['Session notes\nName: Éowa', 'Éowa'],
  ['<img src=x onerror=alert(1)>', '<img src=x onerror=alert(1)>'],
  ['[a](javascript:alert(1))', '[a](javascript:alert(1))'],
  ['Oda the Size of a House', 'Oda the Size of a House'],
])('the name in %j is found', (opening, name) => {
  expect(imported(`${opening}\n${LINE}`).name).toBe(name);
});

test.each([
  'DEX 15  IN',
  'Earth 90%,',
  'Fertility 7',
  'Loyalty (Black',
  'Skills:',
  'Intimi',
  'Battle Axe    4',
  'Sling         35   1D',
])('a block that stops at %j is refused as cut off', (end) => {
  expect(() => readCharacters(BLOCK.slice(0, BLOCK.indexOf(end) + end.length))).toThrow(/cut off/);
});

test('a table with a value missing, and another game’s block, are refused', () => {
  expect(() => readCharacters('Éowa\nSTR CON SIZ DEX\n13 14 12')).toThrow('3 values for 4 columns');
  expect(() => readCharacters('Orc\nSTR 16 DEX 12 CON 16 INT 7 WIS 11 CHA 10')).toThrow('another game');
});
