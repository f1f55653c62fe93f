import type { Library } from '#play/library.ts';
import { notebooksAt } from '#play/notebooks.ts';
import { Keyring, keyOf } from '#sync/roster/keyring.ts';

function tablesOf(library: Library, character: string): string[] {
  return [...library.character(character).state.tables].filter((table) => library.tables.has(table));
}

const withFights = (library: Library, threads: readonly string[]): string[] =>
  threads.flatMap((id) => [id, ...library.fightsAt(id).filter((fight) => library.fights.has(fight))]);

/** The threads that a character, or a table with all its characters, needs in order to open on an empty phone. */
export function threadsFor(library: Library, id: string): string[] {
  const characters = [...library.characters.values()].filter((each) => each.id === id || each.state.table === id);
  return withFights(library, [
    ...new Set([id, ...characters.flatMap((each) => [each.id, ...tablesOf(library, each.id)])]),
  ]);
}

/** Forgets a character, with the tables that only it has sat at and their notebooks. A shared table stays, or its place there would be lost. */
export async function forgetCharacter(library: Library, character: string): Promise<string[]> {
  const others = [...library.characters.values()].filter(({ id, state }) => id !== character && !state.isNotebook);
  const needed = new Set(others.flatMap(({ id }) => tablesOf(library, id)));
  const keys = await library.store.readKeys();
  const isShared = (table: string): boolean => keys.some(({ thread, kind }) => thread === table && kind === 'identity');
  const tables = tablesOf(library, character).filter((table) => !needed.has(table) && !isShared(table));
  const threads = withFights(library, [
    character,
    ...tables.flatMap((table) => [table, ...notebooksAt(library, table)]),
  ]);
  // Otherwise the next sync would bring it back.
  const home = new Keyring(keys).homeOf(character)?.table;
  if (home && isShared(home)) await library.merge([], [keyOf(home, 'forgotten', character)]);
  await library.forget(threads);
  return threads;
}
