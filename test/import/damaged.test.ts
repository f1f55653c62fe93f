import { expect, test } from 'vitest';
import { BLOCK, imported } from './support.ts';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

test.each([
  ['spaces', oneLine(BLOCK)],
  ['its gaps kept', BLOCK.replaceAll('\n', ' ')],
])('a stat block on one line, with %s, gives the same character', (_, text) => {
  const found = imported(text);
  expect(found).toMatchObject({ name: 'Éowa Stonefield', unread: [], skills: { 'Battle Axe': 45, Sling: 35 } });
  expect(found.facts).toEqual(imported(BLOCK).facts);
});

test('a list after the weapons on that line is no weapon', () => {
  const found = imported(
    'Ulf STR 10 CON 10 SIZ 10 DEX 10 Weapon % Damage SR Pts 1H Spear 40 1D6+1 7 10 Skills: Scan 50%, Hide 30%.',
  );
  expect([found.weapons.map(({ name }) => name), found.skills.Scan, found.unread]).toEqual([['1H Spear'], 50, []]);
});

test('a mistyped characteristic is left out, and those after it are read', () => {
  const found = imported('Grog\nSTR 15 CON l2 SIZ 11 DEX 17\nSkills: Dodge 44%.');
  expect([found.characteristics, found.unread]).toEqual([{ STR: 15, SIZ: 11, DEX: 17 }, ['CON l2']]);
});

test('a single characteristic is named in the refusal', () => {
  expect(() => imported('Grog\nSTR 15\nSkills: Dodge 44%.')).toThrow('Only STR could be read');
});
