import { groupBy } from '#engine/collections.ts';
import { PlayError } from '#engine/errors.ts';
import { momentOf } from '#engine/table.ts';
import type { Draft } from '#log/commit.ts';
import { byOrder, hadSeen } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { Entry, Thread } from '#log/thread.ts';
import { sourceOf } from './echoes.ts';
import { changesSetting } from './footprints.ts';
import type { Library } from './library.ts';
import type { OpenThreads } from './open-threads.ts';
import { isRedone, redoClaim } from './redone.ts';
import { isPlayed, standingIn, stepOf } from './step.ts';
import { isAnotherPhones } from './undo.ts';

// A retraction is for good. Redo writes what it took back afresh, and each copy claims all that it is a copy of.

const isCopy = ({ commit }: Entry): boolean => commit.claims?.some((claim) => claim.startsWith('redo ')) ?? false;

function takenBy(thread: Thread<unknown>, { commit }: Entry): Entry[] {
  return (commit.retracts ?? []).flatMap((id) => thread.entry(id) ?? []).filter((entry) => !isRedone(thread, entry));
}

/** A thread's latest Undo that has not been redone, if nothing has happened there since but that phone's Undo and Redo. */
function latestUndo(thread: Thread<unknown>): Entry | undefined {
  const isSpent = (entry: Entry): boolean =>
    entry.commit.retracts ? !entry.commit.undo || takenBy(thread, entry).length === 0 : isCopy(entry);
  const last = thread.entries.findLast((entry) => !isSpent(entry));
  if (!last?.commit.undo) return undefined;
  // A phone that hears of an Undo in one thread first takes back the rest of it too, which changes nothing.
  const isSameUndoing = ({ commit: { retracts, undo } }: Entry): boolean =>
    !undo && Boolean(retracts?.every((id) => last.commit.retracts?.includes(id)));
  const hasMissed = (entry: Entry): boolean =>
    entry.commit.writer !== last.commit.writer && !hadSeen(last.commit, entry.commit) && !isSameUndoing(entry);
  // Dice and choices were judged on the sheet as it was, so they cannot be put back after other changes.
  const played = takenBy(thread, last).find(isPlayed);
  const isOvertaken = played && thread.between(played, last).some((entry) => thread.eventsOf(entry).length > 0);
  return isOvertaken || thread.entries.some(hasMissed) ? undefined : last;
}

/** Whether the table has gone on, or changed its setting, in any way but by this Undo. */
function hasTableChanged(threads: OpenThreads, first: Entry, undo: string, taken: readonly Entry[]): boolean {
  const table = threads.tableOf(first.commit.thread);
  const saw = stepOf(first)?.saw?.[table.id] ?? Number.POSITIVE_INFINITY;
  const changes = table.entries
    .filter((entry) => entry.commit.order > saw && entry.commit.undo !== undo)
    .flatMap((entry) => entry.commit.retracts?.flatMap((id) => table.entry(id) ?? []) ?? entry)
    .filter((entry) => !taken.includes(entry));
  return (
    changes.some((entry) => changesSetting(threads, entry)) ||
    JSON.stringify(momentOf(table.state)) !== JSON.stringify(momentOf(first.commit.when))
  );
}

/** The commits that Redo would bring back, in the order they were played. There are none once play has moved on. */
export function redoable(threads: OpenThreads, id: string): Entry[] {
  const undo = latestUndo(threads.thread(id))?.commit.undo;
  const parts = undo
    ? threads.threads.filter(({ entries }) => entries.findLast(({ commit }) => commit.undo === undo))
    : [];
  const taken = parts.map((thread) => [thread, latestUndo(thread)] as const);
  if (taken.some(([, last]) => last?.commit.undo !== undo)) return [];

  const entries = taken.flatMap(([thread, last]) => takenBy(thread, last as Entry)).sort(inPlayOrder);
  const first = entries.find(stepOf) ?? entries[0];
  const isInTime = first && undo && !hasTableChanged(threads, first, undo, entries);
  return isInTime && entries.every((entry) => sourceOf(threads, entry) && !isAnotherPhones(threads, entry))
    ? entries
    : [];
}

const inPlayOrder = (a: Entry, b: Entry): number => a.commit.wall - b.commit.wall || byOrder(a.commit, b.commit);

function copyOf(threads: OpenThreads, entry: Entry): Draft {
  const { thread, when, run = '', claims = [], drops, by, events } = entry.commit;
  const step = stepOf(entry);
  const saw =
    step?.saw &&
    Object.fromEntries(
      Object.keys(step.saw).flatMap((id) => (threads.find(id) ? [[id, threads.thread(id).order]] : [])),
    );
  return {
    id: newId(),
    thread,
    when,
    run,
    drops,
    by,
    events,
    after: step && standingIn(threads.thread(thread), run).at(-1)?.commit.id,
    claims: [...claims, redoClaim(entry)],
    step: step && { ...(entry.commit.step as object), saw },
  };
}

/** Brings back what the latest Undo in a thread took, a step at a time, so that each sees the one before. */
export async function redo(library: Library, thread: string): Promise<void> {
  const entries = redoable(library, thread);
  if (entries.length === 0) throw new PlayError('Play has moved on, so that cannot be redone.');
  for (const step of groupBy(entries, (entry) => sourceOf(library, entry)).values())
    await library.write(step.map((entry) => copyOf(library, entry)));
}
