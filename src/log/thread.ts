import { byOrder, type Commit, countBefore, type Place, readCommit, type Stored } from './commit.ts';
import { follows, idsNamedBy, keyHashesOf, type Snapshot } from './snapshot.ts';
import { Standing, type Struck } from './standing.ts';
import type { Fold, LogEvent } from './types.ts';

/** A commit with those of its events that this version understands. */
export interface Entry<Event extends LogEvent = LogEvent> {
  readonly commit: Commit;
  readonly events: readonly Event[];
}

const CHECKPOINT_EVERY = 128;

const inOrder = (a: Entry, b: Entry): number => byOrder(a.commit, b.commit);

/**
 * The replay of one thread. Its state depends only on the set of commits added, never on their arrival. Started from
 * a snapshot, it holds only the commits after that, and its positions count from there.
 */
export class Thread<State, Event extends LogEvent = LogEvent> {
  readonly id: string;
  readonly snapshot: Snapshot<State> | undefined;
  readonly #fold: Fold<State, Event>;
  readonly #byId = new Map<string, Entry<Event> | undefined>();
  readonly #entries: Entry<Event>[] = [];
  /** A run's list is replaced, never changed: whoever was given one may still be showing it. */
  readonly #runs = new Map<string, readonly Entry<Event>[]>();
  readonly #unreadable = new Map<string, Place & { readonly isDamaged: boolean }>();
  readonly #checkpoints: State[] = [];
  readonly #standing = new Standing();
  #state: State;
  #needsUpdate: boolean;

  constructor(id: string, fold: Fold<State, Event>, snapshot?: Snapshot<State>) {
    this.id = id;
    this.snapshot = snapshot;
    this.#fold = fold;
    this.#state = snapshot?.state ?? fold.initial;
    this.#needsUpdate = snapshot?.needsUpdate ?? false;
  }

  get state(): State {
    return this.#state;
  }

  /** Every readable commit in order, struck ones included. */
  get entries(): readonly Entry<Event>[] {
    return this.#entries;
  }

  /** Each run's commits, with the runs in the order they began. */
  get runs(): ReadonlyMap<string, readonly Entry<Event>[]> {
    return this.#runs;
  }

  /** A newer app wrote something here, so this state may be incomplete and must not be played on. */
  get needsUpdate(): boolean {
    return this.#needsUpdate;
  }

  /** How many commits could not be read at all. They stay in the store. */
  get damaged(): number {
    return (this.snapshot?.damaged ?? 0) + [...this.#unreadable.values()].filter(({ isDamaged }) => isDamaged).length;
  }

  /** How many commits the whole thread has. */
  get count(): number {
    return (this.snapshot?.count ?? 0) + this.#byId.size;
  }

  /** The order time of the first commit. */
  get began(): number {
    return this.snapshot?.began ?? this.#entries[0]?.commit.order ?? 0;
  }

  /** The order time of the last commit. */
  get order(): number {
    return this.#entries.at(-1)?.commit.order ?? this.snapshot?.last.order ?? 0;
  }

  struck(entry: Entry): Struck | undefined {
    return this.#standing.struck(entry.commit.id);
  }

  /** Returns false if a commit reaches behind the snapshot. This replay is then out of date, and a whole one is needed. */
  add(commits: readonly Stored[]): boolean {
    const { snapshot } = this;
    if (snapshot && commits.some((stored) => byOrder(stored, snapshot.last) <= 0)) return false;
    const fresh = commits.flatMap((stored) => this.#read(stored) ?? []).sort(inOrder);
    if (snapshot && !fresh.every(({ commit }) => follows(snapshot, commit, (id) => this.#byId.has(id)))) return false;

    const retracted = fresh.flatMap(({ commit }) => commit.retracts ?? []);
    const disturbed = [...fresh.slice(0, 1), ...retracted.flatMap((id) => this.#byId.get(id) ?? [])];
    const redone = this.#rewind(
      disturbed.reduce((least, entry) => Math.min(least, this.#countBefore(entry.commit)), this.#entries.length),
    );
    for (const id of retracted) this.#standing.retract(id);
    for (const entry of redone.length > 0 ? redone.concat(fresh).sort(inOrder) : fresh) this.#append(entry);
    return true;
  }

  /** The state after the first `count` commits, leaving out those that are struck today. */
  stateAt(count: number): State {
    if (count >= this.#entries.length) return this.#state;
    const checkpoint = Math.floor(count / CHECKPOINT_EVERY);
    return this.#entries
      .slice(checkpoint * CHECKPOINT_EVERY, count)
      .reduce((state, entry) => this.#apply(state, entry), this.#checkpoints[checkpoint] as State);
  }

  /** The state once every commit up to an order time had landed. */
  stateBy(order: number): State {
    return this.stateAt(this.#countBefore({ order: order + 1, id: '' }));
  }

  stateBefore({ commit }: Entry<Event>): State {
    return this.stateAt(this.#countBefore(commit));
  }

  /** The latest snapshot that leaves `kept` and all after it, and that parts no run or retraction from what it names. */
  snapshotBefore(kept: Place): Snapshot<State> | undefined {
    const most = this.#countBefore(kept);
    let [cut, reach] = [this.#entries.length, this.#entries.length];
    while (cut > 0 && (cut > most || reach < cut)) {
      const { commit } = this.#entries[--cut] as Entry;
      const named = [this.#runs.get(commit.run ?? '')?.[0], ...idsNamedBy(commit).map((id) => this.#byId.get(id))];
      for (const entry of named) if (entry) reach = Math.min(reach, this.#countBefore(entry.commit));
    }
    const behind = this.#entries.slice(0, cut).map(({ commit }) => commit);
    const { order, id } = behind.at(-1) ?? {};
    if (order === undefined || id === undefined) return undefined;
    const unreadable = [...this.#unreadable.values()].filter((place) => byOrder(place, { order, id }) < 0);
    return {
      state: this.stateAt(cut),
      last: { order, id },
      count: (this.snapshot?.count ?? 0) + cut + unreadable.length,
      began: this.began,
      damaged: (this.snapshot?.damaged ?? 0) + unreadable.filter(({ isDamaged }) => isDamaged).length,
      needsUpdate: this.#needsUpdate,
      keyHashes: keyHashesOf(behind, this.snapshot?.keyHashes),
    };
  }

  #countBefore(place: Place): number {
    return countBefore(this.#entries, ({ commit }) => byOrder(commit, place) < 0);
  }

  #read({ id, order, text }: Stored): Entry<Event> | undefined {
    if (this.#byId.get(id)) return undefined;
    const reading = readCommit(text);
    const commit = reading.kind === 'commit' ? reading.commit : undefined;
    const entry = commit && { commit, events: commit.events.flatMap((raw) => this.#fold.read(raw) ?? []) };
    this.#byId.set(id, entry);
    // A good copy, from a backup or another phone, mends a damaged one.
    if (entry) this.#unreadable.delete(id);
    else this.#unreadable.set(id, { id, order, isDamaged: reading.kind === 'damaged' });
    if (reading.kind === 'newer' || entry?.events.length !== commit?.events.length) this.#needsUpdate = true;
    return entry;
  }

  /** Goes back to just after the first `count` commits, and returns the others. */
  #rewind(count: number): Entry<Event>[] {
    this.#state = this.stateAt(count);
    this.#checkpoints.length = Math.ceil(count / CHECKPOINT_EVERY);
    const later = this.#entries.splice(count);
    for (const { commit } of later) {
      this.#standing.forget(commit);
      const { run = '' } = commit;
      const earlier = this.#runs.get(run)?.slice(0, -1);
      if (earlier?.length) this.#runs.set(run, earlier);
      else this.#runs.delete(run);
    }
    return later;
  }

  #append(entry: Entry<Event>): void {
    if (this.#entries.length % CHECKPOINT_EVERY === 0) this.#checkpoints.push(this.#state);
    this.#entries.push(entry);
    const { run } = entry.commit;
    if (run) this.#runs.set(run, [...(this.#runs.get(run) ?? []), entry]);
    this.#standing.judge(entry.commit);
    this.#state = this.#apply(this.#state, entry);
  }

  #apply(state: State, entry: Entry<Event>): State {
    return this.struck(entry) ? state : entry.events.reduce((next, event) => this.#fold.evolve(next, event), state);
  }
}
