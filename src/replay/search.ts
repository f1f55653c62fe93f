import { say } from '#engine/message.ts';
import { plain } from '#engine/words.ts';
import type { Library } from '#play/library.ts';
import { type Episode, episodesOf, isKind, matcher } from './episodes.ts';
import { type KeptNote, notesOf } from './notes.ts';

/** One thing that a search found, in a character's thread, a table's or the gamemaster's notebook. */
export type Hit = { readonly thread: string } & (
  | { readonly kind: 'note'; readonly note: KeptNote }
  | { readonly kind: 'scene'; readonly scene: number; readonly name: string }
  | { readonly kind: 'sheet'; readonly line: string }
  | { readonly kind: 'episode'; readonly episode: Episode }
);

/** Every thread on this phone that can be shown, with those at one table first. */
export function searchable(library: Library, table: string): string[] {
  const seatOf = (id: string): string =>
    library.characters.get(id)?.state.table ?? library.fights.get(id)?.state.at ?? id;
  return library.threads
    .map(({ id }) => id)
    .filter((id) => library.tables.has(seatOf(id)))
    .sort((a, b) => Number(seatOf(b) === table) - Number(seatOf(a) === table));
}

function standingHits(library: Library, thread: string, matches: (text: string) => boolean): Hit[] {
  const { game, sheet, table } = library.worldOf(thread);
  const scenes = sheet ? [] : [...table.sceneNames];
  const lines = sheet && !sheet.isNotebook ? game.describe(sheet, table).text.split('\n') : [];
  return [
    ...notesOf(library, thread)
      .filter(({ text, outcome }) => matches(`${say(text)} ${say(outcome)}`))
      .map((note): Hit => ({ kind: 'note', thread, note }))
      .reverse(),
    ...scenes.filter(([, name]) => matches(name)).map(([scene, name]): Hit => ({ kind: 'scene', thread, scene, name })),
    ...lines.filter(matches).map((line): Hit => ({ kind: 'sheet', thread, line })),
  ];
}

/**
 * Finds what has all these words, in any order, case or accent: notes, scenes and sheets as they now read, and then
 * each history from its end. It yields nothing for a miss, so that a long search can give way to the screen.
 */
export function* search(library: Library, threads: readonly string[], typed: string): Generator<Hit | undefined> {
  const words = plain(typed).split(' ').filter(Boolean);
  if (words.length === 0) return;
  const matches = (text: string): boolean => words.every((word) => plain(text).includes(word));
  for (const thread of threads.filter((id) => !library.fights.has(id))) yield* standingHits(library, thread, matches);
  for (const id of threads) {
    const [thread, passes] = [library.thread(id), matcher(library, id, typed)];
    for (const episode of episodesOf(thread).reverse()) {
      const isNotebooks = isKind(thread, episode, 'note') || isKind(thread, episode, 'naming');
      const isFound = !isNotebooks && episode.some((entry) => !thread.struck(entry)) && passes(episode);
      yield isFound ? { kind: 'episode', thread: id, episode } : undefined;
    }
  }
}
