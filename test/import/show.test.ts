import { expect, test } from 'vitest';
import { backUp } from '#backup/write.ts';
import { MemoryStore } from '#log/memory-store.ts';
import { createCharacter } from '#play/create.ts';
import { skeinShow } from '#test/support/command.ts';
import { openPhone } from '#test/support/phone.ts';
import { BLOCK } from './support.ts';

test('show prints only the result on stdout, and what it assumed on stderr', async () => {
  const { status, stdout, stderr } = await skeinShow('Éowa\nSTR 9 POW 12\nMove: 8\nAgility (+5%): Climb 50%', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual([
    { name: 'Éowa', game: 'rqg', characteristics: { STR: 9, POW: 12 }, runes: {}, passions: {}, skills: { Climb: 50 } },
  ]);
  expect(stderr).toMatch(/assumed to include it.*--add-modifiers/);
  expect(stderr).toContain('Not understood: Move: 8');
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
