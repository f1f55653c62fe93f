import { PlayError } from '#engine/errors.ts';
import { momentOf } from '#engine/table.ts';
import { newId } from '#log/id.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { Library } from './library.ts';
import { stepOf } from './step.ts';

export function standingIn(thread: Thread<unknown>, run: string): Entry[] {
  return (thread.runs.get(run) ?? []).filter((entry) => !thread.struck(entry));
}

function latestRun(thread: Thread<unknown>): string | undefined {
  return thread.entries.findLast((entry) => entry.commit.run && !thread.struck(entry))?.commit.run;
}

function threadsOf(library: Library, run: string): Thread<unknown>[] {
  return library.threads.filter((thread) => standingIn(thread, run).length > 0);
}

/**
 * The run that Undo would take back from a thread. Only the latest can go, since later runs were judged on earlier
 * ones; and one that reached here from another thread must be the latest there too.
 */
export function undoable(library: Library, thread: string): string | undefined {
  const run = latestRun(library.thread(thread));
  if (!run) return undefined;
  const owner = threadsOf(library, run).find((each) => standingIn(each, run).some(stepOf));
  // At a private table, a run with no owner is that of a character who was forgotten, or left behind by a what-if.
  if (!owner) return library.tableOf(thread).state.members.size === 0 ? run : undefined;
  return latestRun(owner) === run && !leadsOffDevice(library, owner.id, run) ? run : undefined;
}

/** Taking back a change of table needs the old table. */
function leadsOffDevice(library: Library, owner: string, run: string): boolean {
  const character = library.characters.get(owner);
  const first = character?.runs.get(run)?.[0];
  const hasMoved = first?.events.some(({ type }) => type === 'character.moved');
  return Boolean(first && hasMoved && !library.tables.has(character?.stateBefore(first).table ?? ''));
}

/** Retracts a run from every thread it touched. Naming the run makes a second tap harmless. */
export async function undo(library: Library, thread: string, run: string): Promise<void> {
  // A step's commits share one wall time, so any thread whose cached fold is later than that may hide one of them.
  const began = Math.min(...standingIn(library.thread(thread), run).map(({ commit }) => commit.wall));
  await library.loadPast(
    library.threads
      .filter(({ id, snapshot }) => id !== thread && snapshot && snapshot.last.order >= began)
      .map(({ id }) => id),
  );
  const touched = threadsOf(library, run);
  if (touched.length === 0) return;
  if (undoable(library, thread) !== run) throw new PlayError('Later play rests on this. Make a correction instead.');
  const when = momentOf(library.tableOf(thread).state);
  await library.write(
    touched.map((each) => ({
      id: newId(),
      thread: each.id,
      when,
      retracts: standingIn(each, run).map(({ commit }) => commit.id),
      events: [],
    })),
  );
}
