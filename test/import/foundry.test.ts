import { expect, test } from 'vitest';
import { dueOn } from '#games/rqg/chaos/due.ts';
import { sheetOf } from '#games/rqg/import/events.ts';
import { readCharacters } from '#games/rqg/import/read.ts';
import { statBlock } from '#games/rqg/stat-block.ts';
import { openPhone } from '#test/support/phone.ts';
import { actor, bringIn, imported, item } from './support.ts';

const skill = (skillName: string, category: string, baseChance, gainedChance, more = {}, rqid?: string) =>
  item('skill', skillName, { skillName, category, baseChance, gainedChance, ...more }, rqid);

test('a Total is base, experience and the category modifier', () => {
  const { skills } = imported(
    actor([
      skill('Fast Talk', 'communication', 5, 58),
      skill('Worship', 'magic', 5, 20, { specialization: 'Ernalda' }),
      skill('Dodge', 'agility', 0, 10),
      skill('Jump', 'agility', 0, null),
      skill('Meditate', 'magic', 0, 0),
      skill('Bite', 'naturalWeapons', '25', []),
      skill('Juggle', 'otherSkills', 5, 30),
    ]),
  );
  expect(skills).toEqual({
    'Fast Talk': 78,
    'Worship (Ernalda)': 40,
    Dodge: 48,
    Jump: 52,
    Meditate: 0,
    Bite: 40,
    Juggle: 35,
  });
});

test('a creature has no modifier, and may lack characteristics', () => {
  const characteristics = {
    strength: { value: '' },
    size: { value: null },
    dexterity: { value: 20 },
    power: { value: 21 },
  };
  const found = imported(
    actor([skill('Dodge', 'agility', 0, 5), skill('Spirit Combat', 'magic', 20, 50)], {
      characteristics,
      attributes: { isCreature: true },
    }),
  );
  expect(found.skills).toEqual({ Dodge: 45, 'Spirit Combat': 70 });
  expect(found.characteristics).toEqual({ DEX: 20, POW: 21 });
});

test('an old file has its fields under data, and a learned chance that includes the base', () => {
  const old = (name: string, data: object) => ({ name, type: 'skill', data });
  const found = imported({
    name: 'Old',
    data: actor().system,
    items: [
      old('Boat - agility', { category: 'agility', baseChance: 5, learnedChance: 30 }),
      old('Dodge - agility', { category: 'agility', baseChance: 0, learnedChance: 40 }),
      old('Craft (...) - manipulation', {
        skillName: 'Craft',
        specialization: '...',
        category: 'manipulation',
        baseChance: 10,
        learnedChance: 0,
      }),
      old('Customs, own (...) - knowledge', { skillName: 'Customs, own', category: 'knowledge', baseChance: 25 }),
      { name: 'Fire (element)', type: 'rune', data: { chance: 60, hasExperience: [] } },
    ],
  });
  expect(found.skills).toEqual({ Boat: 40, Dodge: 50, Craft: 25, 'Customs (own)': 35 });
  expect(found.abilities.at(-1)).toEqual({ kind: 'rune', name: 'Fire', rating: 60, checked: false });
});

test('translated names are resolved through their ids, and a player’s own are kept', () => {
  const found = imported(
    actor([
      skill('Esquive', 'agility', 0, 10, {}, 'dodge'),
      skill('Vénération', 'magic', 5, 20, { specialization: 'Ernalda' }, 'worship-ernalda'),
      skill('Crêpes', 'otherSkills', 5, 5),
      skill('Battle Cry', 'otherSkills', 5, 5, {}, 'battle-cry'),
      item('rune', 'Kaos (form)', { rune: 'Kaos', chance: 12 }, 'chaos-form'),
      item('rune', 'Feu/Ciel (élément)', { rune: 'Feu/Ciel', chance: 40 }, 'fire-sky-element'),
      item('passion', 'Loyauté (Sartar)', { passion: 'Loyauté', subject: 'Sartar', chance: 70 }, 'loyalty'),
    ]),
  );
  expect(found.skills).toEqual({ Dodge: 48, 'Worship (Ernalda)': 40, Crêpes: 10, 'Battle Cry': 10 });
  expect([found.runes, found.passions]).toEqual([{ Chaos: 12, Fire: 40 }, { 'Loyalty (Sartar)': 70 }]);
});

const EQUIPPED = actor(
  [
    skill('Javelin', 'missileWeapons', 10, 30, { hasExperience: true }, 'javelin'),
    item('weapon', 'Old spear', {
      gmNotes: 'cursed',
      usage: {
        oneHand: { damage: '1d6+1', skillRqidLink: { rqid: 'i.skill.javelin' } },
        twoHand: { damage: '', skillRqidLink: null },
        missile: { damage: '1d10', skillRqidLink: { rqid: 'i.skill.javelin' } },
      },
    }),
    item('cult', 'Orlanth Rex (Orlanth)', {
      deity: 'Orlanth',
      joinedCults: [{ rank: 'initiate' }, { rank: 'runeLord' }],
      runePoints: { value: 2, max: 5 },
    }),
    item('spiritMagic', 'Heal', { points: 2 }),
    item('gear', 'Rope', {}),
  ],
  {
    attributes: { hitPoints: { value: 7 } },
    background: {
      reputation: 15,
      biography:
        '<p>Left <b>home</b> &amp; kin.<img src=x onerror=alert(1)></p><script>steal()</script><section class="secret"><p>cursed</p></section>',
    },
  },
);

test('cults, weapons, spells, wounds and checks come too, and notes come as plain text', () => {
  const found = imported(EQUIPPED);
  expect(found).toMatchObject({
    cults: [{ name: 'Orlanth', rank: 'lord', runePoints: 5, spent: 3 }],
    weapons: [
      {
        name: 'Old spear',
        skill: 'Javelin',
        damage: '1D6+1',
        addsBonus: true,
        more: [{ damage: '1D10', grip: 'thrown' }],
      },
    ],
    spells: [{ name: 'Heal', magic: 'spirit', points: 2 }],
    reputation: 15,
    notes: 'Left home & kin.',
    gear: [{ name: 'Rope', count: 1 }],
    unread: [],
  });
  expect(JSON.stringify(found)).not.toContain('cursed');
  expect(sheetOf(found).checks).toEqual(new Set(['Javelin']));
  expect(statBlock(sheetOf(found))).toContain('Hit Points: 7/13');
});

test('its stat block reads back the same', () => {
  const written = statBlock(sheetOf(imported(EQUIPPED)));
  expect(statBlock(sheetOf(imported(written)))).toBe(written);
});

test('an item that cannot be read is named, with its field', () => {
  const found = imported(actor([skill('Climb', 'agility', 40, 'lots'), null]));
  expect(found.skills).toEqual({});
  expect(found.unread).toEqual([expect.stringMatching(/^Climb.*gainedChance/), expect.stringMatching(/^Item 2/)]);
});

test.each([
  ['', 'empty'],
  ['%PDF-1.7', 'a PDF'],
  ['\u0089PNG\0\0', 'not a text file'],
  ['Ren\uFFFD\nSTR 10 CON 10', 'not UTF-8'],
  ['A shopping list', 'no characteristics'],
  ['{"name":"Orc","system":{"abilities":{}}}', 'not an actor'],
  ['[]', 'not an actor'],
  [JSON.stringify(actor()).slice(0, -20), 'cut off'],
  [JSON.stringify([actor(), 7]), 'not an actor'],
  [JSON.stringify(actor([], { characteristics: { power: { value: '3d6' } } })), 'characteristics.power'],
])('%j is refused: %s', (text, cause) => {
  expect(() => readCharacters(text)).toThrow(cause);
});

test('a text past the limit is refused unread', () => {
  expect(() => readCharacters(' '.repeat(20_000_001))).toThrow('20 MB');
});

test('Chaos that a character comes with corrupts at once or leaves a tie due, and owes no POW test', async () => {
  const { library } = await openPhone();
  const rune = (name: string, chance: number) => item('rune', name, { chance });
  const plain = await bringIn(library, imported(actor([rune('Chaos', 55), rune('Air', 80)])));
  expect(library.character(plain).state.wasCorrupted).toEqual(new Set(['Air']));
  expect(dueOn(library.character(plain).state, library.tableOf(plain).state)).toEqual([]);

  const tied = await bringIn(library, imported(actor([rune('Chaos', 10), rune('Air', 80), rune('Moon', 80)])));
  expect(dueOn(library.character(tied).state, library.tableOf(tied).state)).toEqual([
    { kind: 'tie', tied: ['Air', 'Moon'] },
  ]);
});
