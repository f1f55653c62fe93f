import { Dexie, type DexieOptions, type Table } from 'dexie';
import { byOrder, type Draft, type Place, type Stored, stamp, storedFrom } from './commit.ts';
import { newId } from './id.ts';
import { type Key, newSecret } from './keys.ts';
import { type OnProgress, PAGE } from './pace.ts';
import type { PackedSnapshot } from './snapshot.ts';
import { Outdated, type Store } from './store.ts';

/** This installation's name in a thread, and how many commits it has written there. */
interface Writer {
  readonly thread: string;
  readonly writer: string;
  readonly counter: number;
}

const VERSION = 1;
/** What browsers throw once the connection is gone, as iOS leaves it on resume. */
const LOST_CONNECTION = ['UnknownError', 'InvalidStateError', 'DatabaseClosedError'];

function rowsOf<Row, Index>(table: Table<Row, Index>, thread: string, after?: Place) {
  const start = after ? [thread, after.order, after.id] : [thread, Dexie.minKey];
  return table.where(':id').between(start, [thread, Dexie.maxKey], false);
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
  readonly #folds: Table<PackedSnapshot, string>;
  readonly #now: () => number;

  constructor(name: string, now: () => number, options: DexieOptions = {}) {
    this.#db = new Dexie(name, { ...options, cache: 'disabled', chromeTransactionDurability: 'strict' });
    this.#db.version(VERSION).stores({
      commits: '[thread+order+id]',
      writers: 'thread',
      keys: '[thread+kind+generation+value]',
      folds: 'thread',
    });
    this.#commits = this.#db.table('commits');
    this.#writers = this.#db.table('writers');
    this.#keys = this.#db.table('keys');
    this.#folds = this.#db.table('folds');
    this.#now = now;
    // Dexie would gladly reopen a database that a newer tab has upgraded. It keeps its versions as tens.
    const guard = (): void => {
      if (this.#db.backendDB().version >= (VERSION + 1) * 10)
        throw new Outdated('A newer Skein has taken over. Reload to play on.');
    };
    this.#db.on('ready', guard, true);
  }

  threads(): Promise<string[]> {
    return this.#connected(() =>
      this.#db.transaction('r', this.#commits, async () => {
        const threads: string[] = [];
        const next = () =>
          this.#commits
            .where(':id')
            .above([threads.at(-1) ?? '', Dexie.maxKey])
            .limit(1)
            .primaryKeys();
        for (let [key] = await next(); key; [key] = await next()) threads.push(key[0]);
        return threads;
      }),
    );
  }

  count(thread: string): Promise<number> {
    return this.#connected(() => rowsOf(this.#commits, thread).count());
  }

  read(thread: string, after?: Place, limit = Infinity): Promise<Stored[]> {
    return this.#connected(() => rowsOf(this.#commits, thread, after).limit(limit).toArray());
  }

  readAll(): Promise<Stored[]> {
    return this.#connected(() => this.#commits.toArray());
  }

  readKeys(): Promise<Key[]> {
    return this.#connected(() => this.#keys.toArray());
  }

  async writerOf(thread: string): Promise<string | undefined> {
    return (await this.#connected(() => this.#writers.get(thread)))?.writer;
  }

  append(drafts: readonly Draft[]): Promise<Stored[]> {
    let attempted: Stored[] = [];
    return this.#write(async () => {
      // A connection can drop after the disk has the commits, so a second attempt first looks for them.
      if (attempted[0] && (await this.#commits.get(keyOf(attempted[0])))) return attempted;
      const wall = this.#now();
      attempted = [];
      for (const draft of drafts) attempted.push(await this.#appendOne(draft, wall));
      return attempted;
    });
  }

  merge(commits: readonly Stored[], keys: readonly Key[] = [], onProgress?: OnProgress): Promise<Stored[]> {
    const distinct = [...new Map(commits.map((stored) => [stored.thread + stored.id, stored])).values()];
    // It outlives an attempt, for the same reason as in `append`.
    const fresh = new Set<Stored>();
    return this.#write(async () => {
      for (let start = 0; start < distinct.length; start += PAGE) {
        const page = distinct.slice(start, start + PAGE);
        const held = await this.#commits.bulkGet(page.map(keyOf));
        const lacking = page.filter(({ text }, index) => isWanted(text, held[index]));
        await this.#commits.bulkPut(lacking);
        for (const stored of lacking) fresh.add(stored);
        if (start > 0) onProgress?.(start / distinct.length);
      }
      await this.#keys.bulkPut(keys);
      await this.#dropFoldsAfter([...fresh]);
      return [...fresh];
    });
  }

  forget(threads: readonly string[]): Promise<void> {
    return this.#write(async () => {
      for (const thread of threads) {
        await rowsOf(this.#commits, thread).delete();
        await rowsOf(this.#keys, thread).delete();
        await this.#writers.delete(thread);
        await this.#folds.delete(thread);
      }
    });
  }

  readSnapshot(thread: string): Promise<PackedSnapshot | undefined> {
    return this.#connected(() => this.#folds.get(thread));
  }

  keepSnapshot(fold: PackedSnapshot): Promise<void> {
    return this.#write(async () => {
      const behind = this.#commits.where(':id').between([fold.thread, Dexie.minKey], keyOf(fold), true, true);
      if ((await behind.count()) === fold.count) await this.#folds.put(fold);
    });
  }

  async #connected<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      const { name, inner } = error as { name?: string; inner?: Error };
      if (inner instanceof Outdated) throw inner;
      if (!LOST_CONNECTION.some((lost) => lost === name || lost === inner?.name)) throw error;
      this.#db.close();
      await this.#db.open();
      return work();
    }
  }

  #write<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#connected(() => this.#db.transaction('rw', this.#db.tables, work));
  }

  async #dropFoldsAfter(commits: readonly Stored[]): Promise<void> {
    const folds = await this.#folds.bulkGet([...new Set(commits.map(({ thread }) => thread))]);
    const isOvertaken = (fold: PackedSnapshot): boolean =>
      commits.some((stored) => stored.thread === fold.thread && byOrder(stored, fold) < 0);
    await this.#folds.bulkDelete(folds.flatMap((fold) => (fold && isOvertaken(fold) ? fold.thread : [])));
  }

  // The head is read inside the transaction, since another tab may have written a moment ago.
  async #appendOne(draft: Draft, wall: number): Promise<Stored> {
    const { thread } = draft;
    const [known, last] = await Promise.all([this.#writers.get(thread), rowsOf(this.#commits, thread).last()]);
    const writer = known ?? { thread, writer: newId(), counter: 0 };
    const stored = stamp(draft, { ...writer, order: last?.order ?? 0 }, wall);
    await Promise.all([
      this.#commits.add(stored),
      this.#writers.put({ ...writer, counter: writer.counter + 1 }),
      last ?? this.#keys.add(newSecret(thread)),
    ]);
    return stored;
  }
}

function keyOf({ thread, order, id }: Place & { thread: string }): [string, number, string] {
  return [thread, order, id];
}
