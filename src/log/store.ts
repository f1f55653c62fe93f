import { Dexie, type DexieOptions, type Table } from 'dexie';
import { type Draft, type Stored, stamp } from './commit.ts';
import { newId, randomHex } from './id.ts';

export interface Store {
  readAll(): Promise<Stored[]>;
  /** Writes all of the drafts or none, and resolves only once they are on disk. */
  append(drafts: readonly Draft[]): Promise<Stored[]>;
}

/** What this installation keeps about a thread, apart from its commits. */
interface ThreadRow {
  readonly id: string;
  /** Independent of the id, which is no secret. */
  readonly secret: string;
  readonly writer: string;
  readonly counter: number;
}

const SECRET_BYTES = 32;

export class DexieStore implements Store {
  readonly #db: Dexie;
  readonly #commits: Table<Stored, [thread: string, order: number, id: string]>;
  readonly #threads: Table<ThreadRow, string>;
  readonly #now: () => number;

  constructor(name: string, now: () => number, options: DexieOptions = {}) {
    this.#db = new Dexie(name, { ...options, chromeTransactionDurability: 'strict' });
    this.#db.version(1).stores({ commits: '[thread+order+id]', threads: 'id' });
    this.#commits = this.#db.table('commits');
    this.#threads = this.#db.table('threads');
    this.#now = now;
  }

  readAll(): Promise<Stored[]> {
    return this.#commits.toArray();
  }

  append(drafts: readonly Draft[]): Promise<Stored[]> {
    return this.#db.transaction('rw', this.#commits, this.#threads, async () => {
      const written: Stored[] = [];
      for (const draft of drafts) written.push(await this.#appendOne(draft));
      return written;
    });
  }

  // The head is read inside the transaction, since another tab may have written a moment ago.
  async #appendOne(draft: Draft): Promise<Stored> {
    const { thread } = draft;
    const row = (await this.#threads.get(thread)) ?? {
      id: thread,
      secret: randomHex(SECRET_BYTES),
      writer: newId(),
      counter: 0,
    };
    const last = await this.#commits.where(':id').between([thread, -Infinity], [thread, Infinity]).last();
    const stored = stamp(draft, { ...row, order: last?.order ?? 0 }, this.#now());
    await this.#commits.add(stored);
    await this.#threads.put({ ...row, counter: row.counter + 1 });
    return stored;
  }
}
