import { type AnyMachineSnapshot, getInitialMicrosteps, getMicrosteps, initialTransition, transition } from 'xstate';
import type { Procedure } from './procedure.ts';
import type { Prompt, Reply } from './prompt.ts';
import type { Verdict } from './shared-table.ts';
import type { Waiting } from './statechart.ts';
import type { Context, FollowUp, Opening, Recorded, World } from './world.ts';
import { stateOf } from './world.ts';

/** One statechart of a run. It has no snapshot until its turn comes. */
interface Frame extends FollowUp {
  readonly snapshot?: AnyMachineSnapshot;
}

/** Where a run stands. It lives in memory only, and can always be rebuilt from the log. */
export interface Position {
  /** The statecharts still under way. The last is asking, and the others wait for it. */
  readonly frames: readonly Frame[];
  /** The events of the step that led here. */
  readonly recorded: readonly Recorded[];
  /** How that step settled the roll, if it did. */
  readonly verdict?: Verdict;
  /** The world as that step left it. */
  readonly opening: Opening;
}

/** Is shown every state that a statechart passes through, even without stopping. */
export type Observer = (frame: FollowUp, passed: readonly AnyMachineSnapshot[]) => void;

function refreshed({ machine, value, context }: AnyMachineSnapshot, world: World): AnyMachineSnapshot {
  return machine.resolveState({
    value,
    context: { ...context, ...stateOf(world), recorded: [], followUps: [], verdict: undefined },
  });
}

/** Starts the top statechart, or gives it a reply, and goes on until one of them asks something. */
function stepped(position: Position, observe?: Observer, reply?: Reply): Position {
  const { frames, recorded, opening } = position;
  const frame = frames.at(-1);
  if (!frame || (frame.snapshot && !reply)) return position;

  const { machine } = frame.procedure;
  const [from, input] = [frame.snapshot && refreshed(frame.snapshot, opening), { ...opening, input: frame.input }];
  const [snapshot] = from && reply ? transition(machine, from, reply) : initialTransition(machine, input);
  // XState catches what an action throws and parks it in the snapshot, where it would pass for a finished run.
  if (snapshot.status === 'error') throw snapshot.error;
  observe?.(
    frame,
    (from && reply ? getMicrosteps(machine, from, reply) : getInitialMicrosteps(machine, input)).map(([each]) => each),
  );

  const { followUps, recorded: added, verdict }: Context = snapshot.context;
  return stepped(
    {
      frames: [
        ...frames.slice(0, -1),
        ...(snapshot.status === 'done' ? [] : [{ ...frame, snapshot }]),
        ...followUps.toReversed(),
      ],
      recorded: [...recorded, ...added],
      verdict: verdict ?? position.verdict,
      opening: { ...opening, ...stateOf(snapshot.context) },
    },
    observe,
  );
}

export function begin(procedure: Procedure, opening: Opening, observe?: Observer): Position {
  return stepped({ frames: [{ procedure, input: opening.input }], recorded: [], opening }, observe);
}

export function advance({ frames, opening }: Position, world: World, reply: Reply, observe?: Observer): Position {
  return stepped({ frames, recorded: [], opening: { ...opening, ...stateOf(world) } }, observe, reply);
}

export const isFinished = ({ frames }: Position): boolean => frames.length === 0;

/** What the statecharts that are under way were started with, and remember. */
export const memosAt = ({ frames }: Position): unknown[] =>
  frames.map(({ input, snapshot }) => [input, snapshot?.context.memo]);

/** What the statechart that is asking can read. */
export function contextAt({ frames, opening }: Position, world: World = opening): Context {
  return { ...frames.at(-1)?.snapshot?.context, ...stateOf(world) };
}

/** What the run asks, with the sheet as it is now. A finished run asks nothing. */
export function promptsAt(position: Position, world?: World): Prompt[] {
  const waiting = Object.values<Waiting>(position.frames.at(-1)?.snapshot?.getMeta() ?? {});
  return waiting.flatMap(({ ask }) => ask(contextAt(position, world)));
}
