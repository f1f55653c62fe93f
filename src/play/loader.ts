import * as v from 'valibot';
import { isFightThread } from '#engine/fight.ts';
import type { Game, GameEntry } from '#engine/game.ts';
import type { Model } from '#engine/model.ts';
import { readCommit, type Stored } from '#log/commit.ts';
import { type OnProgress, PAGE } from '#log/pace.ts';
import { packSnapshot, type Snapshot, unpackSnapshot } from '#log/snapshot.ts';
import { pagesOf, type Store } from '#log/store.ts';
import { Thread } from '#log/thread.ts';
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
  /** Names this build of the app. Without it, no snapshot is kept. */
  readonly build?: string;
  readonly onProgress?: OnProgress;
}

/** A thread's first event says which game it belongs to, and so how to read the rest. */
function creationIn(commits: readonly Stored[]): v.InferOutput<typeof creation> | undefined {
  for (const { text } of commits) {
    const reading = readCommit(text);
    const first = reading.kind === 'commit' && reading.commit.events[0];
    if (v.is(creation, first)) return first;
  }
  return undefined;
}

/** Replays threads from the store, from a snapshot where it can, and keeps those snapshots fresh. */
export class ThreadLoader {
  readonly games: readonly GameEntry[];
  readonly loaded = new Map<string, Game>();
  readonly onProgress: OnProgress | undefined;
  readonly #store: Store;
  readonly #build: string | undefined;
  /** How long each replay was when its snapshot was last kept, or found not worth keeping. */
  readonly #foldedAt = new WeakMap<AnyThread, number>();

  constructor(store: Store, games: readonly GameEntry[], { build, onProgress }: LoaderOptions) {
    this.games = games;
    this.onProgress = onProgress;
    this.#store = store;
    this.#build = build;
  }

  async loadGame(id: string): Promise<Game | undefined> {
    const { game } = (await this.games.find((entry) => entry.id === id)?.load()) ?? {};
    if (game) this.loaded.set(id, game);
    return game;
  }

  /** Gives nothing for a thread whose game is unknown, or whose first commit is missing. */
  async open(id: string): Promise<AnyThread | undefined> {
    const build = this.#build;
    const folded = build === undefined ? undefined : await this.#store.readSnapshot(id);
    const snapshot = folded && unpackSnapshot<AnyState>(folded, build ?? '');
    return (snapshot && (await this.#openFrom(id, snapshot))) ?? this.openWhole(id);
  }

  async openWhole(id: string): Promise<AnyThread | undefined> {
    let thread: AnyThread | undefined;
    let total: Promise<number> | undefined;
    try {
      for await (const page of pagesOf(this.#store, id)) {
        if (!thread) {
          const created = creationIn(page);
          const model = created && (await this.#modelFor(id, created.game, created.type === 'character.created'));
          if (!model) return undefined;
          thread = new Thread(id, model);
        }
        thread.add(page);
        if (page.length < PAGE) break;
        total ??= this.#store.count(id);
        this.onProgress?.(thread.count / (await total));
      }
    } finally {
      if (total) this.onProgress?.(undefined);
    }
    return thread;
  }

  /** Moves a thread's snapshot up if it has fallen behind. A parked run and an open conflict stay in front of it. */
  async moveSnapshotUp(thread: AnyThread): Promise<void> {
    const build = this.#build;
    const since = this.#foldedAt.get(thread) ?? (thread.snapshot?.count ?? 0) + KEPT;
    const firstKept = thread.entries.at(-KEPT);
    if (build === undefined || !firstKept || thread.count < since + SLACK) return;
    this.#foldedAt.set(thread, thread.count);
    const model = await this.#modelFor(thread.id, thread.state.game, isCharacter(thread.state));
    const unfinished = [
      ...parkedIn(thread),
      ...(model ? conflictsIn(thread, model) : []).flatMap(({ sides }) => sides),
    ].flat();
    const order = unfinished.reduce((least, { commit }) => Math.min(least, commit.order), firstKept.commit.order);
    const snapshot = thread.snapshotBefore({ order, id: '' });
    if (snapshot) await this.#store.keepSnapshot(packSnapshot(thread.id, snapshot, build));
  }

  async #openFrom(id: string, snapshot: Snapshot<AnyState>): Promise<AnyThread | undefined> {
    const [model, later] = await Promise.all([
      this.#modelFor(id, snapshot.state.game, isCharacter(snapshot.state)),
      this.#store.read(id, snapshot.last, PAGE),
    ]);
    const thread = model && new Thread(id, model, snapshot);
    return later.length < PAGE && thread?.add(later) ? thread : undefined;
  }

  async #modelFor(id: string, game: string, ofCharacter: boolean): Promise<Model<AnyState> | undefined> {
    if (isFightThread(id)) return (await this.loadGame(game))?.fight;
    return (await this.loadGame(game))?.[ofCharacter ? 'character' : 'table'];
  }
}
