import { parse, stringify } from 'devalue';
import { type Cached, type CachedKind, cached, isIntact } from '#log/cache.ts';
import { byOrder, type Place } from '#log/commit.ts';
import { inSlices, type Job } from '#log/pace.ts';
import { unpacker } from '#log/packed-events.ts';
import { type Cut, joinHashes, type Snapshot } from '#log/snapshot.ts';
import type { Store } from '#log/store.ts';
import type { Thread } from '#log/thread.ts';
import type { Fold, LogEvent } from '#log/types.ts';
import { cutsIn, type Volume, volumeOf } from '#log/volume.ts';
import { type Line, outlineOf } from './outline.ts';

/** Hashes of the code behind what is cached: `volumes` for this file's, and one for each game's models. */
export type Codes = Readonly<Record<string, string>>;

/** A checkpoint is kept for every so many commits. Folding that many from their volumes takes a few frames. */
const CHECKPOINT_EVERY = 8000;
const VOLUMES_AT_ONCE = 32;
/** Nobody is waiting for a checkpoint to be written, and somebody is for the fold that it came from. */
const BETWEEN_CHECKPOINTS_MS = 500;

/** A thread with the game that folds it. */
export interface Subject<State> {
  readonly id: string;
  readonly game: string;
  readonly fold: Fold<State, LogEvent>;
}

export const isCheckpoint = ({ from, end }: Volume): boolean =>
  Math.floor(from / CHECKPOINT_EVERY) < Math.floor(end.count / CHECKPOINT_EVERY);

/** What is kept beside the log so that it need not be replayed. Any of it may be missing, and none of it is needed. */
export class Archive {
  readonly #store: Store;
  readonly #codes: Codes;

  constructor(store: Store, codes: Codes) {
    this.#store = store;
    this.#codes = codes;
  }

  /** Gives nothing for a row that is damaged, or that other code folded. */
  snapshotIn<State>(row: Cached | undefined): Snapshot<State> | undefined {
    const [game = ''] = String(row?.code).split(' ');
    return row?.code === this.#codeOf(game) && isIntact(row) ? parse(row.text) : undefined;
  }

  /** Where a thread's volumes end. */
  ends(id: string): Promise<Place[]> {
    return this.#store.listCached('events', id);
  }

  async cutAt(id: string, end: Place): Promise<Cut | undefined> {
    const [row] = await this.#store.readCached('events', id, end, end);
    return row && this.#read<Volume>(row)?.end;
  }

  /** The volumes after a cut, or the start, and up to a place. They stop short at one that is missing or damaged. */
  async *volumes<State>(
    { id, fold }: Subject<State>,
    after: Cut | undefined,
    last: Place,
  ): AsyncGenerator<Volume & { readonly events: readonly LogEvent[] }> {
    const unpack = unpacker(fold);
    let count = after?.count ?? 0;
    for await (const row of this.#rows('events', id, after?.last, last)) {
      const volume = this.#read<Volume>(row);
      const events = volume?.from === count ? unpack(volume.packed) : undefined;
      if (!volume || !events) return;
      count = volume.end.count;
      yield { ...volume, events };
    }
  }

  /** Every line up to a cut, or nothing if some are missing. */
  async outline(id: string, { last, moments }: Cut): Promise<Line[] | undefined> {
    const lines: Line[] = [];
    for await (const row of this.#rows('outline', id, undefined, last))
      for (const line of this.#read<Line[]>(row) ?? []) lines.push(line);
    return lines.length === moments ? lines : undefined;
  }

  /** Folds volumes from the nearest checkpoint up to a place, or as near to it as they reach. */
  async snapshotAt<State>(subject: Subject<State>, last: Place): Promise<Snapshot<State> | undefined> {
    const { id, fold } = subject;
    const nearest = (await this.#store.listCached('checkpoint', id)).findLast((end) => byOrder(end, last) <= 0);
    const start =
      nearest && this.snapshotIn<State>((await this.#store.readCached('checkpoint', id, nearest, nearest))[0]);
    let [end, state]: [Cut | undefined, State] = [start, start?.state ?? fold.initial];
    const hashes: number[] = [];
    const now = (): Snapshot<State> | undefined =>
      end && { ...end, state, keyHashes: joinHashes(start?.keyHashes ?? [], hashes) };

    const passed: Snapshot<State>[] = [];
    for await (const volume of this.volumes(subject, start, last)) {
      for (const event of volume.events) state = fold.evolve(state, event);
      for (const hash of volume.keyHashes) hashes.push(hash);
      end = volume.end;
      if (isCheckpoint(volume)) passed.push(now() as Snapshot<State>);
    }
    // One that cannot be kept is only folded again.
    this.#keepCheckpoints(subject, passed).catch(() => undefined);
    return now();
  }

  /** Binds a thread's commits from a snapshot of it up to a position, and gives the snapshot that is now its latest. */
  async keep<State>(
    subject: Subject<State>,
    thread: Thread<State>,
    since: Snapshot<State> | undefined,
    most: number,
  ): Promise<Snapshot<State> | undefined> {
    const { rows, latest } = await inSlices(this.#bind(subject, thread, since, most));
    if (latest) await this.#store.keepVolumes(since?.last, rows, this.#pack('latest', subject, latest));
    return latest;
  }

  *#bind<State>(
    subject: Subject<State>,
    thread: Thread<State>,
    since: Snapshot<State> | undefined,
    most: number,
  ): Job<{ rows: Cached[]; latest: Snapshot<State> | undefined }> {
    const [entries, code] = [[...thread.entries], this.#codes.volumes ?? ''];
    const rows: Cached[] = [];
    let [latest, from] = [since, (since?.moments ?? 0) - (thread.snapshot?.moments ?? 0)];
    for (const cut of yield* cutsIn(thread, from, most)) {
      const bound = entries.slice(from, cut);
      const volume = volumeOf(thread, latest, bound);
      const { end } = volume;
      latest = { ...end, state: thread.stateAt(cut), keyHashes: joinHashes(latest?.keyHashes ?? [], volume.keyHashes) };
      rows.push(
        cached('events', thread.id, end, code, JSON.stringify(volume)),
        cached('outline', thread.id, end, code, JSON.stringify(outlineOf(thread, bound))),
      );
      if (isCheckpoint(volume)) rows.push(this.#pack('checkpoint', subject, latest));
      from = cut;
      yield;
    }
    return { rows, latest };
  }

  async #keepCheckpoints<State>(subject: Subject<State>, snapshots: readonly Snapshot<State>[]): Promise<void> {
    for (const snapshot of snapshots.toReversed()) {
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_CHECKPOINTS_MS));
      await this.#store.keepCheckpoint(this.#pack('checkpoint', subject, snapshot));
    }
  }

  #pack<State>(kind: CachedKind, { id, game }: Subject<State>, snapshot: Snapshot<State>): Cached {
    return cached(kind, id, snapshot, this.#codeOf(game), stringify(snapshot));
  }

  #codeOf(game: string): string {
    return `${game} ${this.#codes[game]} ${this.#codes.volumes}`;
  }

  #read<Content>(row: Cached): Content | undefined {
    return row.code === this.#codes.volumes && isIntact(row) ? JSON.parse(row.text) : undefined;
  }

  async *#rows(kind: CachedKind, id: string, after: Place | undefined, last: Place): AsyncGenerator<Cached> {
    const ends = (await this.#store.listCached(kind, id)).filter(
      (end) => (!after || byOrder(after, end) < 0) && byOrder(end, last) <= 0,
    );
    const fetch = (): Promise<Cached[]> | undefined => {
      const page = ends.splice(0, VOLUMES_AT_ONCE);
      return page.length > 0 ? this.#store.readCached(kind, id, page[0], page.at(-1)) : undefined;
    };
    for (let page = await fetch(); page; ) {
      const next = fetch();
      yield* page;
      page = await next;
    }
  }
}
