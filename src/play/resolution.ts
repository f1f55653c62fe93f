import type { Character } from '#engine/character.ts';
import { groupBy } from '#engine/collections.ts';
import { PlayError } from '#engine/errors.ts';
import { SETTING, TIME } from '#engine/footprint.ts';
import { newId } from '#log/id.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { Moment } from '#log/types.ts';
import type { Conflict } from './conflicts.ts';
import { conflictsIn, resolvedIn, settledBy } from './conflicts.ts';
import { restsOn } from './dependants.ts';
import { draftsOf } from './drafts.ts';
import { echoesOf, sourceOf } from './echoes.ts';
import { changesSetting, footprintOf } from './footprints.ts';
import type { Library } from './library.ts';
import type { AnyThread, OpenThreads } from './open-threads.ts';
import { isMine } from './people.ts';
import { isRedone } from './redone.ts';
import { claimantIn, standingIn, stepOf } from './step.ts';
import { nameRun, ownSentencesOf } from './story.ts';

const isAhead = (when: Moment, now: Moment): boolean => when.scene > now.scene || when.session > now.session;

/** Tests whether a character's commit rests on an undone commit of its table's, if any could. */
function restingTest(
  threads: OpenThreads,
  cause: Entry,
  isLatestScene: boolean,
): ((entry: Entry) => boolean) | undefined {
  const table = threads.tableOf(cause.commit.thread);
  if (isLatestScene)
    return (entry) => isAhead(entry.commit.when, table.state) && restsOn(threads, entry, new Set([TIME]));
  const undo =
    changesSetting(threads, cause) && table.entries.find(({ commit }) => commit.retracts?.includes(cause.commit.id));
  if (!undo) return undefined;
  return (entry) => {
    const saw = stepOf(entry)?.saw?.[table.id] ?? 0;
    return cause.commit.order <= saw && saw < undo.commit.order && restsOn(threads, entry, new Set([SETTING]));
  };
}

/** A character's play that rests on something of its table's that was undone: a scene or a setting. */
function orphansOfTable(threads: OpenThreads, thread: Thread<Character>): Conflict[] {
  const table = threads.tableOf(thread.id);
  const undone = table.struckEntries.filter((entry) => !isRedone(table, entry));
  if (undone.length === 0) return [];
  const moved = thread.entries.findLastIndex(({ events }) => events.some(({ type }) => type === 'character.moved'));
  const played = thread.entries.slice(moved + 1).filter((entry) => !thread.struck(entry));
  const scene = undone.findLast(({ events }) => events.some(({ type }) => type === 'table.scene-began'));

  return undone.flatMap((cause): Conflict[] => {
    const rests = restingTest(threads, cause, cause === scene);
    const resting = rests ? played.filter(rests) : [];
    const open = resting.filter((entry) => footprintOf(threads, entry).length > 0 && !resolvedIn(thread)([entry]));
    const keys = new Set(open.flatMap((entry) => footprintOf(threads, entry)).map(({ key }) => key));
    return open.length > 0 ? [{ kind: 'orphan', thread: thread.id, sides: [[cause], open], keys }] : [];
  });
}

const known = new WeakMap<AnyThread, { readonly counts: string; readonly conflicts: readonly Conflict[] }>();

/** What waits to be settled on a character or a table. Everyone who holds the thread sees the same. */
export function conflictsOf(threads: OpenThreads, id: string): readonly Conflict[] {
  const [thread, character] = [threads.thread(id), threads.characters.get(id)];
  const counts = `${thread.count} ${threads.tableOf(id).count}`;
  if (known.get(thread)?.counts !== counts) {
    const conflicts = [
      ...conflictsIn(thread, threads.modelOf(id)),
      ...(character ? orphansOfTable(threads, character) : []),
    ];
    known.set(thread, { counts, conflicts });
  }
  return known.get(thread)?.conflicts ?? [];
}

/** The same for a table and all its characters on this phone, but for copies, which are settled where they are played. */
export function conflictsAt(threads: OpenThreads, table: string): Conflict[] {
  const seated = threads.seatedAt(table).flatMap(({ id }) => (threads.isHandedOver(id) ? [] : id));
  return [table, ...seated].flatMap((id) => conflictsOf(threads, id));
}

/** Where a conflict was settled twice, and this is the settling that lost: what counts of the changes in dispute. */
export function countingAfter(threads: OpenThreads, { kind, thread: id, sides }: Conflict): string[] | undefined {
  const thread = threads.thread(id);
  const disputed = kind === 'rival' ? sides.flat().flatMap(({ events }) => settledBy(events).flat()) : [];
  if (disputed.length === 0) return undefined;
  return thread.entries
    .filter((entry) => disputed.includes(entry.commit.id) && thread.eventsOf(entry).length > 0)
    .flatMap((entry) => ownSentencesOf(threads, entry));
}

/** The settling that stands, where this one lost to it. */
export function settledFirst(threads: OpenThreads, { thread: id, sides }: Conflict): Entry | undefined {
  return claimantIn(threads.thread(id), sides[0]?.[0]?.commit.claims ?? []);
}

/** A run of one step goes whole, cost and all, in every thread here. Of a longer one, only the events in dispute do. */
function dropsOf(
  threads: OpenThreads,
  { thread: id, keys }: Conflict,
  entry: Entry,
): { entry: Entry; place: number }[] {
  const source = sourceOf(threads, entry) ?? entry;
  if (standingIn(threads.thread(source.commit.thread), entry.commit.run ?? '').length <= 1)
    return [source, ...echoesOf(threads, source)].flatMap((part) =>
      part.events.map((_, place) => ({ entry: part, place })),
    );
  const [{ state }, model] = [threads.thread(id), threads.modelOf(id)];
  return entry.events.flatMap((event, place) =>
    model.footprint(event, state).some(({ key }) => keys.has(key)) ? { entry, place } : [],
  );
}

/** A sheet or a table as it would be if a conflict were settled against some of its commits. */
export function stateWithout(threads: OpenThreads, conflict: Conflict, against: readonly Entry[]): unknown {
  const [thread, { evolve }] = [threads.thread(conflict.thread), threads.modelOf(conflict.thread)];
  const dropped = against.flatMap((entry) => dropsOf(threads, conflict, entry));
  const gone = new Set(dropped.map(({ entry, place }) => entry.events[place]));
  const first = thread.entries.findIndex((entry) => against.includes(entry));
  return thread.entries
    .slice(first)
    .flatMap((entry) => thread.eventsOf(entry))
    .filter((event) => !gone.has(event))
    .reduce(evolve, thread.stateBefore(thread.entries[first] as Entry));
}

/** A player is not asked about a change to the table that they had no part in. */
export function isConcerned(threads: OpenThreads, { thread, sides }: Conflict): boolean {
  return !threads.tables.has(thread) || threads.runs(thread) || sides.flat().some((entry) => isMine(threads, entry));
}

/** What others have done to the table is for them or the gamemaster to drop. */
export function mayDrop(threads: OpenThreads, { thread }: Conflict, against: readonly Entry[]): boolean {
  return !threads.tables.has(thread) || threads.runs(thread) || against.every((entry) => isMine(threads, entry));
}

/** Settles a conflict against some of its commits, or with none lets all stand. It is a run, so it can be undone. */
export async function resolveConflict(
  library: Library,
  conflict: Conflict,
  against: readonly Entry[] = [],
): Promise<string> {
  if (!mayDrop(library, conflict, against)) throw new PlayError('Only whoever runs the table can drop that.');
  const { thread, sides } = conflict;
  const commits = sides.flat().map(({ commit }) => commit.id);
  const drops = groupBy(
    against.flatMap((entry) => dropsOf(library, conflict, entry)),
    ({ entry }) => entry.commit.thread,
  );
  const run = newId();
  const recorded = [...new Set([thread, ...drops.keys()])].map((id) => ({
    thread: id,
    event: {
      type: library.characters.has(id)
        ? 'character.conflict-resolved'
        : `${library.tables.has(id) ? 'table' : 'fight'}.conflict-settled`,
      commits,
    },
  }));
  const drafts = draftsOf(library, {
    owner: thread,
    run,
    steps: [],
    step: { title: `Conflict over ${nameRun(library, sides[0]?.[0] as Entry, thread)}` },
    takesRunId: true,
    recorded,
  });
  await library.write(
    drafts.map((draft) => ({
      ...draft,
      // Two people who settle it apart must not each drop the other's side.
      claims: [...(draft.claims ?? []), `conflict ${commits[0]} ${commits.at(-1)}`],
      drops: drops.get(draft.thread)?.map(({ entry, place }) => [entry.commit.id, place]),
    })),
  );
  return run;
}
