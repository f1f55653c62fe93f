import { byOrder, type Commit, readCommit, type Stored } from './commit.ts';
import { Standing, type Struck } from './standing.ts';
import type { Fold, LogEvent } from './types.ts';

/** A commit with those of its events that this version understands. */
export interface Entry<Event extends LogEvent = LogEvent> {
  readonly commit: Commit;
  readonly events: readonly Event[];
}

const CHECKPOINT_EVERY = 128;

/** The replay of one thread. Its state depends only on the set of commits added, never on their arrival. */
export class Thread<State, Event extends LogEvent = LogEvent> {
  readonly id: string;
  readonly #fold: Fold<State, Event>;
  readonly #seen = new Set<string>();
  readonly #entries: Entry<Event>[] = [];
  readonly #runs = new Map<string, Entry<Event>[]>();
  #checkpoints: State[] = [];
  #standing = new Standing([]);
  #state: State;
  #needsUpdate = false;
  readonly #damaged = new Set<string>();

  constructor(id: string, fold: Fold<State, Event>) {
    this.id = id;
    this.#fold = fold;
    this.#state = fold.initial;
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
    return this.#damaged.size;
  }

  /** The order time of the last commit. */
  get order(): number {
    return this.#entries.at(-1)?.commit.order ?? 0;
  }

  struck(entry: Entry): Struck | undefined {
    return this.#standing.struck(entry.commit.id);
  }

  add(commits: readonly Stored[]): void {
    const fresh = commits.flatMap((stored) => this.#read(stored)).sort((a, b) => byOrder(a.commit, b.commit));
    const [first, last] = [fresh[0], this.#entries.at(-1)];
    if (!first) return;
    const onlyAppends = last && byOrder(last.commit, first.commit) < 0 && !fresh.some(({ commit }) => commit.retracts);
    if (onlyAppends) for (const entry of fresh) this.#append(entry);
    else this.#replay(this.#entries.concat(fresh).sort((a, b) => byOrder(a.commit, b.commit)));
  }

  /** The state after the first `count` commits, leaving out those that are struck today. */
  stateAt(count: number): State {
    if (count >= this.#entries.length) return this.#state;
    const checkpoint = Math.floor(count / CHECKPOINT_EVERY);
    return this.#entries
      .slice(checkpoint * CHECKPOINT_EVERY, count)
      .reduce((state, entry) => this.#apply(state, entry), this.#checkpoints[checkpoint] ?? this.#fold.initial);
  }

  /** The state once every commit up to an order time had landed. */
  stateBy(order: number): State {
    return this.stateAt(this.#entries.findLastIndex(({ commit }) => commit.order <= order) + 1);
  }

  stateBefore(entry: Entry<Event>): State {
    return this.stateAt(this.#entries.lastIndexOf(entry));
  }

  #read({ id, text }: Stored): Entry<Event>[] {
    if (this.#seen.has(id)) return [];
    const reading = readCommit(text);
    if (reading.kind === 'damaged') {
      this.#damaged.add(id);
      return [];
    }
    this.#seen.add(id);
    this.#damaged.delete(id);
    if (reading.kind === 'newer') this.#needsUpdate = true;
    if (reading.kind !== 'commit') return [];
    const events = reading.commit.events.flatMap((raw) => this.#fold.read(raw) ?? []);
    if (events.length < reading.commit.events.length) this.#needsUpdate = true;
    return [{ commit: reading.commit, events }];
  }

  #replay(entries: readonly Entry<Event>[]): void {
    this.#standing = new Standing(entries.flatMap(({ commit }) => commit.retracts ?? []));
    this.#entries.length = 0;
    this.#runs.clear();
    this.#checkpoints = [];
    this.#state = this.#fold.initial;
    for (const entry of entries) this.#append(entry);
  }

  #append(entry: Entry<Event>): void {
    if (this.#entries.length % CHECKPOINT_EVERY === 0) this.#checkpoints.push(this.#state);
    this.#entries.push(entry);
    const { run } = entry.commit;
    if (run) {
      if (!this.#runs.has(run)) this.#runs.set(run, []);
      this.#runs.get(run)?.push(entry);
    }
    this.#standing.judge(entry.commit);
    this.#state = this.#apply(this.#state, entry);
  }

  #apply(state: State, entry: Entry<Event>): State {
    return this.struck(entry) ? state : entry.events.reduce((next, event) => this.#fold.evolve(next, event), state);
  }
}
