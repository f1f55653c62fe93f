import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from '#backup/read.ts';
import { replayed } from '#backup/restore.ts';
import { games } from '#machines/registry.ts';
import { Runner } from '#play/runner.ts';
import { sentencesOf } from '#play/story.ts';

// These files stand for the backups that players keep. If one fails, mend the code: never rewrite the file.
// A new type of event gets a new backup, with what it shows in a file of the same name.

const fixtures = new URL('../fixtures/', import.meta.url);
const read = (path: string): string => readFileSync(new URL(path, fixtures), 'utf8');
const names = readdirSync(new URL('backups', fixtures)).map((file) => file.replace(/\.txt$/, ''));

function asSeen(library, id: string): string {
  const { game, sheet, table } = library.worldOf(id);
  const parked = new Runner(library).parked(id).map(({ title, status }) => `Parked: ${title} (${status})`);
  const at = `At ${table.name}: ${game.calendar.format(table.day)}, scene ${table.scene}, game session ${table.session}`;
  return [game.describe(sheet, table).text.trimEnd(), at, ...parked].join('\n');
}

test.each(names)('the frozen backup %s shows the sheets kept beside it', async (name) => {
  const { commits, fault } = await readBackup(read(`backups/${name}.txt`));
  const library = await replayed(commits, games);
  expect([fault, library.unreadThreads, library.threads.filter(({ needsUpdate }) => needsUpdate)]).toEqual([
    undefined,
    0,
    [],
  ]);
  const sheets = [...library.characters.values()].flatMap(({ id, state }) =>
    state.isNotebook ? [] : asSeen(library, id),
  );
  await expect(`${sheets.join('\n\n----\n\n')}\n`).toMatchFileSnapshot(`../fixtures/backups-as-seen/${name}.txt`);
  const told = library.threads.flatMap(({ entries }) => entries).flatMap((entry) => sentencesOf(library, entry));
  expect(told.filter((sentence) => /undefined|NaN|\[object/.test(sentence))).toEqual([]);
});

test('every type of event is in some frozen backup', async () => {
  const backups = await Promise.all(names.map((name) => readBackup(read(`backups/${name}.txt`))));
  const commits = backups.flatMap((backup) => backup.commits);
  const frozen = new Set(commits.flatMap(({ text }) => JSON.parse(text).events.map(({ type }) => type)));
  for (const game of games) {
    const { character, table } = (await game.load()).game;
    expect([...character.types, ...table.types].filter((type) => !frozen.has(type))).toEqual([]);
  }
});

test('a run that the first release left waiting takes up the answer that its defender had sent', async () => {
  const { commits } = await readBackup(read('backups/parked-across-phones.txt'));
  const library = await replayed(commits, games);
  const runner = new Runner(library);
  const [attacker] = [...library.characters.values()].filter(({ state }) => state.name === 'Vasara');
  const run = await runner.takeRemoteAnswers(runner.parked(attacker.id).at(-1).ticket);
  expect(run.steps.flatMap((entry) => sentencesOf(library, entry))).toContain('The attacker’s WILL prevails.');
});
