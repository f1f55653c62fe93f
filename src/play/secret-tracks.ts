import type { Character } from '#engine/character.ts';
import { groupBy } from '#engine/collections.ts';
import { recordAll } from '#engine/recording.ts';
import { momentOf } from '#engine/table.ts';
import type { Happening } from '#engine/world.ts';
import { byOrder, type Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { Library } from './library.ts';
import { keepsSecrets, notebooksAt, openNotebook } from './notebooks.ts';
import type { OpenThreads } from './open-threads.ts';
import { stepOf } from './step.ts';
import { retractionsOf } from './undo.ts';

// A table's secret tracks stand in the gamemaster's notebook. A rule that moves one says so in its own thread, which the
// gamemaster's phone can read, and that phone carries the move out. Its claim makes it count once on all their devices.

const [CARRIED, SAVING] = ['carried ', 'saving '];

const causeOf = ({ commit }: Entry): string | undefined =>
  commit.claims?.find((claim) => claim.startsWith(CARRIED))?.slice(CARRIED.length);

const isKeeper = (threads: OpenThreads, table: string): boolean => threads.runs(table) && keepsSecrets(threads, table);

/** The notebook that holds a table's secret tracks, if this is its gamemaster's phone. Of two begun apart, it is the older. */
export function trackKeeperAt(threads: OpenThreads, table: string): string | undefined {
  return isKeeper(threads, table) ? notebooksAt(threads, table).find((id) => !threads.isHandedOver(id)) : undefined;
}

function sourcesFor(threads: OpenThreads, notebook: string): Thread<unknown>[] {
  const table = threads.tableOf(notebook);
  return [
    table,
    ...[...threads.characters.values()].filter(({ id, state }) => id !== notebook && state.tables.has(table.id)),
  ];
}

function movesIn(threads: OpenThreads, table: string, entry: Entry): Happening[] {
  const thread = threads.thread(entry.commit.thread);
  const isInNotebook = Boolean((thread.state as Character).isNotebook);
  // What a second notebook has carried is found where it was asked for.
  if (isInNotebook && !stepOf(entry)) return [];
  const { secretTracks } = threads.gameOf(table);
  return thread.eventsOf(entry).flatMap((event) => secretTracks?.movedBy(event, table, isInNotebook) ?? []);
}

/** A move that comes to nothing, at a track's bound, is written too: otherwise it would be tried again. */
function carrying(threads: OpenThreads, notebook: string, cause: string, happenings: readonly Happening[]): Draft[] {
  const world = threads.worldOf(notebook);
  const blank = { run: cause, input: {}, memo: undefined, recorded: [], followUps: [], isUnattended: true };
  const byThread = groupBy(recordAll({ ...world, ...blank }, happenings).recorded, ({ thread }) => thread);
  return [...new Set([notebook, ...byThread.keys()])].map((thread) => ({
    id: newId(),
    thread,
    when: momentOf(world.table),
    claims: [CARRIED + cause],
    events: (byThread.get(thread) ?? []).map(({ event }) => threads.modelOf(thread).write(event)),
  }));
}

/**
 * The moves whose steps were undone. Those carried since the gamemaster last played on the notebook go too, and are
 * carried afresh, since they may no longer meet the same bounds and thresholds.
 */
function recalled(threads: OpenThreads, notebook: string): Entry[] {
  const thread = threads.character(notebook);
  const struck = new Set(
    sourcesFor(threads, notebook).flatMap(({ struckEntries }) => struckEntries.map(({ commit }) => commit.id)),
  );
  const live = thread.entries.filter((entry) => thread.struck(entry) !== 'undone');
  const isRecalled = (entry: Entry): boolean => struck.has(causeOf(entry) ?? '');
  const [first, played] = [live.findIndex(isRecalled), live.findLastIndex(stepOf)];
  const isAsked = (entry: Entry): boolean => causeOf(entry)?.startsWith(SAVING) === false;
  return live.filter(
    (entry, place) => isRecalled(entry) || (first >= 0 && place > Math.max(first, played) && isAsked(entry)),
  );
}

/** Only a phone's own saving of a pack can bring a secret into the open, for any phone can write a pack to the table. */
function rehousing(threads: OpenThreads, notebook: string, saved: string): Draft[] {
  const table = threads.tableOf(notebook);
  const entry = table.entry(saved);
  const moves =
    entry && threads.gameOf(notebook).secretTracks?.rehoused(threads.worldOf(notebook), table.stateBefore(entry));
  return moves?.length ? carrying(threads, notebook, SAVING + saved, moves) : [];
}

async function keep(library: Library, table: string, notebook: string): Promise<void> {
  const undone = recalled(library, notebook);
  if (undone.length > 0) await library.write(retractionsOf(library, undone));
  const isWaiting = (entry: Entry): boolean =>
    movesIn(library, table, entry).length > 0 && !library.character(notebook).isClaimed(CARRIED + entry.commit.id);
  const waiting = sourcesFor(library, notebook).flatMap(({ entries }) => entries.filter(isWaiting));
  for (const entry of waiting.sort((a, b) => byOrder(a.commit, b.commit)))
    await library.write(carrying(library, notebook, entry.commit.id, movesIn(library, table, entry)));
}

/** Brings the secret tracks of this gamemaster's tables up to date. `saved` are the commits in which this phone has just saved a pack. */
export async function keepSecretTracks(library: Library, saved: readonly string[] = []): Promise<void> {
  for (const { id: table, needsUpdate } of [...library.tables.values()]) {
    if (needsUpdate || !isKeeper(library, table)) continue;
    const areKept = library.gameOf(table).secretTracks?.areKept(library.worldOf(table));
    const notebook = areKept ? await openNotebook(library, table) : trackKeeperAt(library, table);
    if (!notebook || library.character(notebook).needsUpdate) continue;
    const drafts = saved.flatMap((commit) => rehousing(library, notebook, commit));
    if (drafts.length > 0) await library.write(drafts);
    if (areKept) await keep(library, table, notebook);
  }
}
