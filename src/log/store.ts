import type { Draft, Place, Stored } from './commit.ts';
import type { Key } from './keys.ts';
import { type OnProgress, PAGE } from './pace.ts';
import type { PackedSnapshot } from './snapshot.ts';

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
  threads(): Promise<string[]>;
  count(thread: string): Promise<number>;
  /** A thread's commits in order: all of them, or up to `limit` from after a place. */
  read(thread: string, after?: Place, limit?: number): Promise<Stored[]>;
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
  /** A thread's cached fold. It goes in the same transaction as any commit that lands before its end. */
  readSnapshot(thread: string): Promise<PackedSnapshot | undefined>;
  /** Does nothing if a commit has landed before the fold's end since it was made. */
  keepSnapshot(fold: PackedSnapshot): Promise<void>;
}

/** The stored data belongs to a later version of the app than the one that is running. */
export class Outdated extends Error {}

/** Reads a thread a page at a time. */
export async function* pagesOf(store: Store, thread: string, after?: Place): AsyncGenerator<Stored[]> {
  let page = await store.read(thread, after, PAGE);
  while (page.length > 0) {
    // The store fetches the next page while this one is being worked on.
    const next = page.length < PAGE ? [] : store.read(thread, page.at(-1), PAGE);
    yield page;
    page = await next;
  }
}
