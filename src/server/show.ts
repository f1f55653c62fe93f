import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { textOfFile } from '#backup/file.ts';
import { isBackup, readBackup, UPDATE_FIRST } from '#backup/read.ts';
import { isFromNewer, replayed } from '#backup/restore.ts';
import type { Character } from '#engine/character.ts';
import type { Description } from '#engine/game.ts';
import { counted } from '#engine/words.ts';
import { describe } from '#games/rqg/describe.ts';
import { headedSkills, withListModifiers } from '#games/rqg/import/derive.ts';
import { doubtsOn } from '#games/rqg/import/doubts.ts';
import { sheetOf } from '#games/rqg/import/events.ts';
import { readCharacters, refuseLargeImport } from '#games/rqg/import/read.ts';
import { games } from '#machines/registry.ts';
import { printable, printableJson } from './terminal/printable.ts';
import { typedPath } from './terminal/typed-path.ts';

export const SHOW_USAGE = 'skein show FILE [--json] [--at N] [--add-modifiers]';

type Shown = Description & Pick<Character, 'name' | 'game'>;

/** What the reader should know, which is no part of the result. */
const remark = (text: string): void => console.error(printable(text));

function imported(text: string, addModifiers = false): Shown[] {
  return readCharacters(text).map((adventurer) => {
    const { name, assumed, unread } = adventurer;
    if (headedSkills(adventurer).length > 0 && !addModifiers)
      remark(
        `${name}: Some skills are listed under a category modifier. Their ratings are assumed to include it; if they do not, pass --add-modifiers.`,
      );
    for (const { text } of doubtsOn(adventurer)) remark(`${name}: In doubt: ${text}`);
    for (const each of assumed) remark(`${name}: ${each}`);
    for (const each of unread) remark(`${name}: Not understood: ${each}`);
    return { name, game: 'rqg', ...describe(sheetOf(addModifiers ? withListModifiers(adventurer) : adventurer)) };
  });
}

async function restored(text: string, at?: number): Promise<Shown[]> {
  const contents = await readBackup(text);
  const { commits, fault, unreadable, part } = contents;
  if (fault) throw new Error(`${fault} The app can restore the ${counted(commits.length, 'whole commit')} in it.`);
  if (part) remark(`This is part ${part.number} of ${part.of} of a backup, so its characters may be incomplete.`);
  const whole = await replayed(commits, games);
  if (isFromNewer(whole, contents)) throw new Error(UPDATE_FIRST);
  if (unreadable > 0) remark(`The phone that made this backup had ${counted(unreadable, 'damaged record')}.`);
  if (at !== undefined && at > commits.length) remark(`The backup has only ${counted(commits.length, 'commit')}.`);

  const library = at === undefined ? whole : await replayed(commits.slice(0, at), games);
  const characters = [...library.characters.values()].filter(({ state }) => !state.isNotebook);
  if (characters.length === 0) remark('There is no character yet at that point.');
  return characters.map(({ id, state }) => {
    const game = library.gameOf(id);
    return {
      name: state.name,
      game: state.game,
      ...game.describe(state, library.tables.get(state.table)?.state ?? game.table.initial),
    };
  });
}

async function textOf(file: string): Promise<string> {
  const path = typedPath(file);
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Error(`There is no file at ${path}.`);
  return textOfFile(await openAsBlob(path), refuseLargeImport);
}

export async function show(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' }, at: { type: 'string' }, 'add-modifiers': { type: 'boolean' } },
  });
  const [file, ...extra] = positionals;
  if (!file || extra.length > 0) throw new Error(`Usage: ${SHOW_USAGE}`);
  if (values.at !== undefined && !/^\d+$/.test(values.at))
    throw new Error('--at takes a number of commits, such as 12.');
  const at = values.at === undefined ? undefined : Number(values.at);

  const text = await textOf(file);
  if (at !== undefined && !isBackup(text)) throw new Error('--at needs a Skein backup, and that file is not one.');
  const shown = isBackup(text) ? await restored(text, at) : imported(text, values['add-modifiers']);
  const data = shown.map(({ name, game, facts }) => ({ name, game, ...facts }));
  const sheets = shown.map(({ text }) => printable(text.trimEnd()));
  console.log(values.json ? printableJson(data) : sheets.join('\n\n\n'));
}
