import { Dexie, type DexieOptions, type Table } from 'dexie';
import { CACHED_KINDS, type Cached, type CachedKind } from './cache.ts';
import { type Draft, type Place, type Stored, stamp, storedFrom } from './commit.ts';
import { newId } from './id.ts';
import { type Key, newSecret } from './keys.ts';
import { type OnProgress, PAGE } from './pace.ts';
import { Outdated, type Store } from './store.ts';

/** This installation's name in a thread, and how many commits it has written there. */
interface Writer {
  readonly thread: string;
  readonly writer: string;
  readonly counter: number;
}

interface Size {
  readonly thread: string;
  readonly count: number;
}

const VERSION = 2;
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
  readonly #sizes: Table<Size, string>;
  readonly #cache: Table<Cached, [kind: CachedKind, thread: string, order: number, id: string]>;
  readonly #now: () => number;

  constructor(name: string, now: () => number, options: DexieOptions = {}) {
    this.#db = new Dexie(name, { ...options, cache: 'disabled', chromeTransactionDurability: 'strict' });
    this.#db.version(VERSION).stores({
      commits: '[thread+order+id]',
      writers: 'thread',
      keys: '[thread+kind+generation+value]',
      sizes: 'thread',
      cache: '[kind+thread+order+id]',
    });
    this.#commits = this.#db.table('commits');
    this.#writers = this.#db.table('writers');
    this.#keys = this.#db.table('keys');
    this.#sizes = this.#db.table('sizes');
    this.#cache = this.#db.table('cache');
    this.#now = now;
    // Dexie would gladly reopen a database that a newer tab has upgraded. It keeps its versions as tens.
    const guard = (): void => {
      if (this.#db.backendDB().version >= (VERSION + 1) * 10)
        throw new Outdated('A newer Skein has taken over. Reload to play on.');
    };
    this.#db.on('ready', guard, true);
  }

  async threads(): Promise<Map<string, number>> {
    const known = await this.#connected(() => this.#sizes.toArray());
    const sizes = known.length > 0 ? known : await this.#write(() => this.#countAll());
    return new Map(sizes.map(({ thread, count }) => [thread, count]));
  }

  async count(thread: string): Promise<number> {
    return (await this.#connected(() => this.#sizes.get(thread)))?.count ?? 0;
  }

  read(thread: string, after?: Place, limit = Infinity): Promise<Stored[]> {
    return this.#connected(() => rowsOf(this.#commits, thread, after).limit(limit).toArray());
  }

  readLast(thread: string, count: number): Promise<Stored[]> {
    return this.#connected(() => rowsOf(this.#commits, thread).reverse().limit(count).toArray());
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
      attempted = await this.#appendAll(drafts, wall);
      return attempted;
    });
  }

  merge(commits: readonly Stored[], keys: readonly Key[] = [], onProgress?: OnProgress): Promise<Stored[]> {
    const distinct = [...new Map(commits.map((stored) => [stored.thread + stored.id, stored])).values()];
    // It outlives an attempt, for the same reason as in `append`.
    const fresh = new Set<Stored>();
    return this.#write(async () => {
      const added: Stored[] = [];
      for (let start = 0; start < distinct.length; start += PAGE) {
        const page = distinct.slice(start, start + PAGE);
        const held = await this.#commits.bulkGet(page.map(keyOf));
        const lacking = page.filter(({ text }, index) => isWanted(text, held[index]));
        await this.#commits.bulkPut(lacking);
        for (const stored of lacking) fresh.add(stored);
        added.push(...page.filter((_, index) => !held[index]));
        if (start > 0) onProgress?.(start / distinct.length);
      }
      await this.#keys.bulkPut(keys);
      await Promise.all([this.#countIn(added), this.#dropOvertaken([...fresh])]);
      return [...fresh];
    });
  }

  forget(threads: readonly string[]): Promise<void> {
    return this.#write(async () => {
      for (const thread of threads) {
        await rowsOf(this.#commits, thread).delete();
        await rowsOf(this.#keys, thread).delete();
        await this.#writers.delete(thread);
        await this.#sizes.delete(thread);
        await this.#dropCached(thread);
      }
    });
  }

  async listCached(kind: CachedKind, thread: string): Promise<Place[]> {
    const keys = await this.#connected(() => this.#cachedAfter(kind, thread).primaryKeys());
    return keys.map(([, , order, id]) => ({ order, id }));
  }

  readCached(kind: CachedKind, thread?: string, first?: Place, last?: Place): Promise<Cached[]> {
    const bound = (place: Place | undefined, end: unknown): unknown[] => {
      if (thread === undefined) return [kind, end];
      return place ? [kind, thread, place.order, place.id] : [kind, thread, end];
    };
    const [lower, upper] = [bound(first, Dexie.minKey), bound(last, Dexie.maxKey)];
    return this.#connected(() => this.#cache.where(':id').between(lower, upper, true, true).toArray());
  }

  keepVolumes(after: Place | undefined, volumes: readonly Cached[], latest: Cached): Promise<void> {
    const { thread } = latest;
    return this.#write(async () => {
      const [size, later] = await Promise.all([this.#sizes.get(thread), rowsOf(this.#commits, thread, latest).count()]);
      if (size?.count !== latest.count + later) return;
      await Promise.all([this.#dropCached(thread, after), this.#cachedAfter('latest', thread).delete()]);
      await this.#cache.bulkPut([...volumes, latest]);
    });
  }

  keepCheckpoint(checkpoint: Cached): Promise<void> {
    return this.#write(async () => {
      const volume = await this.#cache.get(['events', ...keyOf(checkpoint)]);
      if (volume?.count === checkpoint.count) await this.#cache.put(checkpoint);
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

  /** The sizes are derived, so a database that has none is counted afresh. */
  async #countAll(): Promise<Size[]> {
    const sizes: Size[] = [];
    const next = () =>
      this.#commits
        .where(':id')
        .above([sizes.at(-1)?.thread ?? '', Dexie.maxKey])
        .limit(1)
        .primaryKeys();
    for (let [key] = await next(); key; [key] = await next())
      sizes.push({ thread: key[0], count: await rowsOf(this.#commits, key[0]).count() });
    await this.#sizes.bulkPut(sizes);
    return sizes;
  }

  async #countIn(added: readonly Stored[]): Promise<void> {
    const threads = [...new Set(added.map(({ thread }) => thread))];
    const sizes = await this.#sizes.bulkGet(threads);
    const counts = new Map(threads.map((thread, index) => [thread, sizes[index]?.count ?? 0]));
    for (const { thread } of added) counts.set(thread, (counts.get(thread) ?? 0) + 1);
    await this.#sizes.bulkPut([...counts].map(([thread, count]) => ({ thread, count })));
  }

  #cachedAfter(kind: CachedKind, thread: string, after?: Place) {
    const start = after ? [kind, thread, after.order, after.id] : [kind, thread, Dexie.minKey];
    return this.#cache.where(':id').between(start, [kind, thread, Dexie.maxKey], false);
  }

  #dropCached(thread: string, after?: Place): Promise<unknown> {
    return Promise.all(CACHED_KINDS.map((kind) => this.#cachedAfter(kind, thread, after).delete()));
  }

  #dropOvertaken(commits: readonly Stored[]): Promise<unknown> {
    const earliest = new Map<string, number>();
    for (const { thread, order } of commits) earliest.set(thread, Math.min(order, earliest.get(thread) ?? order));
    return Promise.all([...earliest].map(([thread, order]) => this.#dropCached(thread, { order, id: '' })));
  }

  // The heads are read inside the transaction, since another tab may have written a moment ago.
  async #appendAll(drafts: readonly Draft[], wall: number): Promise<Stored[]> {
    const threads = [...new Set(drafts.map(({ thread }) => thread))];
    const [writers, sizes, ...lasts] = await Promise.all([
      this.#writers.bulkGet(threads),
      this.#sizes.bulkGet(threads),
      ...threads.map((thread) => rowsOf(this.#commits, thread).reverse().limit(1).primaryKeys()),
    ]);
    const heads = threads.map((thread, index) => ({
      ...(writers[index] ?? { thread, writer: newId(), counter: 0 }),
      count: sizes[index]?.count ?? 0,
      order: lasts[index]?.[0]?.[1] ?? 0,
    }));
    const secrets = threads.filter((_, index) => lasts[index]?.length === 0).map((thread) => newSecret(thread));
    const stamped = drafts.map((draft) => {
      const head = heads[threads.indexOf(draft.thread)] as (typeof heads)[0];
      const stored = stamp(draft, head, wall);
      Object.assign(head, { counter: head.counter + 1, count: head.count + 1, order: stored.order });
      return stored;
    });
    await Promise.all([
      this.#commits.bulkAdd(stamped),
      this.#writers.bulkPut(heads.map(({ thread, writer, counter }) => ({ thread, writer, counter }))),
      this.#sizes.bulkPut(heads.map(({ thread, count }) => ({ thread, count }))),
      secrets.length > 0 && this.#keys.bulkAdd(secrets),
    ]);
    return stamped;
  }
}

function keyOf({ thread, order, id }: Place & { thread: string }): [string, number, string] {
  return [thread, order, id];
}
