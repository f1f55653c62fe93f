import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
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
