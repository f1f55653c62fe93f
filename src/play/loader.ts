import * as v from 'valibot';
import type { Character } from '#engine/character.ts';
import type { Model } from '#engine/model.ts';
import type { Rules } from '#engine/rules.ts';
import type { Table } from '#engine/table.ts';
import { readCommit, type Stored } from '#log/commit.ts';
import { type OnProgress, PAGE } from '#log/pace.ts';
import { packSnapshot, type Snapshot, unpackSnapshot } from '#log/snapshot.ts';
import { pagesOf, type Store } from '#log/store.ts';
import { Thread } from '#log/thread.ts';
import type { Game } from '#machines/registry.ts';
import { parkedIn } from './parked.ts';

export type AnyThread = Thread<Character | Table>;

export const creation = v.object({ type: v.picklist(['character.created', 'table.created']), game: v.string() });

export const isCharacter = (state: Character | Table): state is Character => 'table' in state;

/** How many commits a cached fold leaves to be read at launch: enough for Undo and for "recent". */
export const KEPT = 50;
/** How many more than that may gather before the fold is moved up. */
const SLACK = 100;

export interface Options {
  /** Names this build of the app. Without it, no fold is cached. */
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

/** Replays threads from the store, from a cached fold where it can, and keeps those folds fresh. */
export class ThreadLoader {
  readonly rules = new Map<string, Rules>();
  readonly #store: Store;
  readonly #games: readonly Game[];
  readonly #options: Options;
  /** How long each replay was when its fold was last cached, or found not worth caching. */
  readonly #foldedAt = new WeakMap<AnyThread, number>();

  constructor(store: Store, games: readonly Game[], options: Options) {
    this.#store = store;
    this.#games = games;
    this.#options = options;
  }

  async loadRules(game: string): Promise<Rules | undefined> {
    const loaded = await this.#games.find(({ id }) => id === game)?.load();
    if (loaded) this.rules.set(game, loaded.rules);
    return loaded?.rules;
  }

  /** Gives nothing for a thread whose game is unknown, or whose first commit is missing. */
  async open(id: string): Promise<AnyThread | undefined> {
    const { build } = this.#options;
    const folded = build === undefined ? undefined : await this.#store.readSnapshot(id);
    const snapshot = folded && unpackSnapshot<Character | Table>(folded, build ?? '');
    return (snapshot && (await this.#openFrom(id, snapshot))) ?? this.openWhole(id);
  }

  async openWhole(id: string): Promise<AnyThread | undefined> {
    let thread: AnyThread | undefined;
    let total: Promise<number> | undefined;
    try {
      for await (const page of pagesOf(this.#store, id)) {
        if (!thread) {
          const created = creationIn(page);
          const model = created && (await this.#modelFor(created.game, created.type === 'character.created'));
          if (!model) return undefined;
          thread = new Thread(id, model);
        }
        thread.add(page);
        if (page.length < PAGE) break;
        total ??= this.#store.count(id);
        this.#options.onProgress?.(thread.count / (await total));
      }
    } finally {
      if (total) this.#options.onProgress?.(undefined);
    }
    return thread;
  }

  /** Moves a thread's cached fold up if it has fallen behind. A parked run stays in front of it. */
  async refold(thread: AnyThread): Promise<void> {
    const { build } = this.#options;
    const since = this.#foldedAt.get(thread) ?? (thread.snapshot?.count ?? 0) + KEPT;
    const firstKept = thread.entries.at(-KEPT);
    if (build === undefined || !firstKept || thread.count < since + SLACK) return;
    this.#foldedAt.set(thread, thread.count);
    const firstParked = parkedIn(thread)[0]?.[0];
    const kept = firstParked && firstParked.commit.order < firstKept.commit.order ? firstParked : firstKept;
    const snapshot = thread.snapshotBefore({ order: kept.commit.order, id: '' });
    if (snapshot) await this.#store.keepSnapshot(packSnapshot(thread.id, snapshot, build));
  }

  async #openFrom(id: string, snapshot: Snapshot<Character | Table>): Promise<AnyThread | undefined> {
    const [model, later] = await Promise.all([
      this.#modelFor(snapshot.state.game, isCharacter(snapshot.state)),
      this.#store.read(id, snapshot.last, PAGE),
    ]);
    const thread = model && new Thread(id, model, snapshot);
    return later.length < PAGE && thread?.add(later) ? thread : undefined;
  }

  async #modelFor(game: string, ofCharacter: boolean): Promise<Model<Character | Table> | undefined> {
    return (await this.loadRules(game))?.[ofCharacter ? 'character' : 'table'];
  }
}
