import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { describe } from '#games/rqg/describe.ts';
import type { Description } from '#games/rules.ts';
import type { Character } from '#games/table/character.ts';
import { decode } from '#import/decode.ts';
import { headedSkills, sheetOf, withListModifiers } from '#import/events.ts';
import { readCharacters, refuseLargeImport } from '#import/read.ts';

export const SHOW_USAGE = 'skein show FILE [--json] [--add-modifiers]';

interface Shown extends Description, Pick<Character, 'name' | 'game'> {
  /** What the reader should know, which is no part of the result. */
  readonly remarks: readonly string[];
}

function imported(text: string, addModifiers: boolean): Shown[] {
  return readCharacters(text).map((adventurer) => {
    const sheet = sheetOf(addModifiers ? withListModifiers(adventurer) : adventurer);
    const remarks = [...adventurer.assumed, ...adventurer.unread.map((each) => `Not understood: ${each}`)];
    if (headedSkills(adventurer).length > 0 && !addModifiers)
      remarks.unshift(
        'Some skills are listed under a category modifier. Their ratings are assumed to include it; if they do not, pass --add-modifiers.',
      );
    return { name: sheet.name, game: sheet.game, ...describe(sheet), remarks };
  });
}

async function textOf(file: string): Promise<string> {
  // npm runs a script in the package's folder, and says in INIT_CWD where the command was typed.
  const path = resolve((process.env.npm_lifecycle_event === 'skein' && process.env.INIT_CWD) || '', file);
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Error(`There is no file at ${path}.`);
  refuseLargeImport(found.size);
  return decode(await readFile(path));
}

/** A name from a file must not be able to drive the terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, ' ');

export async function show(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' }, 'add-modifiers': { type: 'boolean' } },
  });
  const [file, ...extra] = positionals;
  if (!file || extra.length > 0) throw new Error(`Usage: ${SHOW_USAGE}`);

  const shown = imported(await textOf(file), values['add-modifiers'] ?? false);
  for (const { name, remarks } of shown) for (const remark of remarks) console.error(printable(`${name}: ${remark}`));
  const data = shown.map(({ name, game, facts }) => ({ name, game, ...facts }));
  console.log(
    values.json ? JSON.stringify(data, null, 2) : printable(shown.map(({ text }) => text.trimEnd()).join('\n\n\n')),
  );
}
