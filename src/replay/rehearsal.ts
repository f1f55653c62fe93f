import type { GameEntry } from '#engine/game.ts';
import type { Stored } from '#log/commit.ts';
import type { Key } from '#log/keys.ts';
import { MemoryStore } from '#log/memory-store.ts';
import { Library } from '#play/library.ts';

/** A history made in memory, ready for `Library.merge` to write in one transaction. */
export interface Rehearsed {
  readonly character: string;
  readonly commits: readonly Stored[];
  readonly keys: readonly Key[];
}

/** Plays on a library of its own that touches no disk. `play` returns the character that the story is about. */
export async function rehearse(
  games: readonly GameEntry[],
  play: (library: Library) => Promise<string>,
): Promise<Rehearsed> {
  const store = new MemoryStore();
  const character = await play(await Library.open(store, games));
  return { character, commits: store.commits, keys: await store.readKeys() };
}
