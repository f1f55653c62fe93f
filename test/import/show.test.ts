import { expect, test } from 'vitest';
import { backUp } from '#backup/write.ts';
import { MemoryStore } from '#log/memory-store.ts';
import { createCharacter } from '#play/create.ts';
import { skeinShow } from '#test/support/command.ts';
import { openPhone } from '#test/support/phone.ts';
import { BLOCK } from './support.ts';

test('show prints only the result on stdout, and what it assumed on stderr', async () => {
  const { status, stdout, stderr } = await skeinShow('Éowa\nSTR 9 POW 12\nAge: 8\nAgility (+5%): Climb 50%', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject([
    { name: 'Éowa', game: 'rqg', characteristics: { STR: 9, POW: 12 }, runes: {}, passions: {}, skills: { Climb: 50 } },
  ]);
  expect(stderr).toMatch(/assumed to include it.*--add-modifiers/);
  expect(stderr).toContain('Not understood: Age: 8');
});

test('show gives pools, cults, spells, weapons and locations, and says what is in doubt', async () => {
  const table = 'Location D20 Armor/HP\nTail 01-06 2/4\nBody 07-14 3/9\nHead 15-20 1/5';
  const { stdout, stderr } = await skeinShow(`${BLOCK.replace('Earth 90', 'Eorth 90')}${table}`, '--json');
  const { hitPoints, magicPoints, cults, spells, weapons, locations } = JSON.parse(stdout)[0];
  expect({ hitPoints, magicPoints, cults, spells, weapons, locations }).toEqual({
    hitPoints: 15,
    magicPoints: 17,
    cults: { Ernalda: 4 },
    spells: ['Befuddle', 'Heal', 'Strength'],
    weapons: {
      'Battle Axe': { chance: 45, damage: '1D8+2', bonus: 'whole' },
      Sling: { chance: 35, damage: '1D8', bonus: 'none' },
    },
    locations: {
      Tail: { armour: 2, hitPoints: 4 },
      Body: { armour: 3, hitPoints: 9 },
      Head: { armour: 1, hitPoints: 5 },
    },
  });
  expect(stderr).toContain('In doubt: Skein knows no Rune called “Eorth”');
});

test('show reads a file that Notepad saved as Unicode', async () => {
  const { stdout } = await skeinShow(Buffer.from(`\uFEFF${BLOCK}`, 'utf16le'));
  expect(stdout).toMatch(/^Éowa Stonefield\n\nSTR 13 {2}CON 14/);
});

test('show names the cause, prints no character and exits with 1 when a file is cut off', async () => {
  expect(await skeinShow('{"name": "Éowa", "sys')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('cut off'),
  });
});

test.each([[[]], [['--json']]])(
  'show %j lets no control or direction character reach the terminal',
  async (options) => {
    const name = 'Evil\u202Eelif\u009B\u2066';
    const phone = await openPhone(new MemoryStore());
    await createCharacter(phone.library, { game: 'rqg', name });
    const { stdout } = await skeinShow((await backUp(phone.store)).parts[0], ...options);
    expect(stdout).not.toMatch(/[\u202E\u009B\u2066]/);
    expect(options.length > 0 ? JSON.parse(stdout)[0].name === name : stdout.startsWith('Evil elif')).toBe(true);
  },
);
