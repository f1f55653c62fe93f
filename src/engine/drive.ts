import { type AnyMachineSnapshot, getInitialMicrosteps, getMicrosteps, initialTransition, transition } from 'xstate';
import { Values } from './field.ts';
import type { Procedure } from './procedure.ts';
import type { Prompt, Reply } from './prompt.ts';
import { recordAll } from './recording.ts';
import type { Verdict } from './shared-table.ts';
import type { Waiting } from './statechart.ts';
import type { Upshot } from './step.ts';
import { rollMade } from './triggers.ts';
import type { Context, FollowUp, Opening, Recorded, World } from './world.ts';
import { stateOf, toOther } from './world.ts';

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
  readonly upshot?: Upshot;
  /** The world as that step left it. */
  readonly opening: Opening;
}

/** Is shown every state that a statechart passes through, even without stopping. */
export type Observer = (frame: FollowUp, passed: readonly AnyMachineSnapshot[]) => void;

/** No rule of ours comes near it. A table's own might go round for ever. */
const MOST_MOVES = 2000;
const CHARACTERS_A_MOVE = 250;

const RESUMED: Reply = {
  type: 'resumed',
  prompt: '',
  values: new Values(),
  faces: [],
  total: 0,
  chance: 0,
  outcome: '',
};

export const isRunaway = ({ opening }: Position): boolean => (opening.moves ?? 0) > MOST_MOVES;

function refreshed({ machine, value, context }: AnyMachineSnapshot, opening: Opening): AnyMachineSnapshot {
  return machine.resolveState({
    value,
    context: {
      ...context,
      ...stateOf(opening),
      moves: opening.moves,
      recorded: [],
      followUps: [],
      verdict: undefined,
      upshot: undefined,
    },
  });
}

/** A step must also stay small enough to sync, so what it writes counts as further moves. */
function weightOf(recorded: readonly Recorded[]): number {
  return Math.floor(
    JSON.stringify(recorded, (key, value) => (key === 'errand' ? undefined : value)).length / CHARACTERS_A_MOVE,
  );
}

/** Starts the top statechart, or gives it a reply. */
function moved(position: Position, frame: Frame, observe?: Observer, reply?: Reply): Position {
  const { frames, recorded } = position;
  const opening = { ...position.opening, moves: (position.opening.moves ?? 0) + 1 };
  const { machine } = frame.procedure;
  const [from, input] = [frame.snapshot && refreshed(frame.snapshot, opening), { ...opening, input: frame.input }];
  const [snapshot] = from && reply ? transition(machine, from, reply) : initialTransition(machine, input);
  // XState catches what an action throws and parks it in the snapshot, where it would pass for a finished run.
  if (snapshot.status === 'error') throw snapshot.error;
  observe?.(
    frame,
    (from && reply ? getMicrosteps(machine, from, reply) : getInitialMicrosteps(machine, input)).map(([each]) => each),
  );

  const made = reply?.made;
  const after = recordAll(snapshot.context, made ? toOther(made.by ?? opening.owner, [rollMade.raise(made)]) : []);
  return {
    frames: [
      ...frames.slice(0, -1),
      ...(snapshot.status === 'done' ? [] : [{ ...frame, snapshot }]),
      ...after.followUps.toReversed(),
    ],
    recorded: [...recorded, ...after.recorded],
    verdict: after.verdict ?? position.verdict,
    upshot: after.upshot ?? position.upshot,
    opening: { ...opening, ...stateOf(after), moves: (after.moves ?? 0) + weightOf(after.recorded) },
  };
}

/** Ends a run where it stood before it ran away. */
function stopped(position: Position): Position {
  const { owner: thread, run } = position.opening;
  const owed = `A house rule went on too long without asking anything, and was stopped`;
  const event = { type: 'character.loose-end-left', run, owed };
  const opening = { ...position.opening, moves: MOST_MOVES + 1 };
  return { ...position, opening, frames: [], recorded: [...position.recorded, { thread, event }] };
}

/** Goes on until a statechart asks something, or all have finished. */
function settled(from: Position, observe?: Observer): Position {
  let [position, sound] = [from, from];
  for (let frame = from.frames.at(-1); frame; frame = position.frames.at(-1)) {
    if (frame.snapshot && !frame.snapshot.can(RESUMED)) break;
    if (isRunaway(position)) return stopped(sound);
    position = moved(position, frame, observe, frame.snapshot && RESUMED);
    if (sound.opening.moves === undefined) sound = position;
  }
  return position;
}

export function begin(procedure: Procedure, opening: Opening, observe?: Observer): Position {
  return settled({ frames: [{ procedure, input: opening.input }], recorded: [], opening }, observe);
}

export function advance({ frames, opening }: Position, world: World, reply: Reply, observe?: Observer): Position {
  const position = { frames, recorded: [], opening: { ...opening, ...stateOf(world), moves: 0 } };
  const frame = frames.at(-1);
  return frame ? settled(moved(position, frame, observe, reply), observe) : position;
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
