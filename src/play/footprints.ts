import type { Access } from '#engine/footprint.ts';
import { SETTING } from '#engine/footprint.ts';
import type { Model } from '#engine/model.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { OpenThreads } from './open-threads.ts';

export type AnyModel = Pick<Model<unknown>, 'footprint' | 'evolve'>;

/** What a commit read and wrote, given the state that it landed on. A struck commit is read as it was written. */
export function footprintIn(thread: Thread<unknown>, model: AnyModel, entry: Entry): Access[] {
  const events = thread.struck(entry) ? entry.events : thread.eventsOf(entry);
  let state = events.length > 0 ? thread.stateBefore(entry) : undefined;
  return events.flatMap((event) => {
    const footprint = model.footprint(event, state);
    state = model.evolve(state, event);
    return footprint;
  });
}

export function footprintOf(threads: OpenThreads, entry: Entry): Access[] {
  return footprintIn(threads.thread(entry.commit.thread), threads.modelOf(entry.commit.thread), entry);
}

/** Whether a table's commit changes what rolls are judged by. */
export function changesSetting(threads: OpenThreads, entry: Entry): boolean {
  return footprintOf(threads, entry).some(({ key, kind }) => key === SETTING && kind !== 'read');
}
