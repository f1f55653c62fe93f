import { groupBy } from '#engine/collections.ts';
import type { Access } from '#engine/footprint.ts';
import { byOrder, hadSeen } from '#log/commit.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { LogEvent } from '#log/types.ts';
import type { AnyModel } from './footprints.ts';
import { footprintIn } from './footprints.ts';
import { daysIn } from './passings.ts';
import { isRedone } from './redone.ts';
import { isPlayed, stepOf } from './step.ts';

/** Commits of one thread that one phone would not have let stand together. The log keeps them all. */
export interface Conflict {
  /**
   * In a `clash`, phones changed the same thing apart. A `rival` lost to an earlier commit that settled the same due
   * thing, and is struck already. An `orphan` rests on something that was undone apart.
   */
  readonly kind: 'clash' | 'rival' | 'orphan';
  readonly thread: string;
  /** The commits of each phone. Of an orphan's two sides, the first is what was undone. */
  readonly sides: readonly (readonly Entry[])[];
  /** The parts of the state that it is about. */
  readonly keys: ReadonlySet<string>;
}

type Footprints = (entry: Entry) => readonly Access[];

/** Two commits, neither of which had seen the other. */
type Apart = readonly [earlier: Entry, later: Entry];

interface Pair {
  readonly entries: readonly Entry[];
  readonly keys: readonly string[];
}

function footprintsIn(thread: Thread<unknown>, model: AnyModel): Footprints {
  const known = new Map<Entry, Access[]>();
  return (entry) => {
    if (!known.has(entry)) known.set(entry, footprintIn(thread, model, entry));
    return known.get(entry) as Access[];
  };
}

function keysWhere(
  these: readonly Access[],
  those: readonly Access[],
  meet: (one: Access, other: Access) => boolean,
): string[] {
  return these.filter((one) => those.some((other) => one.key === other.key && meet(one, other))).map(({ key }) => key);
}

const isWrite = ({ kind }: Access): boolean => kind !== 'read';
const isStaleRead = (one: Access, other: Access): boolean => !isWrite(one) && isWrite(other);

/** Gains and losses add up, and two sets may agree. Any other two writes leave only one of themselves. */
function overwrite(one: Access, other: Access): boolean {
  if (!isWrite(one) || !isWrite(other) || (one.kind === 'add' && other.kind === 'add')) return false;
  return one.value === undefined || one.value !== other.value;
}

function clashingPairs(thread: Thread<unknown>, all: readonly Apart[], footprints: Footprints): Pair[] {
  const apart = all.filter((pair) => pair.every((entry) => thread.eventsOf(entry).length > 0));
  const pairsWhere = (pairs: readonly Apart[], meet: typeof overwrite): Pair[] =>
    pairs.flatMap(([one, other]) => {
      const keys = keysWhere(footprints(one), footprints(other), meet);
      return keys.length > 0 ? { entries: [one, other], keys } : [];
    });

  // A commit that missed a write can be taken to have come first, unless the writer's side also missed one of its own.
  const stale = pairsWhere([...apart, ...apart.map(([one, other]) => [other, one] as const)], isStaleRead);
  const leadsTo = ({ entries: [, writer] }: Pair, { entries: [reader] }: Pair): boolean =>
    writer === reader || hadSeen((reader as Entry).commit, (writer as Entry).commit);
  const circular = stale.filter((one) => stale.some((other) => leadsTo(one, other) && leadsTo(other, one)));
  return [...pairsWhere(apart, overwrite), ...circular];
}

/** Pairs that share a commit are one conflict. */
function joined(pairs: readonly Pair[]): Pair[] {
  const groupOf = new Map<Entry, { entries: Set<Entry>; keys: Set<string> }>();
  for (const { entries, keys } of pairs) {
    const [group = { entries: new Set<Entry>(), keys: new Set<string>() }, ...more] = new Set(
      entries.flatMap((entry) => groupOf.get(entry) ?? []),
    );
    for (const key of [...keys, ...more.flatMap((other) => [...other.keys])]) group.keys.add(key);
    for (const entry of [...entries, ...more.flatMap((other) => [...other.entries])]) {
      group.entries.add(entry);
      groupOf.set(entry, group);
    }
  }
  return [...new Set(groupOf.values())].map(({ entries, keys }) => ({
    entries: [...entries].sort((a, b) => byOrder(a.commit, b.commit)),
    keys: [...keys],
  }));
}

function orphansIn(thread: Thread<unknown>, apart: readonly Apart[], footprints: Footprints): Conflict[] {
  const retractions = thread.entries.filter(({ commit }) => commit.retracts);
  const missedBy = groupBy(apart, ([earlier]) => earlier);
  const undone = retractions.flatMap((retraction) =>
    (retraction.commit.retracts ?? []).flatMap((id) => thread.entry(id) ?? []).map((entry) => ({ entry, retraction })),
  );

  return [...groupBy(undone, ({ entry }) => entry)].flatMap(([entry, each]): Conflict[] => {
    const { retraction } = each[0] as (typeof each)[0];
    const unaware = [
      ...thread.between(entry, retraction),
      ...(missedBy.get(retraction) ?? []).map(([, later]) => later),
    ].filter(
      (later) =>
        later.commit.seen &&
        !thread.struck(later) &&
        // Rest that was counted on from other rest is worked out afresh, and nobody need be asked.
        !(daysIn(entry.commit) && daysIn(later.commit) && !later.commit.step) &&
        hadSeen(later.commit, entry.commit) &&
        !each.some((one) => hadSeen(later.commit, one.retraction.commit)),
    );
    // Dice and choices were judged on the whole sheet, so all that they did is in question.
    const hasWritten = footprints(entry).some(isWrite);
    const keysOf = (later: Entry): string[] =>
      hasWritten && isPlayed(later)
        ? footprints(later).map(({ key }) => key)
        : keysWhere(footprints(entry), footprints(later), isWrite);
    const resting = isRedone(thread, entry) ? [] : unaware.filter((later) => keysOf(later).length > 0);
    return resting.length > 0
      ? [{ kind: 'orphan', thread: thread.id, sides: [[entry], resting], keys: new Set(resting.flatMap(keysOf)) }]
      : [];
  });
}

function rivalsIn(thread: Thread<unknown>): Conflict[] {
  const lost = thread.struckEntries.filter((entry) => thread.struck(entry) === 'rival' && stepOf(entry));
  return [...groupBy(lost, ({ commit }) => commit.run).values()].map((entries) => ({
    kind: 'rival',
    thread: thread.id,
    sides: [entries],
    keys: new Set(),
  }));
}

const RESOLUTIONS = ['character.conflict-resolved', 'table.conflict-settled'];

/** The commits of each conflict that some events settle. */
export function settledBy(events: readonly LogEvent[]): string[][] {
  return events
    .filter((event): event is LogEvent & { commits: string[] } => RESOLUTIONS.includes(event.type))
    .map(({ commits }) => commits);
}

/** Tests whether someone has settled a conflict that held all these commits. */
export function resolvedIn(thread: Thread<unknown>): (entries: readonly Entry[]) => boolean {
  const resolutions = settledBy(thread.entries.flatMap((entry) => thread.eventsOf(entry))).map((ids) => new Set(ids));
  return (entries) => resolutions.some((named) => entries.every(({ commit }) => named.has(commit.id)));
}

/** The open conflicts among a thread's own commits. */
export function conflictsIn(thread: Thread<unknown>, model: AnyModel): Conflict[] {
  if (Object.keys(thread.heads).length < 2) return [];
  const [footprints, isResolved] = [footprintsIn(thread, model), resolvedIn(thread)];
  const apart = thread.entries.flatMap((later) => thread.unseenBy(later).map((earlier): Apart => [earlier, later]));
  const clashes = joined(clashingPairs(thread, apart, footprints).filter(({ entries }) => !isResolved(entries))).map(
    ({ entries, keys }): Conflict => ({
      kind: 'clash',
      thread: thread.id,
      sides: [...groupBy(entries, ({ commit }) => commit.writer).values()],
      keys: new Set(keys),
    }),
  );
  const others = [...orphansIn(thread, apart, footprints), ...rivalsIn(thread)].filter(
    ({ sides }) => !isResolved(sides.at(-1) ?? []),
  );
  return [...clashes, ...others];
}
