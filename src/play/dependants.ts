import { SEAT, SETTING, TIME } from '#engine/footprint.ts';
import { hadSeen } from '#log/commit.ts';
import type { Entry, Thread } from '#log/thread.ts';
import { echoesOf, sourceOf } from './echoes.ts';
import { footprintOf } from './footprints.ts';
import type { OpenThreads } from './open-threads.ts';
import { isPlayed, stepOf } from './step.ts';

// What rests on what. Undo takes a step back only together with all later play that was judged on it.

const writtenBy = (threads: OpenThreads, entry: Entry): Set<string> =>
  new Set(footprintOf(threads, entry).flatMap(({ key, kind }) => (kind === 'read' ? [] : key)));

export function restsOn(threads: OpenThreads, later: Entry, written: ReadonlySet<string>): boolean {
  if (written.size === 0) return false;
  return isPlayed(later) || written.has(SEAT) || footprintOf(threads, later).some(({ key }) => written.has(key));
}

function standingAfter(thread: Thread<unknown>, isLater: (entry: Entry) => boolean): Entry[] {
  return thread.entries.filter((entry) => isLater(entry) && !thread.struck(entry) && !entry.commit.retracts);
}

function inOwnThread(threads: OpenThreads, entry: Entry): Entry[] {
  const { commit } = entry;
  const written = writtenBy(threads, entry);
  return standingAfter(threads.thread(commit.thread), (later) => hadSeen(later.commit, commit)).filter(
    (later) => later.commit.after === commit.id || restsOn(threads, later, written),
  );
}

/** The steps that the table's characters took once they had seen its time or its setting change. */
function atTheTable(threads: OpenThreads, entry: Entry): Entry[] {
  const { thread: table, order, wall, run } = entry.commit;
  const written = new Set([...writtenBy(threads, entry)].filter((key) => key === TIME || key === SETTING));
  if (written.size === 0) return [];
  function isLater(later: Entry): boolean {
    const step = stepOf(later);
    if (!step || later.commit.run === run) return false;
    return step.saw ? (step.saw[table] ?? 0) >= order : later.commit.wall > wall;
  }
  return [...threads.characters.values()]
    .filter(({ state }) => state.tables.has(table))
    .flatMap((thread) => standingAfter(thread, isLater))
    .filter((later) => restsOn(threads, later, written));
}

/** Some commits with the rest of their steps, and then all that rests on any of those, in any thread on this phone. */
export function withDependants(threads: OpenThreads, entries: readonly Entry[]): Entry[] {
  const all = new Set(entries);
  for (const entry of all) {
    const source = sourceOf(threads, entry);
    const step = source ? [source, ...echoesOf(threads, source)] : [];
    for (const more of [...step, ...inOwnThread(threads, entry), ...atTheTable(threads, entry)])
      if (!threads.thread(more.commit.thread).struck(more)) all.add(more);
  }
  return [...all];
}
