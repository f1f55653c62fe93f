import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { textOfFile } from '#backup/file.ts';
import { importedAll } from './support.ts';

// Each file stands for a layout that is seen on public sheets or in pastes from PDFs.

const folder = new URL('../fixtures/misread/', import.meta.url);
const whole = (chance, damage) => ({ chance, damage, bonus: 'whole' });
const half = (chance, damage) => ({ chance, damage, bonus: 'half' });
const ISSARIES = (runePoints) => [{ name: 'Issaries', rank: 'initiate', runePoints }];
const LURKER = { role: 'bestiary', skills: { Swim: 80 } };
const site = (armour, hitPoints) => ({ armour, hitPoints });

const READINGS = {
  '01': { skills: { Climb: 65, Dodge: 48, 'Spirit Combat': 55 }, unread: [] },
  '02': { skills: { 'Plant Lore': 35, Scan: 60 }, unread: ['Alchemy (00)', 'Swim'] },
  '03': { cults: ISSARIES(2), hitPoints: 13, unread: [], assumed: [] },
  '04': { spellNames: ['Glue', 'Lock'], passions: { Honor: 70 }, move: 'Ground 8' },
  '05': { runes: { Earth: 70, Water: 30 }, passions: { Honor: 65, 'Love (Family)': 80 } },
  '06': { passions: { 'Fear (Wolves)': 60, 'Love (Family)': 80 }, unread: ['since childhood'] },
  '07': { categories: { Scan: 'perception', Broadsword: 'weapons', Dagger: 'weapons' }, assumed: [] },
  '08': { runes: { Earth: 70, Truth: 80 } },
  '09': { cults: ISSARIES(4), unread: [] },
  10: { cults: ISSARIES(2), hitPoints: 13, unread: [] },
  11: {
    arms: {
      Broadsword: whole(80, '1D8+1'),
      'Medium Shield': whole(65, '1D4'),
      'Short Spear (1H)': whole(55, '1D6+1'),
      'Composite Bow': { chance: 60, damage: '1D8+1', bonus: 'none' },
    },
    unread: [],
  },
  12: {
    ...LURKER,
    characteristics: { STR: 17, CON: 11, SIZ: 17, DEX: 7, INT: 7, POW: 11, CHA: 4 },
    dice: { STR: '3D6+6', CON: '3D6', SIZ: '3D6+6', DEX: '2D6', INT: '2D6', POW: '3D6', CHA: '1D6' },
  },
  13: {
    ...LURKER,
    name: 'Bog Lurker',
    characteristics: { STR: 17, CON: 11, SIZ: 13, DEX: 7, INT: 13, POW: 11, CHA: 7 },
    hitPoints: 12,
    unread: [],
  },
  14: { name: 'Gate Guard', role: 'foe', hitPoints: 13, magicPoints: 9, arms: { Broadsword: whole(55, '1D8+1') } },
  15: { arms: { Javelin: half(50, '1D10'), Sling: half(45, '1D8') } },
  16: {
    skills: { Broadsword: 55, '1H Axe (Battle Axe)': 45 },
    arms: { Broadsword: whole(55, '1D8+1'), '1H Battle Axe': whole(45, '1D8+2') },
    unread: [],
    assumed: [],
  },
  17: { passions: { 'Loyalty (Miller´s Guild)': 60 } },
  18: { characteristics: { STR: 14, CON: 12, SIZ: 13, DEX: 11, INT: 14, POW: 13, CHA: 10 } },
  19: { magicPoints: 13, magic: { spent: 7 }, skills: { Climb: 50, 'Drive (Chariot)': 15, 'Ride (Horse)': 40 } },
  20: { names: ['Wenna', 'Orrin'] },
  21: { arms: { Javelin: half(50, '1D10') } },
  22: { arms: { Whip: { chance: 50, damage: '1D4', bonus: 'none' }, Dagger: whole(50, '1D4+2') } },
  23: { names: ['Orl', 'Sparky'], skills: { Scan: 50, Climb: 40 }, spellNames: [], magicPoints: 14 },
  24: { passions: { Honor: 70, 'Love (Family)': 60, 'Loyalty (Sartar)': 70, 'Hate (Trolls)': 60 } },
  25: {
    arms: { 'Battle Axe': whole(85, '1D8+2'), Bite: whole(50, '1D6') },
    skills: { 'Battle Axe': 85, Bite: 50, Scan: 50, Dodge: 40 },
  },
  26: {
    locations: {
      'Right Leg': site(3, 5),
      'Left Leg': site(3, 5),
      Abdomen: site(2, 5),
      Chest: site(4, 6),
      'Right Arm': site(0, 4),
      'Left Arm': site(0, 4),
      Head: site(5, 5),
    },
    cults: [
      { name: 'Orlanth Adventurous', rank: 'initiate', runePoints: 3 },
      { name: 'Issaries', rank: 'none', runePoints: 2 },
    ],
    spells: [
      { name: 'Heal', magic: 'spirit', points: 2 },
      { name: 'Bladesharp', magic: 'spirit', points: 3 },
    ],
    magicPoints: 13,
    stores: [{ name: 'Crystal', kind: 'crystal', points: 6 }],
    move: '8',
    skills: { Scan: 50, 'Darksense Scan': 20, 'Sacred Dance': 40 },
    doubts: [expect.stringContaining('“Darksense Scan” or “Sacred Dance”')],
    unread: [],
  },
};

const windows = (text: string) => text.replaceAll('\n', '\r\n');

describe.each<[string, (text: string) => BlobPart]>([
  ['as it is', (text) => text],
  ['with a byte-order mark and CRLF', (text) => `\uFEFF${windows(text)}`],
  ['as UTF-16', (text) => Buffer.from(`\uFEFF${windows(text)}`, 'utf16le')],
  ['with spaces after each line and no last newline', (text) => text.trimEnd().replaceAll('\n', '  \n')],
])('saved %s', (_, saved) => {
  test.each(readdirSync(folder))('%s', async (file) => {
    const text = await textOfFile(new Blob([saved(readFileSync(new URL(file, folder), 'utf8'))]), () => {});
    const all = importedAll(text);
    const [{ facts, ...found }] = all;
    const read = {
      ...facts,
      ...found,
      names: all.map(({ name }) => name),
      arms: facts.weapons,
      spellNames: facts.spells,
      categories: Object.fromEntries(found.abilities.map(({ name, category }) => [name, category])),
    };
    const right = { doubts: [], ...READINGS[file.slice(0, 2)] };
    expect(Object.fromEntries(Object.keys(right).map((key) => [key, read[key]]))).toEqual(right);
  });
});
