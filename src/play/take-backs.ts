import { requestClaim } from '#engine/character.ts';
import type { Message } from '#engine/message.ts';
import type { Entry } from '#log/thread.ts';
import { askingsIn } from './askings.ts';
import { type Conflict, resolvedIn } from './conflicts.ts';
import { footprintOf } from './footprints.ts';
import type { Library } from './library.ts';
import type { OpenThreads } from './open-threads.ts';
import { resolveConflict } from './resolution.ts';
import { standingIn } from './step.ts';
import { obstacleTo, planOf, undo } from './undo.ts';

// A phone cannot undo what another did for it. Its retraction, which that phone also holds, is the request to do so.

/** A character's answer to a request or an ask that its sender has since undone. */
export interface TakeBack {
  readonly from?: Message;
  /** The commit that asked. */
  readonly cause: Entry;
  /** The steps of the run that answered. */
  readonly steps: readonly Entry[];
}

export function takeBacksOf(threads: OpenThreads, character: string): TakeBack[] {
  const [thread, table] = [threads.character(character), threads.tableOf(character)];
  const undone = [table, thread]
    .flatMap(({ struckEntries }) => struckEntries.flatMap(askingsIn))
    .filter(({ claim }) => thread.isClaimed(claim));
  if (undone.length === 0) return [];

  // Redo makes a request good again. An ask that is open again wants a new answer, so the old one must still go.
  const reopened = [...table.state.asks.values()].map(({ key = '' }) => requestClaim(key));
  const redone = [table, thread]
    .flatMap((each) => each.entries.filter((entry) => !each.struck(entry)).flatMap(askingsIn))
    .map(({ claim }) => claim)
    .filter((claim) => !reopened.includes(claim));
  const isResolved = resolvedIn(thread);
  return [...new Map(undone.map((asking) => [asking.claim, asking])).values()].flatMap(({ cause, claim, from }) => {
    const answer = thread.entries.find((entry) => entry.commit.claims?.includes(claim) && !thread.struck(entry));
    const steps = standingIn(thread, answer?.commit.run ?? '');
    const hasChanged = steps.some((entry) => footprintOf(threads, entry).length > 0);
    const isOwed = reopened.includes(claim) || (hasChanged && !redone.includes(claim));
    return isOwed && !isResolved(steps) ? { from, cause, steps } : [];
  });
}

/** The first step of each later run that would go with it. */
export function goingWith(threads: OpenThreads, { steps }: TakeBack): readonly Entry[] {
  const plan = planOf(threads, steps);
  return obstacleTo(threads, plan) ? [] : plan.dependants;
}

function asConflict(threads: OpenThreads, { cause, steps }: TakeBack): Conflict {
  const keys = new Set(steps.flatMap((entry) => footprintOf(threads, entry)).map(({ key }) => key));
  return { kind: 'orphan', thread: (steps[0] as Entry).commit.thread, sides: [[cause], steps], keys };
}

/** Undoes the answer with all that rests on it. Where Undo cannot reach so far, the answer goes alone. */
export async function takeBack(library: Library, owed: TakeBack): Promise<void> {
  const plan = planOf(library, owed.steps);
  await (obstacleTo(library, plan)
    ? resolveConflict(library, asConflict(library, owed), owed.steps)
    : undo(library, plan));
}

export function letStand(library: Library, owed: TakeBack): Promise<string> {
  return resolveConflict(library, asConflict(library, owed));
}
