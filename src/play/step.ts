import * as v from 'valibot';
import type { Step } from '#engine/step.ts';
import { stepSchema } from '#engine/step.ts';
import type { Entry, Thread } from '#log/thread.ts';

const steps = new WeakMap<Entry, Step | undefined>();

/** The step that a commit took. Only commits in the thread of the run's owner have one. */
export function stepOf(entry: Entry): Step | undefined {
  if (!steps.has(entry)) {
    const parsed = v.safeParse(stepSchema, entry.commit.step);
    steps.set(entry, parsed.success ? { saw: parsed.output.open?.saw, ...parsed.output } : undefined);
  }
  return steps.get(entry);
}

/** The commits of a run that still count, in one thread. */
export function standingIn(thread: Thread<unknown>, run: string): Entry[] {
  return (thread.runs.get(run) ?? []).filter((entry) => !thread.struck(entry));
}

/** Whether dice or a choice went into a commit. Such a step is taken to have read the whole sheet, and the table. */
export function isPlayed(entry: Entry): boolean {
  const step = stepOf(entry);
  return step?.answer !== undefined || step?.procedure !== undefined;
}

/** The commit that holds any of some claims, and has not been struck. */
export function claimantIn(thread: Thread<unknown>, claims: readonly string[]): Entry | undefined {
  return thread.entries.find(
    (entry) => entry.commit.claims?.some((claim) => claims.includes(claim)) && !thread.struck(entry),
  );
}
