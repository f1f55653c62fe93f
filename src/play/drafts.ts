import { momentOf } from '#games/table/table.ts';
import type { Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { Entry } from '#log/thread.ts';
import type { Recorded } from '#machines/procedure.ts';
import type { Library } from './library.ts';
import type { Step } from './step.ts';

export interface Taking {
  readonly owner: string;
  readonly run: string;
  /** The steps of the run so far. */
  readonly steps: readonly Entry[];
  readonly step: Step;
  readonly recorded: readonly Recorded[];
}

/** Another thread cannot see which step came before, so there the step itself is claimed against rivals. */
export function stepClaim(run: string, index: number): string {
  return `${run}/${index}`;
}

/**
 * The commits of one step: the owner's, which alone holds the answer and its working, then one with the bare
 * events for each other thread that the step touched.
 */
export function draftsOf(library: Library, { owner, run, steps, step, recorded }: Taking): Draft[] {
  const when = momentOf(library.tableOf(owner).state);
  return [...new Set([owner, ...recorded.map(({ thread }) => thread)])].map((thread) => {
    const events = recorded.filter((each) => each.thread === thread).map(({ event }) => event);
    const claims = events.flatMap((event) => library.modelOf(thread).claim(event) ?? []);
    if (thread !== owner) claims.push(stepClaim(run, steps.length));
    const own = thread === owner ? { after: steps.at(-1)?.commit.id, step } : {};
    return { id: newId(), thread, when, run, claims: claims.length > 0 ? claims : undefined, ...own, events };
  });
}
