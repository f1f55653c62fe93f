import { requestClaim } from '#engine/character.ts';
import { groupBy } from '#engine/collections.ts';
import { aliasOf } from '#engine/companions.ts';
import { isPending } from '#engine/errand.ts';
import { PlayError } from '#engine/errors.ts';
import { gamemasterOf } from '#engine/gamemaster.ts';
import type { Message } from '#engine/message.ts';
import { type ChangeRequest, PEOPLE, type SharedEvent } from '#engine/shared-table.ts';
import type { Step } from '#engine/step.ts';
import { isMoveOn, momentOf, type Table, type TableEvent } from '#engine/table.ts';
import type { Recorded } from '#engine/world.ts';
import type { Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { Entry } from '#log/thread.ts';
import { stepClaim } from './echoes.ts';
import type { OpenThreads } from './open-threads.ts';
import { daysClaim } from './passings.ts';
import { signAt } from './people.ts';

export interface Taking {
  readonly owner: string;
  readonly run: string;
  /** The steps of the run so far. */
  readonly steps: readonly Entry[];
  readonly step: Step;
  /** The owner's commit takes the run's own id, which saves sync 16 bytes. It can be tried only once. */
  readonly takesRunId?: boolean;
  readonly recorded: readonly Recorded[];
  /** What the table may know its rule as. */
  readonly rule?: string;
}

/** Who the table is told is behind a step: the character's player, unless this is the gamemaster's phone. */
export function senderOf(library: OpenThreads, owner: string): Message {
  const world = library.worldOf(owner);
  const isNamed = !library.isGamemasterAt(world.tableId) || world.fight?.fighters.get(owner)?.name;
  return isNamed ? aliasOf(world, owner) : PEOPLE.gamemaster(gamemasterOf(world.game));
}

function requestsOf(library: OpenThreads, owner: string, recorded: readonly Recorded[]): ChangeRequest[] {
  return [...groupBy(recorded, ({ thread }) => thread)].map(([character, theirs]) => {
    const all = theirs.map(({ event }) => event);
    return {
      // Not the step's name, for a step that is undone and taken again asks something new.
      id: newId(),
      character,
      events: all.filter((event) => !isPending(event)).map(library.gameOf(owner).character.write),
      errands: all.filter(isPending).map(({ errand, input }) => ({ id: errand.id, input })),
    };
  });
}

const isSecret = ({ event }: Recorded): boolean => isPending(event) && Boolean(event.errand.isSecret?.(event.input));

/**
 * What is for characters that this phone cannot write to becomes requests: on the table's thread, or if secret in the
 * step itself, which only the gamemaster's phone can also read.
 */
function addressed(library: OpenThreads, { owner, recorded, step, rule }: Taking): Pick<Taking, 'recorded' | 'step'> {
  const isRemote = ({ thread, event }: Recorded): boolean =>
    isPending(event) ||
    (thread !== owner && (!library.find(thread) || (library.characters.has(thread) && library.isHandedOver(thread))));
  const remote = library.whyApart(owner) ? [] : recorded.filter(isRemote);
  const entrusted = requestsOf(library, owner, remote.filter(isSecret));
  const to = ({ character }: ChangeRequest): string => aliasOf(library.worldOf(owner), character);
  const open = requestsOf(
    library,
    owner,
    remote.filter((each) => !isSecret(each)),
  ).map((request) => ({
    thread: library.tableOf(owner).id,
    event: {
      type: 'table.request-made',
      request: { ...request, from: senderOf(library, owner), to: to(request), rule },
    },
  }));
  return {
    recorded: [...recorded.filter((each) => !isRemote(each)), ...open],
    step: entrusted.length > 0 ? { ...step, entrusted } : step,
  };
}

/** An answer names the asking that it is for, since a run can ask the same thing again. */
function keyed({ asks }: Table, recorded: Recorded): Recorded {
  const event = recorded.event as SharedEvent;
  if (event.type !== 'table.roll-answered') return recorded;
  const answer: SharedEvent = { ...event, key: asks.get(event.id)?.key };
  return { ...recorded, event: answer };
}

/** The askings that a step answers. */
function answeredBy(recorded: readonly Recorded[]): string[] {
  const events = recorded.map(({ event }) => event as SharedEvent);
  return events.flatMap((event) => (event.type === 'table.roll-answered' && event.key) || []);
}

/**
 * The commits of one step: the owner's, which alone holds the answer and its working, then one with the bare
 * events for each other thread that the step touched.
 */
export function draftsOf(library: OpenThreads, taking: Taking): Draft[] {
  const { owner, run, steps } = taking;
  if (library.isHandedOver(owner) && taking.recorded.some(({ thread }) => thread !== owner))
    throw new PlayError('This character is now played on another phone, so this copy cannot reach the table.');
  const { id: tableId, state: table } = library.tableOf(owner);
  const sent = addressed(library, taking);
  const [recorded, step] = [
    sent.recorded.map((each) => keyed(table, each)),
    { ...sent.step, by: signAt(library, tableId) },
  ];
  const day = recorded.map(({ event }) => event as TableEvent).findLast(isMoveOn)?.to;
  return [...new Set([owner, ...recorded.map(({ thread }) => thread)])].map((thread) => {
    const events = recorded.filter((each) => each.thread === thread).map(({ event }) => event);
    const model = library.modelOf(thread);
    const claims = new Set([
      ...events.flatMap((event) => model.claim(event) ?? []),
      ...(thread === owner ? answeredBy(recorded).map(requestClaim) : [stepClaim(run, steps.length)]),
      ...(day !== undefined && library.characters.has(thread) ? [daysClaim(library.thread(thread), day)] : []),
    ]);
    const own = thread === owner ? { after: steps.at(-1)?.commit.id, step } : { by: step.by };
    const id = thread === owner && taking.takesRunId ? run : newId();
    return {
      id,
      thread,
      when: momentOf(table),
      run,
      claims: claims.size > 0 ? [...claims] : undefined,
      ...own,
      events: events.map(model.write),
    };
  });
}
