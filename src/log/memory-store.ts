import { byOrder, countBefore, type Draft, type Head, type Place, type Stored, stamp } from './commit.ts';
import { newId } from './id.ts';
import { type Key, newSecret } from './keys.ts';
import { yieldToBrowser } from './pace.ts';
import type { Store } from './store.ts';

const [FIRST_WALL, SECOND] = [Date.UTC(2025, 0, 1), 1000];

/** A log that touches no disk and caches nothing. Its clock ticks once a commit, from a date safely in the past. */
export class MemoryStore implements Store {
  /** In the order they came. */
  commits: Stored[] = [];
  readonly #heads = new Map<string, Head>();
  readonly #threads = new Map<string, Stored[]>();
  readonly #ids = new Set<string>();
  #keys: Key[] = [];

  constructor(commits: readonly Stored[] = []) {
    this.#add(commits);
  }

  async threads(): Promise<Map<string, number>> {
    return new Map([...this.#threads].map(([thread, { length }]) => [thread, length]));
  }

  async count(thread: string): Promise<number> {
    return this.#inOrder(thread).length;
  }

  async read(thread: string, after?: Place, limit = Infinity): Promise<Stored[]> {
    if (after) await yieldToBrowser();
    const commits = this.#inOrder(thread);
    const start = after ? countBefore(commits, (stored) => byOrder(stored, after) <= 0) : 0;
    return commits.slice(start, start + limit);
  }

  async readLast(thread: string, count: number): Promise<Stored[]> {
    return this.#inOrder(thread).slice(-count);
  }

  async readAll(): Promise<Stored[]> {
    return [...this.commits];
  }

  async readKeys(): Promise<Key[]> {
    return [...this.#keys];
  }

  async writerOf(thread: string): Promise<string | undefined> {
    return this.#heads.get(thread)?.writer;
  }

  async append(drafts: readonly Draft[]): Promise<Stored[]> {
    const wall = FIRST_WALL + this.commits.length * SECOND;
    return drafts.map((draft) => {
      if (!this.#heads.has(draft.thread)) this.#keys.push(newSecret(draft.thread));
      const head = this.#headOf(draft.thread);
      this.#heads.set(draft.thread, { ...head, counter: head.counter + 1 });
      return this.#put(stamp(draft, head, wall));
    });
  }

  async merge(commits: readonly Stored[], keys: readonly Key[] = []): Promise<Stored[]> {
    this.#keys.push(...keys);
    return this.#add(commits);
  }

  async forget(threads: readonly string[]): Promise<void> {
    for (const { id } of threads.flatMap((thread) => this.#inOrder(thread))) this.#ids.delete(id);
    this.commits = this.commits.filter(({ thread }) => !threads.includes(thread));
    this.#keys = this.#keys.filter(({ thread }) => !threads.includes(thread));
    for (const thread of threads) for (const held of [this.#heads, this.#threads]) held.delete(thread);
  }

  async listCached(): Promise<never[]> {
    return [];
  }

  async readCached(): Promise<never[]> {
    return [];
  }

  async keepVolumes(): Promise<void> {}

  async keepCheckpoint(): Promise<void> {}

  #inOrder(thread: string): Stored[] {
    return this.#threads.get(thread) ?? [];
  }

  #headOf(thread: string): Head {
    return this.#heads.get(thread) ?? { writer: newId(), counter: 0, order: 0 };
  }

  #add(commits: readonly Stored[]): Stored[] {
    return commits.flatMap((stored) => (this.#ids.has(stored.id) ? [] : this.#put(stored)));
  }

  #put(stored: Stored): Stored {
    const [head, held] = [this.#headOf(stored.thread), this.#inOrder(stored.thread)];
    const place = countBefore(held, (other) => byOrder(other, stored) < 0);
    held.splice(place, 0, stored);
    this.#threads.set(stored.thread, held);
    this.#heads.set(stored.thread, { ...head, order: Math.max(head.order, stored.order) });
    this.#ids.add(stored.id);
    this.commits.push(stored);
    return stored;
  }
}
