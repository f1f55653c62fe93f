import type { Character } from '#engine/character.ts';
import { isInPlay } from '#engine/character.ts';
import type { Observer, Position } from '#engine/drive.ts';
import { advance, begin, contextAt, isFinished, promptsAt } from '#engine/drive.ts';
import { evaluate } from '#engine/evaluate.ts';
import { fightIn } from '#engine/fight.ts';
import type { Procedure } from '#engine/procedure.ts';
import { isOffer } from '#engine/prompt.ts';
import type { World } from '#engine/world.ts';
import { type Heads, isWithin } from '#log/commit.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { OpenThreads } from './open-threads.ts';
import type { Run, Ticket } from './run.ts';
import { stepOf } from './step.ts';

/** The most companions that are not a crowd. */
const FEW = 6;

/**
 * Which commits make up a world, for `worldAt` to find it again. Of a crowd, it keeps only those characters whose ids
 * are in `named`: the others are taken as they were by the clock.
 */
export function seenIn(threads: OpenThreads, world: World, named: string): Record<string, Heads> {
  const others = [...world.others.keys()].filter((id) => world.others.size <= FEW || named.includes(id));
  const seen = [world.tableId, fightIn(world) ?? '', ...others].flatMap((id) => threads.find(id) ?? []);
  return Object.fromEntries(seen.map(({ id, heads }) => [id, heads]));
}

function worldAt(threads: OpenThreads, entry: Entry, without?: string): World {
  const { thread: owner, order, wall, when } = entry.commit;
  const { saw = {}, open } = stepOf(entry) ?? {};
  function asSeen<State>(thread: Thread<State>): State {
    const [reached = order, heads] = [saw[thread.id], open?.seen?.[thread.id]];
    return thread.stateHolding((commit) => (heads ? isWithin(heads, commit) : commit.order <= reached));
  }
  const sheet = threads.character(owner).stateSeenBy(entry);
  const others = new Map<string, Character>();
  for (const id of Object.keys(open?.seen ?? saw)) {
    const other = threads.characters.get(id);
    if (other && id !== without) others.set(id, asSeen(other));
  }
  for (const other of threads.characters.values()) {
    if (others.has(other.id) || [owner, without].includes(other.id) || !other.state.tables.has(sheet.table)) continue;
    const state = other.stateHolding((commit) => commit.wall <= wall);
    if (state.table === sheet.table && isInPlay(state) && !threads.isHandedOver(other.id)) others.set(other.id, state);
  }
  const [game, table] = [threads.gameOf(owner), { ...asSeen(threads.tableOf(sheet.table)), ...when }];
  const held = threads.fights.get(fightIn({ tableId: sheet.table, table }) ?? '');
  const fight = table.fight && (held ? asSeen(held) : game.fight?.initial);
  return { game, owner, sheet, tableId: sheet.table, table, others, fight };
}

/** Words are left out, so that rewording a rule breaks no run. */
function hasSameNumbers(recorded: unknown, again: unknown): boolean {
  if (typeof recorded === 'string' || recorded === undefined) return true;
  if (typeof recorded !== 'object' || recorded === null) return recorded === again;
  return Object.entries(recorded).every(([key, part]) => hasSameNumbers(part, Object(again)[key]));
}

/** Whether the step that led to a position made the events that a commit holds. */
export function recordsSame({ recorded }: Position, { commit, events }: Entry): boolean {
  const own = recorded.filter(({ thread }) => thread === commit.thread).map(({ event }) => event);
  return (
    own.length === events.length &&
    events.every((event, place) => event.type === own[place]?.type && hasSameNumbers(event, own[place]))
  );
}

/** Takes a recorded step again. It gives nothing if the run no longer asks what the step answered. */
export function retake(position: Position, world: World, entry: Entry, observe?: Observer): Position | undefined {
  const answer = stepOf(entry)?.answer;
  if (!answer) return position;
  const prompt = promptsAt(position, world).find(({ id }) => id === answer.prompt);
  return prompt && advance(position, world, evaluate(prompt, answer).reply, observe);
}

/**
 * Finds where an unfinished run stands by taking its steps again, each in the world as it was. Gives nothing if
 * they no longer lead to the recorded prompts and events.
 */
export function rebuild(
  threads: OpenThreads,
  { procedure, id: run, input }: Ticket,
  steps: readonly Entry[],
  /** A character to do without, as if it had been forgotten. */
  without?: string,
): Position | undefined {
  let position: Position | undefined;
  try {
    for (const entry of procedure ? steps : []) {
      const world = worldAt(threads, entry, without);
      position = retake(position ?? begin(procedure as Procedure, { ...world, run, input }), world, entry);
      if (!position || isFinished(position) || !recordsSame(position, entry)) return undefined;
    }
  } catch {
    // An answer that the statechart no longer takes is one more way of not reproducing the run.
    return undefined;
  }
  return position;
}

/** Whether a parked run could not go on without a character's sheet. */
export function needs(threads: OpenThreads, { status, prompts, ticket, steps }: Run, character: string): boolean {
  if (status !== 'waiting' || prompts.some(isOffer)) return false;
  const [kept, without] = [undefined, character].map((missing) => {
    const position = rebuild(threads, ticket, steps, missing);
    return position && JSON.stringify(contextAt(position).memo ?? null);
  });
  return kept !== without || Boolean(without?.includes(character));
}
