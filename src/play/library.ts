import * as v from 'valibot';
import type { Model } from '#games/model.ts';
import type { Game } from '#games/registry.ts';
import type { Rules } from '#games/rules.ts';
import type { Character } from '#games/table/character.ts';
import type { Table } from '#games/table/table.ts';
import { type Draft, readCommit, type Stored } from '#log/commit.ts';
import type { Key } from '#log/keys.ts';
import type { Change, Store } from '#log/store.ts';
import { Thread } from '#log/thread.ts';
import type { World } from '#machines/procedure.ts';
import { NotSaved, PlayError } from './errors.ts';

const creation = v.object({ type: v.picklist(['character.created', 'table.created']), game: v.string() });

/** A thread's first event says which game it belongs to, and so how to read the rest. */
function creationIn(commits: readonly Stored[]): v.InferOutput<typeof creation> | undefined {
  for (const { text } of commits) {
    const reading = readCommit(text);
    const first = reading.kind === 'commit' && reading.commit.events[0];
    if (v.is(creation, first)) return first;
  }
  return undefined;
}

function notSaved(cause: unknown): never {
  throw new NotSaved(cause);
}

/** Every character and table on this phone, replayed and kept in step with the store. */
export class Library {
  readonly store: Store;
  /** Characters that are now played on another phone, so that the copies here get nothing new. */
  lapsed: ReadonlySet<string> = new Set();
  readonly games: readonly Game[];
  readonly #rules = new Map<string, Rules>();
  readonly #characters = new Map<string, Thread<Character>>();
  readonly #tables = new Map<string, Thread<Table>>();
  /** Commits of threads that cannot be read: their game is unknown, or their first commit is missing. */
  readonly #unread = new Map<string, Stored[]>();
  readonly #listeners = new Set<(change: Change, isOwn: boolean) => void>();

  private constructor(store: Store, games: readonly Game[]) {
    this.store = store;
    this.games = games;
  }

  static async open(store: Store, games: readonly Game[]): Promise<Library> {
    const library = new Library(store, games);
    await library.follow({ commits: await store.readAll() });
    return library;
  }

  get characters(): ReadonlyMap<string, Thread<Character>> {
    return this.#characters;
  }

  get tables(): ReadonlyMap<string, Thread<Table>> {
    return this.#tables;
  }

  get threads(): Thread<Character | Table>[] {
    return [...this.#characters.values(), ...this.#tables.values()];
  }

  get unreadThreads(): number {
    return this.#unread.size;
  }

  async loadRules(game: string): Promise<Rules | undefined> {
    const loaded = await this.games.find(({ id }) => id === game)?.load();
    if (loaded) this.#rules.set(game, loaded.rules);
    return loaded?.rules;
  }

  thread(id: string): Thread<Character | Table> {
    return found(this.#characters.get(id) ?? this.#tables.get(id));
  }

  character(id: string): Thread<Character> {
    return found(this.#characters.get(id));
  }

  /** The table that a thread is, or sits at. */
  tableOf(id: string): Thread<Table> {
    return found(this.#tables.get(this.#characters.get(id)?.state.table ?? id));
  }

  rulesOf(id: string): Rules {
    return found(this.#rules.get(this.thread(id).state.game));
  }

  modelOf(id: string): Model<Character | Table> {
    return this.rulesOf(id)[this.#characters.has(id) ? 'character' : 'table'];
  }

  seatedAt(table: string): Thread<Character>[] {
    return [...this.#characters.values()]
      .filter(({ state }) => state.table === table && !state.archived)
      .sort((a, b) => (a.entries[0]?.commit.order ?? 0) - (b.entries[0]?.commit.order ?? 0));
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
  subscribe(listener: (change: Change, isOwn: boolean) => void): () => void {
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
    const fresh = await this.store.merge(commits, keys).catch(notSaved);
    await this.follow({ commits: fresh, keys: Boolean(keys?.length) }, true);
    return fresh;
  }

  async forget(threads: readonly string[]): Promise<void> {
    await this.store.forget(threads).catch(notSaved);
    await this.follow({ forgotten: threads }, true);
  }

  /** Catches up with a change that is already in the store, such as one that another tab made. */
  async follow(change: Change, isOwn = false): Promise<void> {
    for (const id of change.forgotten ?? [])
      for (const held of [this.#characters, this.#tables, this.#unread]) held.delete(id);
    await this.#replay(change.commits ?? []);
    for (const listener of this.#listeners) listener(change, isOwn);
  }

  #check({ thread, events }: Draft): void {
    if (v.is(creation, events[0])) return;
    const { needsUpdate, state } = this.thread(thread);
    if (needsUpdate) throw new PlayError(`A newer Skein has written to ${state.name}. Update the app to play on.`);
    const model = this.modelOf(thread);
    const invalid = events.find((event) => !model.read(event));
    if (invalid) throw new TypeError(`Not a valid event: ${JSON.stringify(invalid)}`);
  }

  async #replay(commits: readonly Stored[]): Promise<void> {
    for (const stored of commits) {
      if (!this.#unread.has(stored.thread)) this.#unread.set(stored.thread, []);
      this.#unread.get(stored.thread)?.push(stored);
    }
    for (const [id, waiting] of [...this.#unread]) {
      const thread = this.#characters.get(id) ?? this.#tables.get(id) ?? (await this.#openThread(id, waiting));
      if (!thread) continue;
      thread.add(waiting);
      this.#unread.delete(id);
    }
  }

  async #openThread(id: string, commits: readonly Stored[]): Promise<Thread<Character | Table> | undefined> {
    const created = creationIn(commits);
    const rules = created && (await this.loadRules(created.game));
    if (!rules) return undefined;
    if (created.type === 'table.created') return this.#tables.set(id, new Thread(id, rules.table)).get(id);
    return this.#characters.set(id, new Thread(id, rules.character)).get(id);
  }
}

function found<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new PlayError('That character or table is not on this device.');
  return thing;
}
