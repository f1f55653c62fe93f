import { type AnyMachineSnapshot, type AnyStateNode, getStateNodes } from 'xstate';
import type { Observer } from '#engine/drive.ts';
import { begin } from '#engine/drive.ts';
import type { Procedure } from '#engine/procedure.ts';
import type { Library } from '#play/library.ts';
import { recordsSame, retake } from '#play/rebuild.ts';
import type { Ticket } from '#play/run.ts';
import { standingIn, stepOf } from '#play/step.ts';
import { choicesAt, exitId, targetOf } from './diagram.ts';
import { worldBefore } from './moments.ts';

/** The way that a run went through its statechart. */
export interface Path {
  /** The ids of the states it entered and the exits it took. */
  readonly taken: ReadonlySet<string>;
  /** The states in which it stands, or ended. */
  readonly here: ReadonlySet<string>;
  /** False if today's statechart no longer gives what was recorded. The path then stops where the two part. */
  readonly isWhole: boolean;
}

const statesOf = ({ machine, value }: AnyMachineSnapshot): AnyStateNode[] => getStateNodes(machine.root, value);

/** XState reports the states on either side of a microstep, and the exit is the innermost that joins them. */
function exitBetween(before: readonly AnyStateNode[], after: readonly AnyStateNode[]): string[] {
  const entered = after.filter((node) => !before.includes(node));
  return before
    .toSorted((a, b) => b.path.length - a.path.length)
    .flatMap((source) =>
      choicesAt(source)
        .flat()
        .map(targetOf)
        .filter((target) => (entered.length > 0 ? entered.includes(target) : target === source))
        .map((target) => exitId(source, target)),
    )
    .slice(0, 1);
}

function pathThrough(positions: readonly AnyMachineSnapshot[], isWhole: boolean): Path {
  const states = positions.map(statesOf);
  const exits = states.slice(1).flatMap((after, index) => exitBetween(states[index] ?? [], after));
  const taken = new Set([...states.flat().map(({ id }) => id), ...exits]);
  return { taken, here: new Set(isWhole ? states.at(-1)?.map(({ id }) => id) : []), isWhole };
}

/** Takes a run's answers again, noting even the states that it passed through without stopping. */
export function pathOf(
  library: Library,
  { owner, id: run, input, procedure: root }: Ticket,
  procedure: Procedure,
): Path {
  const thread = library.character(owner);
  const [recorded, standing] = [thread.runs.get(run) ?? [], standingIn(thread, run)];
  const steps =
    standing.length > 0
      ? standing
      : recorded.filter(({ commit }, index) => commit.after === recorded[index - 1]?.commit.id);
  const passed: AnyMachineSnapshot[] = [];
  let pending: AnyMachineSnapshot[] = [];
  const observe: Observer = (frame, states) => frame.procedure === procedure && pending.push(...states);
  try {
    const world = steps[0] ? worldBefore(library, steps[0]) : library.worldOf(owner);
    let position = begin(root ?? procedure, { ...world, run, input }, observe);
    passed.push(...pending);
    for (const entry of steps) {
      pending = [];
      // The log has left out what a struck run did, but the run's own world has it.
      const next = retake(
        position,
        thread.struck(entry) ? position.opening : worldBefore(library, entry),
        entry,
        observe,
      );
      if (!next || (stepOf(entry)?.answer && !recordsSame(next, entry))) return pathThrough(passed, false);
      passed.push(...pending);
      position = next;
    }
  } catch {
    // An answer that the statechart no longer takes is one more way for the two to part.
    return pathThrough(passed, false);
  }
  return pathThrough(passed, true);
}
