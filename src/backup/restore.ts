import { isFightThread } from '#engine/fight.ts';
import type { GameEntry } from '#engine/game.ts';
import { type Stored, storedFrom } from '#log/commit.ts';
import type { Key } from '#log/keys.ts';
import { MemoryStore } from '#log/memory-store.ts';
import type { OnProgress } from '#log/pace.ts';
import type { Store } from '#log/store.ts';
import { Library } from '#play/library.ts';
import { Keyring } from '#sync/roster/keyring.ts';
import type { Contents } from './read.ts';

/** Replays some commits apart from any phone's own. */
export function replayed(
  commits: readonly Stored[],
  games: readonly GameEntry[],
  onProgress?: OnProgress,
): Promise<Library> {
  return Library.open(new MemoryStore(commits), games, { onProgress });
}

export interface Addition {
  readonly kind: 'character' | 'notebook' | 'table' | 'fight' | 'fragment';
  readonly name: string;
  /** Whether this phone lacks the thread altogether. */
  readonly isNew: boolean;
  readonly commits: number;
}

/** What restoring would add. It never removes or changes anything. */
export interface Plan {
  readonly additions: readonly Addition[];
  readonly keys: number;
  /** Some of it will stay read-only, or out of sight, until the app is updated. */
  readonly needsUpdate: boolean;
}

const nameOfKey = ({ thread, kind, generation, value }: Key): string => `${thread} ${kind} ${generation} ${value}`;

/** A whole file in which a thread cannot be replayed holds a game or a format that this version lacks. */
export function isFromNewer(backup: Library, { fault, unreadable, part }: Contents): boolean {
  return (
    backup.threads.some(({ needsUpdate }) => needsUpdate) ||
    (backup.unreadThreads > 0 && !fault && !unreadable && !part)
  );
}

async function countMissing(store: Store, thread: string, commits: ReadonlyMap<string, string>): Promise<number> {
  const held = await store.read(thread);
  return (
    commits.size -
    held.filter(({ id, text }) => commits.has(id) && (commits.get(id) === text || storedFrom(text))).length
  );
}

/** Where this phone sits at a table, no backup makes it someone else there. */
export async function keysToRestore({ store }: Library, keys: readonly Key[]): Promise<Key[]> {
  const [ours, theirs] = [new Keyring(await store.readKeys()), new Keyring(keys)];
  const taken = ours.sharedTables.filter(
    (table) => ours.roleAt(table)?.isMember && ours.roleAt(table)?.me !== theirs.roleAt(table)?.me,
  );
  return keys.filter(({ thread }) => !taken.includes(thread) && !taken.includes(theirs.homeOf(thread)?.table ?? ''));
}

export async function planRestore(library: Library, contents: Contents): Promise<Plan> {
  const backup = await replayed(contents.commits, library.loader.games, library.loader.onProgress);
  const byThread = new Map<string, Map<string, string>>();
  for (const { thread, id, text } of contents.commits)
    byThread.set(thread, (byThread.get(thread) ?? new Map()).set(id, text));

  const additions: Addition[] = [];
  for (const [id, commits] of byThread) {
    const character = library.characters.get(id) ?? backup.characters.get(id);
    const table = library.tables.get(id) ?? backup.tables.get(id);
    const isSeated = character && [library, backup].some(({ tables }) => tables.has(character.state.table));
    const kind = character?.state.isNotebook ? 'notebook' : 'character';
    // The name is taken from whichever has more of the story.
    const fuller = [library.find(id), backup.find(id)].toSorted((a, b) => (b?.count ?? 0) - (a?.count ?? 0))[0];
    additions.push({
      kind: isSeated ? kind : table ? 'table' : isFightThread(id) ? 'fight' : 'fragment',
      name: fuller?.state.name ?? 'Unnamed',
      isNew: !library.find(id),
      commits: await countMissing(library.store, id, commits),
    });
  }
  const held = new Set((await library.store.readKeys()).map(nameOfKey));
  return {
    additions: additions.filter(({ commits }) => commits > 0),
    keys: (await keysToRestore(library, contents.keys)).filter((key) => !held.has(nameOfKey(key))).length,
    needsUpdate: isFromNewer(backup, contents),
  };
}
