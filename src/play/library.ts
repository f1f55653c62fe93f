import * as v from 'valibot';
import type { Character } from '#engine/character.ts';
import { PlayError } from '#engine/errors.ts';
import type { Model } from '#engine/model.ts';
import type { World } from '#engine/procedure.ts';
import type { Rules } from '#engine/rules.ts';
import type { Table } from '#engine/table.ts';
import type { Draft, Stored } from '#log/commit.ts';
import { FROM_NEWER } from '#log/commit.ts';
import type { Key } from '#log/keys.ts';
import { type OnProgress, PAGE } from '#log/pace.ts';
import type { Store, StoreUpdate } from '#log/store.ts';
import type { Thread } from '#log/thread.ts';
import type { Game } from '#machines/registry.ts';
import { NotSaved } from './errors.ts';
import { type AnyThread, creation, isCharacter, type Options, ThreadLoader } from './loader.ts';
import { parkedIn } from './parked.ts';
import { stepOf } from './step.ts';

function notSaved(cause: unknown): never {
  throw new NotSaved(cause);
}

function found<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new PlayError('That character or table is not on this device.');
  return thing;
}

/**
 * Every character and table on this phone, replayed and kept in step with the store. A long thread opens from a
 * cached fold, and holds only its latest commits until `loadPast` replaces it with a whole one.
 */
export class Library {
  readonly store: Store;
  readonly games: readonly Game[];
  /** Characters that are now played on another phone, so that the copies here get nothing new. */
  lapsed: ReadonlySet<string> = new Set();
  readonly onProgress: OnProgress | undefined;
  readonly #loader: ThreadLoader;
  readonly #characters = new Map<string, Thread<Character>>();
  readonly #tables = new Map<string, Thread<Table>>();
  /** Threads that cannot be read: their game is unknown, or their first commit is missing. */
  readonly #unread = new Set<string>();
  readonly #listeners = new Set<(change: StoreUpdate, isOwn: boolean) => void>();
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(store: Store, games: readonly Game[], options: Options) {
    this.store = store;
    this.games = games;
    this.onProgress = options.onProgress;
    this.#loader = new ThreadLoader(store, games, options);
  }

  static async open(store: Store, games: readonly Game[], options: Options = {}): Promise<Library> {
    const library = new Library(store, games, options);
    const ids = await store.threads();
    const threads = await Promise.all(ids.map((id) => library.#loader.open(id)));
    for (const [index, id] of ids.entries()) library.#hold(id, threads[index]);
    await library.#tidy(ids);
    return library;
  }

  get characters(): ReadonlyMap<string, Thread<Character>> {
    return this.#characters;
  }

  get tables(): ReadonlyMap<string, Thread<Table>> {
    return this.#tables;
  }

  get threads(): AnyThread[] {
    return [...this.#characters.values(), ...this.#tables.values()];
  }

  get unreadThreads(): number {
    return this.#unread.size;
  }

  loadRules(game: string): Promise<Rules | undefined> {
    return this.#loader.loadRules(game);
  }

  thread(id: string): AnyThread {
    return found(this.#held(id));
  }

  character(id: string): Thread<Character> {
    return found(this.#characters.get(id));
  }

  /** The table that a thread is, or sits at. */
  tableOf(id: string): Thread<Table> {
    return found(this.#tables.get(this.#characters.get(id)?.state.table ?? id));
  }

  rulesOf(id: string): Rules {
    return found(this.#loader.rules.get(this.thread(id).state.game));
  }

  modelOf(id: string): Model<Character | Table> {
    return this.rulesOf(id)[this.#characters.has(id) ? 'character' : 'table'];
  }

  seatedAt(table: string): Thread<Character>[] {
    return [...this.#characters.values()]
      .filter(({ state }) => state.table === table && !state.archived)
      .sort((a, b) => a.began - b.began);
  }

  worldOf(owner: string): World {
    const table = this.tableOf(owner);
    const others = this.seatedAt(table.id).filter(({ id }) => id !== owner && !this.lapsed.has(id));
    return {
      owner,
      sheet: this.character(owner).state,
      table: table.state,
      others: new Map(others.map(({ id, state }) => [id, state])),
    };
  }

  /** Hears of every change, and whether it was this library that made it. */
  subscribe(listener: (change: StoreUpdate, isOwn: boolean) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Commits the drafts together. State changes only once they are on disk. */
  async write(drafts: readonly Draft[]): Promise<void> {
    for (const draft of drafts) this.#check(draft);
    await this.follow({ commits: await this.store.append(drafts).catch(notSaved) }, true);
  }

  /** Takes in commits and keys from a backup or another phone, and returns the commits that were new. */
  async merge(commits: readonly Stored[], keys?: readonly Key[]): Promise<Stored[]> {
    const { onProgress } = this;
    const merging = this.store
      .merge(commits, keys, onProgress)
      .finally(() => commits.length > PAGE && onProgress?.(undefined));
    const fresh = await merging.catch(notSaved);
    await this.follow({ commits: fresh, keys: Boolean(keys?.length) }, true);
    return fresh;
  }

  async forget(threads: readonly string[]): Promise<void> {
    await this.store.forget(threads).catch(notSaved);
    await this.follow({ forgotten: threads }, true);
  }

  /** Makes sure that these threads hold all of their commits. */
  async loadPast(ids: readonly string[]): Promise<void> {
    if (ids.some((id) => this.#held(id)?.snapshot)) await this.#inTurn({}, false, () => this.#loadPast(ids));
  }

  /** Catches up with a change that is already in the store, such as one that another tab made. */
  follow(change: StoreUpdate, isOwn = false): Promise<void> {
    return this.#inTurn(change, isOwn, async () => {
      for (const id of change.forgotten ?? [])
        for (const held of [this.#characters, this.#tables, this.#unread]) held.delete(id);
      const byThread = new Map<string, Stored[]>();
      for (const stored of change.commits ?? []) {
        if (!byThread.has(stored.thread)) byThread.set(stored.thread, []);
        byThread.get(stored.thread)?.push(stored);
      }
      for (const [id, commits] of byThread) {
        const isAdded = commits.length <= PAGE && this.#held(id)?.add(commits);
        if (!isAdded) this.#hold(id, await this.#loader.openWhole(id));
      }
      await this.#tidy([...byThread.keys()]);
    });
  }

  #inTurn(change: StoreUpdate, isOwn: boolean, work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work).then(() => {
      for (const listener of this.#listeners) listener(change, isOwn);
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #held(id: string): AnyThread | undefined {
    return this.#characters.get(id) ?? this.#tables.get(id);
  }

  #hold(id: string, thread: AnyThread | undefined): void {
    this.#unread.delete(id);
    if (!thread) this.#unread.add(id);
    else if (isCharacter(thread.state)) this.#characters.set(id, thread as Thread<Character>);
    else this.#tables.set(id, thread as Thread<Table>);
  }

  async #loadPast(ids: readonly string[]): Promise<void> {
    for (const id of ids) if (this.#held(id)?.snapshot) this.#hold(id, await this.#loader.openWhole(id));
  }

  /** A parked run is rebuilt against other threads as it saw them, which may be behind their cached folds. */
  async #tidy(changed: readonly string[]): Promise<void> {
    const threads = changed.flatMap((id) => this.#held(id) ?? []);
    const steps = this.threads.some(({ snapshot }) => snapshot) ? threads.flatMap(parkedIn).flat() : [];
    const seen = steps.flatMap((entry) => Object.entries(stepOf(entry)?.open?.saw ?? {}));
    await this.#loadPast(
      seen.filter(([id, order]) => order < (this.#held(id)?.snapshot?.last.order ?? 0)).map(([id]) => id),
    );
    // A fold that cannot be cached is only made again at the next launch.
    for (const thread of threads) this.#loader.refold(thread).catch(() => undefined);
  }

  #check({ thread, events }: Draft): void {
    if (v.is(creation, events[0])) return;
    const { needsUpdate, state } = this.thread(thread);
    if (needsUpdate)
      throw new PlayError(`A newer Skein has written to ${state.name}. Update the app to play on.`, {
        cause: FROM_NEWER,
      });
    const model = this.modelOf(thread);
    const invalid = events.find((event) => !model.read(event));
    if (invalid) throw new TypeError(`Not a valid event: ${JSON.stringify(invalid)}`);
  }
}
