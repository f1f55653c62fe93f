import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import type { Random } from '#dice/dice.ts';
import { DexieStore } from '#log/dexie-store.ts';
import { MemoryStore } from '#log/memory-store.ts';
import type { Store } from '#log/store.ts';
import { games } from '#machines/registry.ts';
import { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';
import { Past } from '#replay/past.ts';

export function dexieStore(now = Date.now, indexedDB = new IDBFactory()): DexieStore {
  return new DexieStore('skein', now, { indexedDB, IDBKeyRange });
}

/** What a build names its code by. With them, a library caches its folds. */
export const CODES = { volumes: 'one', rqg: 'one' };

/** Launches the app, and waits for it to cache what it will. */
export async function launch(store: Store, codes = CODES): Promise<Phone> {
  const library = await Library.open(store, games, { codes });
  await library.cached();
  return { store, library, runner: new Runner(library) };
}

export async function relaunch(store: Store): Promise<Phone> {
  await launch(store);
  return launch(store);
}

export const pastOf = (library: Library, id: string) => Past.of(library, library.thread(id));

export interface Phone {
  readonly store: Store;
  readonly library: Library;
  readonly runner: Runner;
}

/** Opens the app on a store, as a launch does. Opening one store twice is a reload. */
export async function openPhone(store: Store = dexieStore(), random?: Random): Promise<Phone> {
  const library = await Library.open(store, games);
  return { store, library, runner: new Runner(library, random) };
}

export const copyOf = async ({ store }: Phone) => openPhone(new MemoryStore(await store.readAll()));

export { seeded } from '#dice/seeded.ts';
export { MemoryStore } from '#log/memory-store.ts';
