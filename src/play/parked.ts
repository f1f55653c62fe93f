import type { Entry, Thread } from '#log/thread.ts';
import { stepOf } from './step.ts';

/** The commits of each unfinished run, oldest first. An offer lapses once anything else has happened. */
export function parkedIn(thread: Thread<unknown>): (readonly Entry[])[] {
  const parked: (readonly Entry[])[] = [];
  for (const entries of thread.runs.values()) {
    const last = entries.findLast((entry) => !thread.struck(entry));
    // A long history has tens of thousands of finished runs, which are not worth validating.
    const open = last && 'open' in Object(last.commit.step) && stepOf(last)?.open;
    if (open && (!open.offer || last === thread.entries.at(-1))) parked.push(entries);
  }
  return parked;
}
