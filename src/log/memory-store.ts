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
  readonly #sorted = new Map<string, Stored[]>();
  #keys: Key[] = [];

  constructor(commits: readonly Stored[] = []) {
    this.#add(commits);
  }

  async threads(): Promise<string[]> {
    return [...this.#heads.keys()];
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
      const stored = stamp(draft, head, wall);
      this.#heads.set(draft.thread, { ...head, counter: head.counter + 1, order: stored.order });
      this.commits.push(stored);
      this.#sorted.delete(stored.thread);
      return stored;
    });
  }

  async merge(commits: readonly Stored[], keys: readonly Key[] = []): Promise<Stored[]> {
    this.#keys.push(...keys);
    return this.#add(commits);
  }

  async forget(threads: readonly string[]): Promise<void> {
    this.commits = this.commits.filter(({ thread }) => !threads.includes(thread));
    this.#keys = this.#keys.filter(({ thread }) => !threads.includes(thread));
    for (const thread of threads) for (const held of [this.#heads, this.#sorted]) held.delete(thread);
  }

  async readSnapshot(): Promise<undefined> {}

  async keepSnapshot(): Promise<void> {}

  #inOrder(thread: string): Stored[] {
    const sorted = this.#sorted.get(thread) ?? this.commits.filter((stored) => stored.thread === thread).sort(byOrder);
    this.#sorted.set(thread, sorted);
    return sorted;
  }

  #headOf(thread: string): Head {
    return this.#heads.get(thread) ?? { writer: newId(), counter: 0, order: 0 };
  }

  #add(commits: readonly Stored[]): Stored[] {
    const held = new Set(this.commits.map(({ id }) => id));
    const fresh = commits.filter(({ id }) => !held.has(id) && held.add(id));
    for (const stored of fresh) {
      const head = this.#headOf(stored.thread);
      this.#heads.set(stored.thread, { ...head, order: Math.max(head.order, stored.order) });
      this.commits.push(stored);
      this.#sorted.delete(stored.thread);
    }
    return fresh;
  }
}
