import { groupBy } from '#engine/collections.ts';
import { PlayError } from '#engine/errors.ts';
import { SEAT } from '#engine/footprint.ts';
import { momentOf } from '#engine/table.ts';
import type { Draft } from '#log/commit.ts';
import { byOrder } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import { wantedBy } from '#log/standing.ts';
import type { Entry } from '#log/thread.ts';
import { withDependants } from './dependants.ts';
import { sourceOf } from './echoes.ts';
import { footprintOf } from './footprints.ts';
import type { Library } from './library.ts';
import type { OpenThreads } from './open-threads.ts';
import { isMine, personBehind } from './people.ts';
import { standingIn, stepOf } from './step.ts';

export interface UndoPlan {
  /** The steps that were asked for, in their owner's thread. */
  readonly steps: readonly Entry[];
  /** The first step to go of each other run that rests on them. */
  readonly dependants: readonly Entry[];
  /** Every commit that goes, in every thread. */
  readonly entries: readonly Entry[];
}

/** Past this many other runs, taking them all back would cost more than a correction does. */
const MOST_DEPENDANTS = 12;

const isShared = (threads: OpenThreads, { commit }: Entry): boolean =>
  threads.tableOf(commit.thread).state.members.size > 0;

/**
 * At a private table, a run with no owner is that of a character who was forgotten, or left behind by a what-if. Every
 * phone holds the table's own runs, and of those a player may take back only their own.
 */
export function isAnotherPhones(threads: OpenThreads, entry: Entry): boolean {
  const source = sourceOf(threads, entry);
  if (!source) return isShared(threads, entry);
  const { thread } = source.commit;
  return threads.tables.has(thread) && !threads.runs(thread) && !isMine(threads, source);
}

/** Taking back a change of table needs the old table. */
function leadsOffDevice(threads: OpenThreads, entry: Entry): boolean {
  const hasMoved = footprintOf(threads, entry).some(({ key, kind }) => key === SEAT && kind === 'set');
  return hasMoved && !threads.tables.has(threads.character(entry.commit.thread).stateBefore(entry).table);
}

/** The latest run in a thread, if it is this phone's to take back. */
export function latestRun(threads: OpenThreads, id: string): string | undefined {
  const thread = threads.thread(id);
  const last = thread.entries.findLast((entry) => entry.commit.run && !thread.struck(entry));
  return last && !isAnotherPhones(threads, last) && !leadsOffDevice(threads, last) ? last.commit.run : undefined;
}

/** What would go with some steps, among the commits that are loaded. */
export function planOf(threads: OpenThreads, steps: readonly Entry[]): UndoPlan {
  const entries = withDependants(threads, steps);
  const others = groupBy(
    entries.filter((entry) => stepOf(entry) && !steps.some(({ commit }) => commit.run === entry.commit.run)),
    ({ commit }) => commit.run,
  );
  const dependants = [...others.values()].map(
    (each) => each.toSorted((a, b) => byOrder(a.commit, b.commit))[0] as Entry,
  );
  return { steps, dependants: dependants.sort((a, b) => byOrder(a.commit, b.commit)), entries };
}

const BY_HAND = 'put the sheet right by hand';

export function obstacleTo(threads: OpenThreads, { steps, entries, dependants }: UndoPlan): string | undefined {
  const theirs = entries.find((entry) => isAnotherPhones(threads, entry));
  if (theirs) {
    const who = personBehind(threads, theirs) ?? 'Someone on another phone';
    return steps.includes(theirs)
      ? `${who} did this. Ask them to undo it.`
      : `${who} has already played on from this. Ask them to undo that first, or ${BY_HAND}.`;
  }
  if (entries.some((entry) => leadsOffDevice(threads, entry))) return 'The old table is not on this device.';
  return dependants.length > MOST_DEPENDANTS ? `Too much later play rests on this. Instead, ${BY_HAND}.` : undefined;
}

/** Works out what would go with a run, or with its last answer alone. It throws if that cannot be undone. */
export async function planUndo(
  library: Library,
  thread: string,
  run: string,
  extent: 'run' | 'answer' = 'run',
): Promise<UndoPlan> {
  // A step's commits share one wall time, so any thread whose snapshot is later than that may hide one, or a dependant.
  const began = Math.min(...standingIn(library.thread(thread), run).map(({ commit }) => commit.wall));
  await library.loadPast(
    library.threads.map(({ id }) => id),
    ({ last }) => last.order < began,
  );

  const inRun = library.threads.flatMap((each) => standingIn(each, run));
  const own = inRun.some(stepOf) ? inRun.filter(stepOf) : inRun;
  const plan = planOf(library, extent === 'run' ? own : own.slice(-1));
  const obstacle = obstacleTo(library, plan);
  if (obstacle) throw new PlayError(obstacle);
  return plan;
}

/** `undo` names the one Undo that they are all part of, which is what lets it be redone. */
export function retractionsOf(threads: OpenThreads, entries: readonly Entry[], undo?: string): Draft[] {
  return [...groupBy(entries, ({ commit }) => commit.thread)].map(([thread, inThread]) => ({
    id: newId(),
    thread,
    when: momentOf(threads.tableOf(thread).state),
    retracts: inThread.map(({ commit }) => commit.id),
    undo,
    events: [],
  }));
}

/** Those that lost to a commit would otherwise stand in its place once it is gone. Only a part of a step that stands may. */
function rivalsOf(threads: OpenThreads, { commit }: Entry, going: readonly Entry[]): Entry[] {
  const [thread, wanted] = [threads.thread(commit.thread), wantedBy(commit)];
  const stands = (step?: Entry): boolean =>
    step !== undefined && !going.includes(step) && !threads.thread(step.commit.thread).struck(step);
  return thread.struckEntries
    .filter((entry) => thread.struck(entry) === 'rival' && wantedBy(entry.commit).some((key) => wanted.includes(key)))
    .filter((entry) => !stands(sourceOf(threads, entry)));
}

/** Carries a plan out. Doing so twice is harmless. */
export async function undo(library: Library, plan: UndoPlan): Promise<void> {
  const standing = plan.entries.filter((entry) => !library.thread(entry.commit.thread).struck(entry));
  if (standing.length === 0) return;
  const now = standing.flatMap(({ commit }) => library.thread(commit.thread).entry(commit.id) ?? []);
  if (withDependants(library, now).length > now.length)
    throw new PlayError('More play rests on this now. Try Undo again.');
  const rivals = new Set(now.flatMap((entry) => rivalsOf(library, entry, now)));
  await library.write([...retractionsOf(library, [...rivals]), ...retractionsOf(library, now, newId())]);
}

/** Retracts what this version cannot read of a thread, for every phone, so that play can go on. It stays in the log. */
export function setAside(library: Library, thread: string): Promise<void> {
  const [when, retracts] = [momentOf(library.tableOf(thread).state), library.thread(thread).unknown];
  return library.write([{ id: newId(), thread, when, retracts, events: [] }]);
}
