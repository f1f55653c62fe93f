import type { Cached, CachedKind } from './cache.ts';
import type { Draft, Place, Stored } from './commit.ts';
import type { Key } from './keys.ts';
import type { OnProgress } from './pace.ts';

/** What has just happened in a store. */
export interface StoreUpdate {
  readonly commits?: readonly Stored[];
  /** Keys may have been added. */
  readonly keys?: boolean;
  /** The commits were made elsewhere. */
  readonly isMerge?: boolean;
  readonly forgotten?: readonly string[];
}

/** Every write is all or nothing, and resolves only once it is on disk. */
export interface Store {
  /** Every thread, with how many commits it has. */
  threads(): Promise<Map<string, number>>;
  count(thread: string): Promise<number>;
  /** A thread's commits in order: all of them, or up to `limit` from after a place. */
  read(thread: string, after?: Place, limit?: number): Promise<Stored[]>;
  /** A thread's last commits, in no set order. */
  readLast(thread: string, count: number): Promise<Stored[]>;
  /** Every commit of every thread. */
  readAll(): Promise<Stored[]>;
  readKeys(): Promise<Key[]>;
  /** This installation's name in a thread, if it has written there. */
  writerOf(thread: string): Promise<string | undefined>;
  append(drafts: readonly Draft[]): Promise<Stored[]>;
  /** Adds commits and keys from elsewhere, unchanged, and returns the commits that were new here. */
  merge(commits: readonly Stored[], keys?: readonly Key[], onProgress?: OnProgress): Promise<Stored[]>;
  /** Removes all trace of some threads from this device. */
  forget(threads: readonly string[]): Promise<void>;
  /** Where a thread has a kind of cached row. Each goes in the same transaction as any commit that lands before it. */
  listCached(kind: CachedKind, thread: string): Promise<Place[]>;
  /** Those of every thread, or of one: all of them, or from one place to another. */
  readCached(kind: CachedKind, thread?: string, first?: Place, last?: Place): Promise<Cached[]>;
  /**
   * Puts volumes and a latest snapshot in place of all that a thread has cached after a place. It does nothing if a commit
   * has landed before that snapshot since it was made.
   */
  keepVolumes(after: Place | undefined, volumes: readonly Cached[], latest: Cached): Promise<void>;
  /** Does nothing if the volume that it was folded from has gone. */
  keepCheckpoint(checkpoint: Cached): Promise<void>;
}

/** The stored data belongs to a later version of the app than the one that is running. */
export class Outdated extends Error {}

/** So many commits are parsed and folded within a few frames. */
const READ_AT_ONCE = 250;

/** Reads a thread a page at a time: all of it, or up to `limit` from after a place. */
export async function* pagesOf(
  store: Store,
  thread: string,
  after?: Place,
  limit = Infinity,
): AsyncGenerator<Stored[]> {
  let left = limit;
  let page = left > 0 ? await store.read(thread, after, Math.min(left, READ_AT_ONCE)) : [];
  while (page.length > 0) {
    left -= page.length;
    // The store fetches the next page while this one is being worked on.
    const isLast = page.length < READ_AT_ONCE || left === 0;
    const next = isLast ? [] : store.read(thread, page.at(-1), Math.min(left, READ_AT_ONCE));
    yield page;
    page = await next;
  }
}
