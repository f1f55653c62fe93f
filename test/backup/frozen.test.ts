import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from '#backup/read.ts';
import { replayed } from '#backup/restore.ts';
import { games } from '#machines/registry.ts';

// These files stand for the backups that players keep. If one fails, mend the code: never rewrite the file.
// A new type of event gets a new backup, with its states in a file of the same name.

const fixtures = new URL('../fixtures/', import.meta.url);
const read = (path: string): string => readFileSync(new URL(path, fixtures), 'utf8');
const names = readdirSync(new URL('backups', fixtures)).map((file) => file.replace(/\.txt$/, ''));

/** Maps and Sets become arrays, in their order. */
const asJson = (state: unknown) =>
  JSON.parse(JSON.stringify(state, (_, value) => (value instanceof Map || value instanceof Set ? [...value] : value)));

test.each(names)('the frozen backup %s gives the states kept beside it', async (name) => {
  const { commits, fault } = await readBackup(read(`backups/${name}.txt`));
  const library = await replayed(commits, games);
  const expected = JSON.parse(read(`backup-states/${name}.json`));
  expect([fault, library.unreadThreads]).toEqual([undefined, 0]);
  expect(library.threads.map(({ id }) => id).sort()).toEqual(Object.keys(expected).sort());
  for (const { id, state, needsUpdate } of library.threads) {
    expect(needsUpdate).toBe(false);
    // A later version may add to a state, but not change what is there. Untouched starting lists are left out.
    expect(asJson(state)).toMatchObject(expected[id]);
  }
  for (const { id, state } of library.characters.values()) {
    const { text } = library.rulesOf(id).describe(state, library.tableOf(id).state);
    expect(text).toContain(state.name);
    expect(text).not.toMatch(/undefined|NaN|\[object/);
  }
});

test('every type of event is in some frozen backup', async () => {
  const backups = await Promise.all(names.map((name) => readBackup(read(`backups/${name}.txt`))));
  const commits = backups.flatMap((backup) => backup.commits);
  const frozen = new Set(commits.flatMap(({ text }) => JSON.parse(text).events.map(({ type }) => type)));
  for (const game of games) {
    const { character, table } = (await game.load()).rules;
    expect([...character.types, ...table.types].filter((type) => !frozen.has(type))).toEqual([]);
  }
});
