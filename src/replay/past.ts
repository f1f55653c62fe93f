import { byOrder, clockOf, countBefore, type Place } from '#log/commit.ts';
import { inSlices, type Job } from '#log/pace.ts';
import type { Cut } from '#log/snapshot.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { Fold, LogEvent } from '#log/types.ts';
import type { Library } from '#play/library.ts';
import { subjectOf } from '#play/loader.ts';
import type { AnyState, AnyThread, OpenThreads } from '#play/open-threads.ts';
import { type Line, outlineOf } from '#play/outline.ts';
import { entryAt } from './moments.ts';

// A moment is a count of a thread's commits. Outside memory it goes by the id of the last of them, which a late commit
// cannot shift.

export type Visit<State> = (state: State, moment: number, event: LogEvent) => void;

const outlines = new WeakMap<Cut, Promise<Line[] | undefined>>();

/** Volumes that are missing or damaged are made again from the log. */
async function withoutVolumes(library: Library, id: string): Promise<void> {
  library.loader.distrust(id);
  await library.loadPast([id]);
}

/** A thread's whole history as it now stands. What lies behind its snapshot is read from its volumes, as it is needed. */
export class Past<State extends AnyState> {
  readonly id: string;
  /** One for each moment. */
  readonly lines: readonly Line[];
  readonly #library: Library;
  readonly #thread: Thread<State>;
  readonly #entries: readonly Entry[];
  /** The last stretch of each thread that was opened, since a reader mostly moves a step at a time. */
  readonly #opened = new Map<string, { readonly ends: string; readonly thread: Promise<AnyThread | undefined> }>();
  #momentsOfEnds: Promise<(Place & { moment: number })[]> | undefined;

  private constructor(library: Library, thread: Thread<State>, behind: readonly Line[]) {
    this.id = thread.id;
    this.lines = behind.concat(outlineOf(thread, thread.entries));
    this.#library = library;
    this.#thread = thread;
    this.#entries = [...thread.entries];
  }

  static async of<State extends AnyState>(library: Library, thread: Thread<State>): Promise<Past<State>> {
    const { id, snapshot } = thread;
    if (snapshot && !outlines.has(snapshot)) outlines.set(snapshot, library.loader.archive.outline(id, snapshot));
    const behind = snapshot ? await outlines.get(snapshot) : [];
    if (behind) return new Past(library, thread, behind);
    await withoutVolumes(library, id);
    return new Past(library, library.thread(id) as Thread<State>, []);
  }

  momentNamed(commit: string): number | undefined {
    return this.lines.findLastIndex(([id]) => id === commit) + 1 || undefined;
  }

  /** Folds the history one event at a time up to a moment, and shows each state that differs from the last. */
  async walk(until: number, visit: Visit<State>, signal?: AbortSignal): Promise<void> {
    const { snapshot } = this.#thread;
    const fold: Fold<State, LogEvent> = this.#thread.fold;
    let state: State = fold.initial;
    let moment = 0;
    function* through(commits: readonly (readonly LogEvent[])[]): Job<void> {
      for (const events of commits.slice(0, until - moment)) {
        moment++;
        for (const event of events) {
          const before = state;
          state = fold.evolve(state, event);
          if (state !== before) visit(state, moment, event);
        }
        yield;
      }
    }
    const { archive } = this.#library.loader;
    for await (const { events, counts } of snapshot
      ? archive.volumes(subjectOf(this.#thread), undefined, snapshot.last)
      : []) {
      const left = [...events];
      await inSlices(through(counts.map((count) => left.splice(0, count))), signal);
      if (moment >= until) return;
    }
    let [thread, entries]: [AnyThread, readonly Entry[]] = [this.#thread, this.#entries];
    if (moment < (snapshot?.moments ?? 0)) {
      await withoutVolumes(this.#library, this.id);
      thread = this.#library.thread(this.id);
      entries = thread.entries.slice(moment, this.lines.length);
    }
    await inSlices(through(entries.map((entry) => thread.eventsOf(entry))), signal);
  }

  /** The phone's threads, with this one open from one moment to another, and its tables at the same time. */
  async stretch(from: number, to = from): Promise<OpenThreads> {
    const library = this.#library;
    this.#momentsOfEnds ??= this.#endsOf(this.#thread).then((ends) => {
      const ids = new Set(ends.map(({ id }) => id));
      const moments = new Map<string, number>();
      for (const [index, [id]] of this.lines.entries()) if (ids.has(id)) moments.set(id, index + 1);
      return ends.map((end) => ({ ...end, moment: moments.get(end.id) ?? 0 }));
    });
    const ends = await this.#momentsOfEnds;
    const before = (moment: number): number => countBefore(ends, (end) => end.moment < moment);
    const own = await this.#between(this.#thread, ends, before(from), before(to));

    const [first = 0, last = 0] = [from, to].map((moment) => clockOf(entryAt(own, moment).commit));
    const seats = 'tables' in own.state ? [...own.state.tables].flatMap((id) => library.tables.get(id) ?? []) : [];
    const tables = seats.map(async (table) => {
      // Volumes are found by order time, which a wrong clock has made no guide.
      const isAstray = table.entries.slice(-1).some(({ commit }) => clockOf(commit) !== commit.order);
      const places = await this.#endsOf(table);
      const until = (order: number): number => countBefore(places, (end) => end.order < order);
      return this.#between(table, places, isAstray ? 0 : until(first), isAstray ? places.length : until(last + 1));
    });
    return library.holding([own, ...(await Promise.all(tables))]);
  }

  async #endsOf({ id, snapshot }: AnyThread): Promise<Place[]> {
    const ends = snapshot ? await this.#library.loader.archive.ends(id) : [];
    return ends.filter((end) => snapshot && byOrder(end, snapshot.last) <= 0);
  }

  /** A thread from the start of one volume to the end of another. The one after the last is what is open already. */
  async #between(thread: AnyThread, ends: readonly Place[], first: number, last: number): Promise<AnyThread> {
    const { loader } = this.#library;
    const isListed = ends.at(-1)?.id === thread.snapshot?.last.id;
    if (isListed && first === ends.length) return thread;
    async function open(): Promise<AnyThread | undefined> {
      const [subject, start, end] = [subjectOf(thread), ends[first - 1], ends[last]];
      const [snapshot, cut] = await Promise.all([
        start && loader.archive.snapshotAt(subject, start),
        end && loader.archive.cutAt(thread.id, end),
      ]);
      return loader.replay(subject, snapshot, cut && cut.count - (snapshot?.count ?? 0));
    }
    const key = `${ends[first - 1]?.id} ${ends[last]?.id}`;
    if (this.#opened.get(thread.id)?.ends !== key) this.#opened.set(thread.id, { ends: key, thread: open() });
    const opened = await this.#opened.get(thread.id)?.thread;
    if (opened) return opened;
    await withoutVolumes(this.#library, thread.id);
    return this.#library.thread(thread.id);
  }
}

/** Where a replay pauses. */
export function stopsOf(lines: readonly Line[]): number[] {
  const stops: number[] = [];
  for (const [index, [, , , , isStop]] of lines.entries()) if (isStop) stops.push(index + 1);
  return stops;
}
