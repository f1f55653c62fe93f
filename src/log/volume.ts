import { byOrder, isCarried, type Place } from './commit.ts';
import type { Job } from './pace.ts';
import { type PackedEvents, packEvents } from './packed-events.ts';
import { type Cut, follows, headsAfter, idsNamedBy, keyHashesOf, type Snapshot } from './snapshot.ts';
import { including } from './summary.ts';
import { type Entry, isIgnorable, type Thread } from './thread.ts';
import type { LogEvent } from './types.ts';

/** How many commits a volume is given, if the thread can be cut there. */
export const VOLUME = 250;

/** The standing events between two cuts of a thread, which is all that a fold needs of those commits. */
export interface Volume {
  /** How many commits come before it. */
  readonly from: number;
  readonly end: Cut;
  readonly keyHashes: readonly number[];
  readonly packed: PackedEvents;
  /** How many of the events each commit has. */
  readonly counts: readonly number[];
}

/** Whether nothing has reached behind a snapshot since it was made of a thread. */
export function stillHolds(thread: Thread<unknown>, snapshot: Snapshot<unknown>): boolean {
  if (snapshot === thread.snapshot) return true;
  const position = snapshot.moments - (thread.snapshot?.moments ?? 0);
  const later = thread.entries.slice(position).map(({ commit }) => commit);
  const ids = new Set(later.map(({ id }) => id));
  return (
    thread.entries[position - 1]?.commit.id === snapshot.last.id &&
    later.every((commit) => follows(snapshot, commit, (id) => ids.has(id)))
  );
}

/**
 * The positions after `from` at which to end volumes, the last of them no later than `most`. None parts a commit from its
 * run, or from one that it names, shares a claim with or had not seen.
 */
export function* cutsIn(thread: Thread<unknown>, from: number, most: number): Job<number[]> {
  const entries = [...thread.entries];
  const cuts: number[] = [];
  const firstClaimants = new Map<string, Entry>();
  for (const entry of entries.slice(from).reverse())
    for (const claim of entry.commit.claims ?? []) firstClaimants.set(claim, entry);
  let reach: Place | undefined;
  for (let position = entries.length; position > from; position--) {
    const entry = entries[position - 1] as Entry;
    const { commit } = entry;
    const isClean = !reach || byOrder(commit, reach) < 0;
    if (isClean && position <= Math.min(most, (cuts.at(-1) ?? Infinity) - VOLUME)) cuts.push(position);
    const tied = [
      ...(thread.runs.get(commit.run ?? '')?.slice(0, 1) ?? []),
      ...idsNamedBy(commit).flatMap((id) => thread.entry(id) ?? []),
      ...(commit.claims ?? []).flatMap((claim) => firstClaimants.get(claim) ?? []),
      ...thread.unseenBy(entry),
    ];
    for (const other of tied) if (!reach || byOrder(other.commit, reach) < 0) reach = other.commit;
    yield;
  }
  return cuts.reverse();
}

/** Those that could change the state. */
function standingEvents(thread: Thread<unknown>, entry: Entry): { stored: unknown; read: LogEvent }[] {
  const { commit, events } = entry;
  const stored = events.length === commit.events.length ? commit.events : commit.events.filter(thread.fold.read);
  const counted = thread.eventsOf(entry);
  return events.flatMap((read, place) =>
    isIgnorable(stored[place]) || !counted.includes(read) ? [] : { stored: stored[place], read },
  );
}

/** Binds the commits that follow a cut, or the start, into a volume. */
export function volumeOf(thread: Thread<unknown>, start: Cut | undefined, entries: readonly Entry[]): Volume {
  const commits = entries.map(({ commit }) => commit);
  const final = (entries.at(-1) as Entry).commit;
  const unreadable = thread.unreadable.filter(
    (place) => byOrder(place, final) < 0 && (!start || byOrder(start.last, place) < 0),
  );
  const carried = [...commits, ...unreadable.flatMap(({ envelope }) => envelope ?? [])].filter(isCarried);
  const events = entries.map((entry) => standingEvents(thread, entry));
  return {
    from: start?.count ?? 0,
    end: {
      last: { order: final.order, id: final.id },
      when: final.when,
      count: (start?.count ?? 0) + commits.length + unreadable.length,
      moments: (start?.moments ?? 0) + commits.length,
      began: thread.began,
      damaged: (start?.damaged ?? 0) + unreadable.filter(({ envelope }) => !envelope).length,
      heads: headsAfter(start?.heads ?? {}, commits),
      summary: including(start?.summary ?? [], carried),
    },
    keyHashes: keyHashesOf(commits),
    packed: packEvents(events.flat()),
    counts: events.map(({ length }) => length),
  };
}
