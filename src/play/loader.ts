import * as v from 'valibot';
import { isFightThread } from '#engine/fight.ts';
import type { Game, GameEntry } from '#engine/game.ts';
import type { Model } from '#engine/model.ts';
import type { Cached } from '#log/cache.ts';
import { byOrder, countBefore, type Place, readCommit } from '#log/commit.ts';
import { type OnProgress, PAGE } from '#log/pace.ts';
import type { Cut, Snapshot } from '#log/snapshot.ts';
import { pagesOf, type Store } from '#log/store.ts';
import { Thread } from '#log/thread.ts';
import { stillHolds } from '#log/volume.ts';
import { Archive, type Codes, type Subject } from './archive.ts';
import { conflictsIn } from './conflicts.ts';
import type { AnyState, AnyThread } from './open-threads.ts';
import { isCharacter } from './open-threads.ts';
import { parkedIn } from './parked.ts';

export const creation = v.object({
  type: v.picklist(['character.created', 'table.created', 'fight.created']),
  game: v.string(),
});

/** How many commits a snapshot leaves to be read at launch: enough for Undo and for "recent". */
export const KEPT = 50;
/** How many more than that may gather before the snapshot is moved up. */
const SLACK = 100;

export interface LoaderOptions {
  /** Without them, nothing is cached. */
  readonly codes?: Codes;
  readonly onProgress?: OnProgress;
  /** Resolves once the first screen has had time to show. Nothing is cached before. */
  afterLaunch?(): Promise<unknown>;
}

/** Whether a replay that begins at a cut holds all that is wanted of a thread. */
export type IsEarlyEnough = (cut: Cut) => boolean;

type AnySnapshot = Snapshot<AnyState>;

export const subjectOf = <State extends AnyState>({ id, state, fold }: Thread<State>): Subject<State> => ({
  id,
  game: state.game,
  fold,
});

/** Replays threads from the store, from as late a snapshot as will do, and keeps those snapshots fresh. */
export class ThreadLoader {
  readonly games: readonly GameEntry[];
  readonly loaded = new Map<string, Game>();
  readonly onProgress: OnProgress | undefined;
  readonly archive: Archive;
  readonly #store: Store;
  readonly #caches: boolean;
  /** Hundreds of threads ask for one game at once. */
  readonly #loading = new Map<string, Promise<{ readonly game: Game }>>();
  /** The snapshot at the end of each thread's volumes, and how long the thread was when that was last stored. */
  readonly #latest = new Map<string, { readonly snapshot: AnySnapshot | undefined; readonly keptAt?: number }>();

  constructor(store: Store, games: readonly GameEntry[], { codes, onProgress }: LoaderOptions) {
    this.games = games;
    this.onProgress = onProgress;
    this.archive = new Archive(store, codes ?? {});
    this.#store = store;
    this.#caches = codes !== undefined;
  }

  async loadGame(id: string): Promise<Game | undefined> {
    const loading = this.#loading.get(id) ?? this.games.find((entry) => entry.id === id)?.load();
    if (loading) this.#loading.set(id, loading);
    const { game } = (await loading?.finally(() => this.#loading.delete(id))) ?? {};
    if (game) this.loaded.set(id, game);
    return game;
  }

  async openAll(): Promise<[id: string, thread: AnyThread | undefined][]> {
    const [counts, rows] = await Promise.all([this.#store.threads(), this.#store.readCached('latest')]);
    const latest = new Map(rows.map((row) => [row.thread, row]));
    return Promise.all([...counts].map(async ([id, count]) => [id, await this.#open(id, latest.get(id), count)]));
  }

  /** Gives nothing for a thread whose game is unknown, or whose first commit is missing. */
  async open(id: string): Promise<AnyThread | undefined> {
    return this.#open(id, (await this.#store.readCached('latest', id))[0]);
  }

  /** The same thread again, from an earlier cut, or else from its start. */
  async openEarlier(thread: AnyThread, isEarlyEnough?: IsEarlyEnough): Promise<AnyThread> {
    const last = thread.snapshot?.last;
    const ends = isEarlyEnough && last ? await this.archive.ends(thread.id) : [];
    const earlier = ends.filter((end) => byOrder(end, last as Place) < 0);
    return this.#openAmong(subjectOf(thread), earlier, isEarlyEnough);
  }

  /** Replays up to `limit` commits after a snapshot. Gives nothing if one of them reaches behind it. */
  async replay<State>({ id, fold }: Subject<State>, snapshot?: Snapshot<State>, limit?: number) {
    const thread = new Thread(id, fold, snapshot);
    const behind = thread.count;
    let total: Promise<number> | undefined;
    try {
      for await (const page of pagesOf(this.#store, id, snapshot?.last, limit)) {
        if (!thread.add(page)) return undefined;
        if (thread.count - behind < PAGE) continue;
        total ??= this.#store.count(id);
        this.onProgress?.((thread.count - behind) / (limit ?? (await total) - behind));
      }
    } finally {
      if (total) this.onProgress?.(undefined);
    }
    return thread;
  }

  /** Has a thread's volumes bound afresh the next time that it is kept, because some are missing. */
  distrust(id: string): void {
    this.#latest.set(id, { snapshot: undefined });
  }

  /**
   * Moves a thread's snapshot up if it has fallen behind. A parked run and an open conflict stay in front of it, and so do
   * its latest commits, unless it is put away.
   */
  async keep(thread: AnyThread, isPutAway: boolean): Promise<void> {
    const { snapshot, keptAt } = this.#latest.get(thread.id) ?? {};
    const isDue = isPutAway ? (snapshot?.count ?? 0) < thread.count : (keptAt ?? 0) + SLACK <= thread.count;
    const isUnstored = keptAt === undefined && snapshot !== undefined;
    if (!this.#caches || thread.needsUpdate || !(isDue || isUnstored)) return;
    this.#latest.set(thread.id, { snapshot, keptAt: thread.count });

    const conflicts = conflictsIn(thread, thread.fold as Model<AnyState>);
    const unfinished = [...parkedIn(thread), ...conflicts.flatMap(({ sides }) => sides)].flat();
    const order = unfinished.reduce((least, { commit }) => Math.min(least, commit.order), Infinity);
    const finished = countBefore(thread.entries, ({ commit }) => commit.order < order);
    const since = snapshot && stillHolds(thread, snapshot) ? snapshot : thread.snapshot;
    const most = Math.min(finished, thread.entries.length - (isPutAway ? 0 : KEPT));
    const latest = await this.archive.keep(subjectOf(thread), thread, since, most);
    this.#latest.set(thread.id, { snapshot: latest, keptAt: thread.count });
  }

  async #open(id: string, row: Cached | undefined, count = Infinity): Promise<AnyThread | undefined> {
    const latest = this.#caches ? this.archive.snapshotIn<AnyState>(row) : undefined;
    const subject = await (latest
      ? this.#subject(id, latest.state.game, isCharacter(latest.state))
      : this.#identify(id));
    if (!subject) return undefined;
    const stored = latest && (await this.replay(subject, latest, count === latest.count ? 0 : undefined));
    const thread = stored ?? (await this.#openAmong(subject, this.#caches ? await this.archive.ends(id) : []));
    this.#latest.set(id, { snapshot: thread.snapshot, keptAt: stored && latest.count + KEPT });
    return thread;
  }

  /** Goes back ever further, so that it reads at most twice what it must. */
  async #openAmong(subject: Subject<AnyState>, ends: readonly Place[], isEarlyEnough?: IsEarlyEnough) {
    for (let back = 1; back <= ends.length; back *= 2) {
      const end = ends.at(-back) as Place;
      const cut = isEarlyEnough && (await this.archive.cutAt(subject.id, end));
      if (cut && !isEarlyEnough?.(cut)) continue;
      const snapshot = await this.archive.snapshotAt(subject, end);
      if (!snapshot) break;
      const thread = await this.replay(subject, snapshot);
      if (thread) return thread;
    }
    return (await this.replay(subject)) as AnyThread;
  }

  /** A thread's first event says which game it belongs to, and so how to read the rest. */
  async #identify(id: string): Promise<Subject<AnyState> | undefined> {
    for (const limit of [1, PAGE]) {
      for (const { text } of await this.#store.read(id, undefined, limit)) {
        const reading = readCommit(text);
        const first = reading.kind === 'commit' && reading.commit.events[0];
        if (v.is(creation, first)) return this.#subject(id, first.game, first.type === 'character.created');
      }
    }
    return undefined;
  }

  async #subject(id: string, game: string, ofCharacter: boolean): Promise<Subject<AnyState> | undefined> {
    const models = this.loaded.get(game) ?? (await this.loadGame(game));
    const fold = isFightThread(id) ? models?.fight : models?.[ofCharacter ? 'character' : 'table'];
    return fold && { id, game, fold };
  }
}
