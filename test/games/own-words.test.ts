import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gamemasterOf, inOwnWords } from '#engine/gamemaster.ts';
import { say } from '#engine/message.ts';
import { PEOPLE } from '#engine/shared-table.ts';
import { game as tombpunk } from '#machines/tombpunk/game.ts';
import { RUNEQUEST_WORDS } from '#test/support/foreign-words.ts';

// The browser tests see only the screens that they visit. This covers every row, prompt and sentence.
test.each([
  ['tombpunk', /gamemaster['"`’ .]/i],
  ['fate', /chaos|narrator/i],
])('nothing in %s is in another game’s words', (game, foreign) => {
  const files = ['src/games', 'machines', 'src/ui/games'].flatMap((root) =>
    readdirSync(join(root, game), { recursive: true })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => join(root, game, name)),
  );
  expect(files.length).toBeGreaterThan(20);
  expect(
    files.filter((file) => [RUNEQUEST_WORDS, foreign].some((words) => words.test(readFileSync(file, 'utf8')))),
  ).toEqual([]);
});

const SHARED = ['backup', 'engine', 'games/common', 'packs/play', 'play', 'replay', 'sync', 'ui'];
const COMMENTS = /\/\*.*?\*\/|\/\/[^\n]*/gs;
/** The word in a sentence or a label, and not as a name in the code. */
const SPELLED_OUT = /\b(the|a|an|another|make) gamemaster\b|gamemaster’s|\?\? 'gamemaster'/i;

test('what the games share takes its word for the gamemaster from the game', () => {
  const files = SHARED.flatMap((root) =>
    readdirSync(join('src', root), { recursive: true }).map((name) => join('src', root, name)),
  ).filter((file) => /\.tsx?$/.test(file) && !file.startsWith('src/ui/games/'));
  const spelling = files.filter((file) => {
    const code = readFileSync(file, 'utf8').replace(COMMENTS, '');
    return SPELLED_OUT.test(code) || /['"`>]Gamemaster\b/.test(code);
  });
  // One gives the usual word, and the other's sentences are shown through `inOwnWords`.
  expect(spelling).toEqual(['src/engine/gamemaster.ts', 'src/sync/roster/hindrance.ts']);
});

test('a sentence from sync, and the name on a roll, are in the game’s word', () => {
  expect(inOwnWords(tombpunk, 'Ask the gamemaster to hand it to you.')).toBe('Ask the Narrator to hand it to you.');
  expect(say(PEOPLE.gamemaster(gamemasterOf(tombpunk)))).toBe('The Narrator');
  expect(say({ id: 'table.gamemaster' })).toBe('The gamemaster');
});
