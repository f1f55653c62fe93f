import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import type { Random } from '#dice/dice.ts';
import { games } from '#games/registry.ts';
import { type Draft, type Stored, stamp } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import { DexieStore, type Store } from '#log/store.ts';
import { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';

export function dexieStore(now = Date.now, indexedDB = new IDBFactory()): DexieStore {
  return new DexieStore('skein', now, { indexedDB, IDBKeyRange });
}

/** A store for tests that play thousands of steps. It only appends: test anything else on `dexieStore`. */
export class MemoryStore {
  readonly commits: Stored[];
  readonly #writer = newId();

  constructor(commits: readonly Stored[] = []) {
    this.commits = [...commits];
  }

  async readAll() {
    return [...this.commits];
  }

  async append(drafts: readonly Draft[]) {
    const head = () => ({ writer: this.#writer, counter: this.commits.length, order: this.commits.at(-1)?.order ?? 0 });
    for (const draft of drafts) this.commits.push(stamp(draft, head(), 0));
    return this.commits.slice(-drafts.length);
  }
}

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

export { seeded } from '#dice/seeded.ts';
