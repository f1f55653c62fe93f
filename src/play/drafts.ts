import type { SharedEvent } from '#engine/shared-table.ts';
import type { Step } from '#engine/step.ts';
import { momentOf } from '#engine/table.ts';
import type { Recorded } from '#engine/world.ts';
import type { Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { Entry } from '#log/thread.ts';
import { stepClaim } from './echoes.ts';
import type { OpenThreads } from './open-threads.ts';

export interface Taking {
  readonly owner: string;
  readonly run: string;
  /** The steps of the run so far. */
  readonly steps: readonly Entry[];
  readonly step: Step;
  /** The owner's commit takes the run's own id, which saves sync 16 bytes. It can be tried only once. */
  readonly takesRunId?: boolean;
  readonly recorded: readonly Recorded[];
}

/** Events for characters that this phone cannot write to become requests on the table's thread. */
function addressed(library: OpenThreads, { owner, run, steps, recorded }: Taking): Recorded[] {
  const isRemote = (thread: string): boolean =>
    thread !== owner &&
    !library.tables.has(thread) &&
    (!library.characters.has(thread) || library.isHandedOver(thread));
  const requests = [...new Set(recorded.map(({ thread }) => thread).filter(isRemote))].map((character): SharedEvent => {
    const events = recorded
      .filter(({ thread }) => thread === character)
      .map(({ event }) => library.gameOf(owner).character.write(event));
    return {
      type: 'table.request-made',
      request: { id: `${stepClaim(run, steps.length)} ${character}`, character, events },
    };
  });
  return [
    ...recorded.filter(({ thread }) => !isRemote(thread)),
    ...requests.map((event) => ({ thread: library.tableOf(owner).id, event })),
  ];
}

/**
 * The commits of one step: the owner's, which alone holds the answer and its working, then one with the bare
 * events for each other thread that the step touched.
 */
export function draftsOf(library: OpenThreads, taking: Taking): Draft[] {
  const { owner, run, steps, step } = taking;
  const recorded = addressed(library, taking);
  const when = momentOf(library.tableOf(owner).state);
  return [...new Set([owner, ...recorded.map(({ thread }) => thread)])].map((thread) => {
    const events = recorded.filter((each) => each.thread === thread).map(({ event }) => event);
    const model = library.modelOf(thread);
    const claims = events.flatMap((event) => model.claim(event) ?? []);
    if (thread !== owner) claims.push(stepClaim(run, steps.length));
    const own = thread === owner ? { after: steps.at(-1)?.commit.id, step } : {};
    const id = thread === owner && taking.takesRunId ? run : newId();
    return {
      id,
      thread,
      when,
      run,
      claims: claims.length > 0 ? claims : undefined,
      ...own,
      events: events.map(model.write),
    };
  });
}
