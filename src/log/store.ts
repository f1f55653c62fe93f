import { Dexie, type DexieOptions, type Table } from 'dexie';
import { type Draft, type Stored, stamp, storedFrom } from './commit.ts';
import { newId } from './id.ts';
import { type Key, newSecret } from './keys.ts';

/** What has just happened in a store. */
export interface Change {
  readonly commits?: readonly Stored[];
  /** Keys may have been added. */
  readonly keys?: boolean;
  readonly forgotten?: readonly string[];
}

/** Every write is all or nothing, and resolves only once it is on disk. */
export interface Store {
  /** Every commit, by thread and then in order. */
  readAll(): Promise<Stored[]>;
  read(thread: string): Promise<Stored[]>;
  readKeys(): Promise<Key[]>;
  append(drafts: readonly Draft[]): Promise<Stored[]>;
  /** Adds commits and keys from elsewhere, unchanged, and returns the commits that were new here. */
  merge(commits: readonly Stored[], keys?: readonly Key[]): Promise<Stored[]>;
  /** Removes all trace of some threads from this device. */
  forget(threads: readonly string[]): Promise<void>;
}

/** This installation's name in a thread, and how many commits it has written there. */
interface Writer {
  readonly thread: string;
  readonly writer: string;
  readonly counter: number;
}

function rowsOf<Row, Index>(table: Table<Row, Index>, thread: string) {
  return table.where(':id').between([thread, Dexie.minKey], [thread, Dexie.maxKey]);
}

/** A commit is never replaced, unless the copy here has been damaged. */
function isWanted(text: string, held: Stored | undefined): boolean {
  return !held || (held.text !== text && !storedFrom(held.text));
}

export class DexieStore implements Store {
  readonly #db: Dexie;
  readonly #commits: Table<Stored, [thread: string, order: number, id: string]>;
  readonly #writers: Table<Writer, string>;
  readonly #keys: Table<Key>;
  readonly #now: () => number;

  constructor(name: string, now: () => number, options: DexieOptions = {}) {
    this.#db = new Dexie(name, { ...options, chromeTransactionDurability: 'strict' });
    this.#db
      .version(1)
      .stores({ commits: '[thread+order+id]', writers: 'thread', keys: '[thread+kind+generation+value]' });
    this.#commits = this.#db.table('commits');
    this.#writers = this.#db.table('writers');
    this.#keys = this.#db.table('keys');
    this.#now = now;
  }

  readAll(): Promise<Stored[]> {
    return this.#commits.toArray();
  }

  read(thread: string): Promise<Stored[]> {
    return rowsOf(this.#commits, thread).toArray();
  }

  readKeys(): Promise<Key[]> {
    return this.#keys.toArray();
  }

  append(drafts: readonly Draft[]): Promise<Stored[]> {
    return this.#write(async () => {
      const written: Stored[] = [];
      for (const draft of drafts) written.push(await this.#appendOne(draft));
      return written;
    });
  }

  merge(commits: readonly Stored[], keys: readonly Key[] = []): Promise<Stored[]> {
    const distinct = [...new Map(commits.map((stored) => [stored.thread + stored.id, stored])).values()];
    return this.#write(async () => {
      const held = await this.#commits.bulkGet(distinct.map(({ thread, order, id }) => [thread, order, id]));
      const fresh = distinct.filter(({ text }, index) => isWanted(text, held[index]));
      await this.#commits.bulkPut(fresh);
      await this.#keys.bulkPut(keys);
      return fresh;
    });
  }

  forget(threads: readonly string[]): Promise<void> {
    return this.#write(async () => {
      for (const thread of threads) {
        await rowsOf(this.#commits, thread).delete();
        await rowsOf(this.#keys, thread).delete();
        await this.#writers.delete(thread);
      }
    });
  }

  #write<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#db.transaction('rw', this.#db.tables, work);
  }

  // The head is read inside the transaction, since another tab may have written a moment ago.
  async #appendOne(draft: Draft): Promise<Stored> {
    const { thread } = draft;
    const writer = (await this.#writers.get(thread)) ?? { thread, writer: newId(), counter: 0 };
    const last = await rowsOf(this.#commits, thread).last();
    if (!last) await this.#keys.add(newSecret(thread));
    const stored = stamp(draft, { ...writer, order: last?.order ?? 0 }, this.#now());
    await this.#commits.add(stored);
    await this.#writers.put({ ...writer, counter: writer.counter + 1 });
    return stored;
  }
}
