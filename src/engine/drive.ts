import { type AnyMachineSnapshot, initialTransition, transition } from 'xstate';
import type { Context, Opening, Procedure, Recorded, Waiting, World } from './procedure.ts';
import type { Prompt, Reply } from './prompt.ts';

/** Where a run stands in its statechart. It lives in memory only, and can always be rebuilt from the log. */
export type Position = AnyMachineSnapshot;

const contextOf = (position: Position): Context => position.context;

// XState catches what an action throws and parks it in the snapshot, where it would pass for a finished run.
function checked([position]: [Position, unknown]): Position {
  if (position.status === 'error') throw position.error;
  return position;
}

export function begin(procedure: Procedure, opening: Opening): Position {
  return checked(initialTransition(procedure.machine, opening));
}

/** The same position, ready for its next step in the world as it now is. */
export function refreshed(position: Position, world?: World): Position {
  const { machine, value } = position;
  return machine.resolveState({ value, context: { ...contextOf(position), ...world, recorded: [] } });
}

export function advance(position: Position, world: World, reply: Reply): Position {
  return checked(transition(position.machine, refreshed(position, world), reply));
}

/** What the statechart asks, with the sheet as it is now. A finished run asks nothing. */
export function promptsAt(position: Position, world?: World): Prompt[] {
  if (position.status === 'done') return [];
  const waiting = Object.values<Waiting>(position.getMeta());
  return waiting.flatMap(({ ask }) => ask({ ...contextOf(position), ...world }));
}

/** The events of the step that led here. */
export function recordedAt(position: Position): readonly Recorded[] {
  return contextOf(position).recorded;
}
