import * as v from 'valibot';
import { type AnyStateNode, getInitialMicrosteps, getMicrosteps, getStateNodes } from 'xstate';
import { type Position, promptsAt, refreshed } from '#engine/drive.ts';
import { evaluate } from '#engine/evaluate.ts';
import type { Procedure } from '#engine/procedure.ts';
import type { Entry } from '#log/thread.ts';
import type { Library } from '#play/library.ts';
import { recordsSame } from '#play/rebuild.ts';
import type { Ticket } from '#play/runner.ts';
import { stepOf } from '#play/step.ts';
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

const statesOf = ({ machine, value }: Position): AnyStateNode[] => getStateNodes(machine.root, value);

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

function pathThrough(positions: readonly Position[], isWhole: boolean): Path {
  const states = positions.map(statesOf);
  const exits = states.slice(1).flatMap((after, index) => exitBetween(states[index] ?? [], after));
  const taken = new Set([...states.flat().map(({ id }) => id), ...exits]);
  return { taken, here: new Set(isWhole ? states.at(-1)?.map(({ id }) => id) : []), isWhole };
}

/** The ticket of a recorded run, if this version has its statechart. */
export function ticketOf(first: Entry, procedures: readonly Procedure[]): Ticket | undefined {
  const { thread: owner, run: id } = first.commit;
  const step = stepOf(first);
  const procedure = procedures.find(({ machine }) => machine.id === step?.procedure);
  const input = procedure && v.safeParse(procedure.input, step?.input);
  return id && input?.success ? { owner, id, procedure, input: input.output } : undefined;
}

/** Takes a run's answers again, noting even the states that it passed through without stopping. */
export function pathOf(library: Library, { owner, id: run, input }: Ticket, { machine }: Procedure): Path {
  const thread = library.character(owner);
  const recorded = thread.runs.get(run) ?? [];
  const steps = recorded.filter((entry) => thread.struck(entry) === thread.struck(recorded[0] ?? entry));
  const positions: Position[] = [];
  try {
    const world = steps[0] ? worldBefore(library, steps[0]) : library.worldOf(owner);
    positions.push(...getInitialMicrosteps(machine, { ...world, run, input }).map(([position]) => position));
    for (const entry of steps) {
      const answer = stepOf(entry)?.answer;
      if (!answer) continue;
      // The log has left out what a struck run did, but the statechart's own context has it.
      const last = positions.at(-1) as Position;
      const position = refreshed(last, thread.struck(entry) ? undefined : worldBefore(library, entry));
      const prompt = promptsAt(position).find(({ id }) => id === answer.prompt);
      const onward = prompt
        ? getMicrosteps(machine, position, evaluate(prompt, answer).reply).map(([next]) => next)
        : [];
      const reached = onward.at(-1);
      if (!reached || !recordsSame(reached, entry)) return pathThrough(positions, false);
      positions.push(...onward);
    }
  } catch {
    // An answer that the statechart no longer takes is one more way for the two to part.
    return pathThrough(positions, false);
  }
  return pathThrough(positions, true);
}
