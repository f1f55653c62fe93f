import type { Commit, Envelope, Heads, Place, Stored } from './commit.ts';
import { byOrder, countBefore, envelopeOf, hadSeen, isCarried, readCommit } from './commit.ts';
import { follows, headsAfter, type Snapshot } from './snapshot.ts';
import { Standing, type Struck } from './standing.ts';
import { including, type Summary } from './summary.ts';
import type { Fold, LogEvent } from './types.ts';

/** A commit with those of its events that this version understands. */
export interface Entry<Event extends LogEvent = LogEvent> {
  readonly commit: Commit;
  readonly events: readonly Event[];
}

/** A thread that holds every commit, as whatever looks into the past needs. Any other may hold only its latest. */
export type WholeThread<State> = Thread<State> & { readonly snapshot: undefined };

export const isWhole = <State>(thread: Thread<State>): thread is WholeThread<State> => !thread.snapshot;

/** A commit that this version cannot read. With no envelope it is damaged, and otherwise in a newer format. */
interface Unreadable extends Place {
  readonly envelope: Envelope | undefined;
}

export const isIgnorable = (raw: unknown): boolean => (raw as { ignorable?: unknown } | null)?.ignorable === true;

const CHECKPOINT_EVERY = 128;

const inOrder = (a: Entry, b: Entry): number => byOrder(a.commit, b.commit);

/**
 * The replay of one thread. Its state depends only on the set of commits added, never on their arrival. Started from
 * a snapshot, it holds only the commits after that, and its positions count from there.
 */
export class Thread<State, Event extends LogEvent = LogEvent> {
  readonly id: string;
  readonly snapshot: Snapshot<State> | undefined;
  readonly fold: Fold<State, Event>;
  readonly #byId = new Map<string, Entry<Event> | undefined>();
  readonly #entries: Entry<Event>[] = [];
  /** A run's list is replaced, never changed: whoever was given one may still be showing it. */
  readonly #runs = new Map<string, readonly Entry<Event>[]>();
  readonly #byWriter = new Map<string, Entry<Event>[]>();
  readonly #unreadable = new Map<string, Unreadable>();
  /** Commits in a newer format, or with events that this version cannot read. */
  readonly #unknown = new Set<string>();
  readonly #checkpoints: State[] = [];
  readonly #standing = new Standing();
  #state: State;
  #heads: Heads;
  #summary: Summary;

  constructor(id: string, fold: Fold<State, Event>, snapshot?: Snapshot<State>) {
    this.id = id;
    this.snapshot = snapshot;
    this.fold = fold;
    this.#state = snapshot?.state ?? fold.initial;
    this.#heads = snapshot?.heads ?? {};
    this.#summary = snapshot?.summary ?? [];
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
    return this.unknown.length > 0;
  }

  /** The commits that keep it from being played on, until the app is updated or they are retracted. */
  get unknown(): string[] {
    return [...this.#unknown].filter((id) => !this.#standing.isRetracted(id));
  }

  /** How many commits could not be read at all. They stay in the store. */
  get damaged(): number {
    return (this.snapshot?.damaged ?? 0) + this.unreadable.filter(({ envelope }) => !envelope).length;
  }

  get unreadable(): Unreadable[] {
    return [...this.#unreadable.values()];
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

  /** What a commit that is written now will have seen. */
  get heads(): Heads {
    return this.#heads;
  }

  /** What sync tells other phones that this one holds. */
  get summary(): Summary {
    return this.#summary;
  }

  get struckEntries(): Entry<Event>[] {
    return [...this.#standing.struckIds].flatMap((id) => this.#byId.get(id) ?? []);
  }

  entry(id: string): Entry<Event> | undefined {
    return this.#byId.get(id);
  }

  struck(entry: Entry): Struck | undefined {
    return this.#standing.struck(entry.commit.id);
  }

  isClaimed(claim: string): boolean {
    return this.#standing.isClaimed(claim);
  }

  /** Those of a commit's events that count. */
  eventsOf(entry: Entry<Event>): readonly Event[] {
    return this.#standing.counted(entry.commit.id, entry.events);
  }

  between(first: Entry, last: Entry): Entry<Event>[] {
    return this.#entries.slice(this.#countBefore(first.commit) + 1, this.#countBefore(last.commit));
  }

  /** The commits that come before one in the order, though its writer had not seen them. */
  unseenBy({ commit }: Entry): Entry<Event>[] {
    return [...this.#byWriter].flatMap(([writer, entries]) => {
      if (writer === commit.writer) return [];
      const seen = countBefore(entries, (entry) => hadSeen(commit, entry.commit));
      return entries.slice(
        seen,
        countBefore(entries, (entry) => byOrder(entry.commit, commit) < 0),
      );
    });
  }

  /** Returns false if a commit reaches behind the snapshot. This replay is then out of date, and must begin earlier. */
  add(commits: readonly Stored[]): boolean {
    const { snapshot } = this;
    if (snapshot && commits.some((stored) => byOrder(stored, snapshot.last) <= 0)) return false;
    const envelopes: Envelope[] = [];
    const fresh = commits.flatMap((stored) => this.#read(stored, envelopes) ?? []).sort(inOrder);
    if (snapshot && !fresh.every(({ commit }) => follows(snapshot, commit, (id) => this.#byId.has(id)))) return false;

    const retracted = fresh.flatMap(({ commit }) => commit.retracts ?? []);
    const dropping = ({ commit }: Entry): string[] => commit.drops?.map(([id]) => id) ?? [];
    let from = this.#firstOf([...fresh.slice(0, 1), ...this.#held([...retracted, ...fresh.flatMap(dropping)])]);
    // A commit that is judged again may stop dropping an earlier one's events, or start to.
    for (let index = this.#entries.length - 1; index >= from; index--)
      from = Math.min(from, this.#firstOf(this.#held(dropping(this.#entries[index] as Entry))));
    const redone = this.#rewind(from);
    const appended = redone.length > 0 ? redone.concat(fresh).sort(inOrder) : fresh;

    for (const id of retracted) this.#standing.retract(id);
    for (const { commit } of appended) this.#standing.judge(commit);
    for (const entry of appended) this.#append(entry);
    this.#heads = headsAfter(
      this.#heads,
      fresh.map(({ commit }) => commit),
    );
    if (envelopes.length > 0) this.#summary = including(this.#summary, envelopes.filter(isCarried));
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

  /** The state on a phone that held only some of the commits, and so knew of no other's undoing. */
  stateHolding(isHeld: (commit: Commit) => boolean): State {
    const standing = Standing.among(this.#entries.map(({ commit }) => commit).filter(isHeld));
    const counted = ({ commit, events }: Entry<Event>) => (isHeld(commit) ? standing.counted(commit.id, events) : []);
    const from = this.#entries.findIndex((entry) => counted(entry).length !== this.eventsOf(entry).length);
    return from < 0
      ? this.#state
      : this.#entries
          .slice(from)
          .flatMap(counted)
          .reduce((state, event) => this.fold.evolve(state, event), this.stateAt(from));
  }

  /** The state on which a commit's writer decided it. */
  stateSeenBy({ commit }: Entry): State {
    return this.stateHolding((earlier) => hadSeen(commit, earlier));
  }

  #held(ids: readonly string[]): Entry<Event>[] {
    return ids.flatMap((id) => this.#byId.get(id) ?? []);
  }

  /** The position of the earliest of some commits. */
  #firstOf(entries: readonly Entry[]): number {
    return entries.reduce((least, { commit }) => Math.min(least, this.#countBefore(commit)), this.#entries.length);
  }

  #countBefore(place: Place): number {
    return countBefore(this.#entries, ({ commit }) => byOrder(commit, place) < 0);
  }

  #read({ id, order, text }: Stored, envelopes: Envelope[]): Entry<Event> | undefined {
    if (this.#byId.get(id) || this.#unreadable.get(id)?.envelope) return undefined;
    const reading = readCommit(text);
    const envelope = envelopeOf(reading);
    if (envelope) envelopes.push(envelope);
    const commit = reading.kind === 'commit' ? reading.commit : undefined;
    const entry = commit && { commit, events: commit.events.flatMap((raw) => this.fold.read(raw) ?? []) };
    this.#byId.set(id, entry);
    // A good copy, from a backup or another phone, mends a damaged one.
    if (entry) this.#unreadable.delete(id);
    else this.#unreadable.set(id, { id, order, envelope });
    const isIncomplete =
      entry?.events.length !== commit?.events.length &&
      commit?.events.some((raw) => !isIgnorable(raw) && !this.fold.read(raw));
    if (reading.kind === 'newer' || isIncomplete) this.#unknown.add(id);
    return entry;
  }

  /** Goes back to just after the first `count` commits, and returns the others. */
  #rewind(count: number): Entry<Event>[] {
    this.#state = this.stateAt(count);
    this.#checkpoints.length = Math.ceil(count / CHECKPOINT_EVERY);
    const later = this.#entries.splice(count);
    for (const { commit } of later) {
      this.#standing.forget(commit);
      this.#byWriter.get(commit.writer)?.pop();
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
    const { run, writer } = entry.commit;
    if (!this.#byWriter.get(writer)?.push(entry)) this.#byWriter.set(writer, [entry]);
    if (run) this.#runs.set(run, [...(this.#runs.get(run) ?? []), entry]);
    this.#state = this.#apply(this.#state, entry);
  }

  #apply(state: State, entry: Entry<Event>): State {
    return this.eventsOf(entry).reduce((next, event) => this.fold.evolve(next, event), state);
  }
}
