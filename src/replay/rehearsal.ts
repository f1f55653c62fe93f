import type { Game } from '#games/registry.ts';
import { type Draft, type Head, type Stored, stamp } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import { type Key, newSecret } from '#log/keys.ts';
import type { Store } from '#log/store.ts';
import { Library } from '#play/library.ts';

/** A history made in memory, ready for `Library.merge` to write in one transaction. */
export interface Rehearsed {
  readonly character: string;
  readonly commits: readonly Stored[];
  readonly keys: readonly Key[];
}

/** Any time safely in the past will do, so that real play follows the rehearsal. */
const OPENING_NIGHT = Date.UTC(2025, 0, 1);
const SECOND = 1000;

const onlyAppends = (): Promise<never> => Promise.reject(new TypeError('A rehearsal only appends.'));

/** Plays on a library of its own that touches no disk. `play` returns the character that the story is about. */
export async function rehearse(
  games: readonly Game[],
  play: (library: Library) => Promise<string>,
): Promise<Rehearsed> {
  const commits: Stored[] = [];
  const heads = new Map<string, Head>();
  function append(draft: Draft): Stored {
    const head = heads.get(draft.thread) ?? { writer: newId(), counter: 0, order: 0 };
    const stored = stamp(draft, head, OPENING_NIGHT + commits.length * SECOND);
    heads.set(draft.thread, { ...head, counter: head.counter + 1, order: stored.order });
    commits.push(stored);
    return stored;
  }
  const store: Store = {
    readAll: async () => [],
    read: async () => [],
    readKeys: async () => [],
    append: async (drafts) => drafts.map(append),
    merge: onlyAppends,
    forget: onlyAppends,
  };
  const character = await play(await Library.open(store, games));
  return { character, commits, keys: [...heads.keys()].map((thread) => newSecret(thread)) };
}
