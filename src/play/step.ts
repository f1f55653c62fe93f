import * as v from 'valibot';
import type { Step } from '#engine/step.ts';
import { stepSchema } from '#engine/step.ts';
import type { Entry } from '#log/thread.ts';

const steps = new WeakMap<Entry, Step | undefined>();

/** The step that a commit took. Only commits in the thread of the run's owner have one. */
export function stepOf(entry: Entry): Step | undefined {
  if (!steps.has(entry)) {
    const parsed = v.safeParse(stepSchema, entry.commit.step);
    steps.set(entry, parsed.success ? parsed.output : undefined);
  }
  return steps.get(entry);
}
