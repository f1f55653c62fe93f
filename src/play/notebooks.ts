import type { CharacterEvent } from '#engine/character.ts';
import { COMMAND_FORM } from '#engine/command.ts';
import { PlayError } from '#engine/errors.ts';
import type { Values } from '#engine/field.ts';
import { gamemasterOf } from '#engine/gamemaster.ts';
import { isShared } from '#engine/shared-table.ts';
import { type NoteCommands, ownNotes, tableNotes } from '#games/common/note-commands.ts';
import { createCharacter } from './create.ts';
import type { Library } from './library.ts';
import type { OpenThreads } from './open-threads.ts';
import { playScript } from './script.ts';

// The gamemaster's notebook is a character's thread that nobody plays. So it is seated, sealed, synced to their other
// devices and passed to the next gamemaster just as their own characters are, and no player is ever owed its secret.

/** Whether this is the gamemaster's phone. A table that was never shared is run from this one. */
export function keepsSecrets(threads: OpenThreads, table: string): boolean {
  return !isShared(threads.tableOf(table).state) || threads.isGamemasterAt(table);
}

/** The gamemaster's notebooks on this phone, oldest first. Two of their devices can each begin one apart. */
export function notebooksAt(threads: OpenThreads, table: string): string[] {
  return [...threads.characters.values()]
    .filter(({ state }) => state.isNotebook && state.table === table)
    .sort((a, b) => a.began - b.began)
    .map(({ id }) => id);
}

/** The thread for what is the gamemaster's alone, which is begun when first needed. */
export async function openNotebook(library: Library, table: string): Promise<string> {
  const gamemaster = gamemasterOf(library.gameOf(table));
  if (!keepsSecrets(library, table)) throw new PlayError(`Only the ${gamemaster}’s phone can do that.`);
  const events: CharacterEvent[] = [{ type: 'character.became-notebook' }];
  const { game } = library.tableOf(table).state;
  return (
    notebooksAt(library, table).find((id) => !library.isHandedOver(id)) ??
    createCharacter(library, { game, table, name: `The ${gamemaster}’s notebook`, events })
  );
}

/** Begins a table at which nobody sits yet, and returns it. Its rules are started from the notebook until someone does. */
export async function beginTable(library: Library, game: string, tableName: string): Promise<string> {
  const name = `The ${gamemasterOf(await library.loader.loadGame(game))}’s notebook`;
  const events: CharacterEvent[] = [{ type: 'character.became-notebook' }];
  return library.tableOf(await createCharacter(library, { game, tableName, name, events })).id;
}

/** A table, and every thread at it that this phone can read. */
export function threadsAt(threads: OpenThreads, table: string): string[] {
  return [table, ...notebooksAt(threads, table), ...threads.seatedAt(table).map(({ id }) => id)];
}

export const noteCommandsFor = (threads: OpenThreads, thread: string): NoteCommands =>
  threads.tables.has(thread) ? tableNotes : ownNotes;

/** Writes a note from the values of `noteFields`, and returns its run. */
export function writeNote(library: Library, thread: string, { all }: Values): Promise<string> {
  return playScript(library, thread, noteCommandsFor(library, thread).write, {}, { prompt: COMMAND_FORM, values: all });
}
