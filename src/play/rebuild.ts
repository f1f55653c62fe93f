import type { Character } from '#engine/character.ts';
import { advance, begin, type Position, promptsAt, recordedAt } from '#engine/drive.ts';
import { evaluate } from '#engine/evaluate.ts';
import type { Procedure, World } from '#engine/procedure.ts';
import type { Entry } from '#log/thread.ts';
import type { Library } from './library.ts';
import { stepOf } from './step.ts';

/** How far each thread of a world has been read, for `worldAt` to find the same world again. */
export function seenIn(library: Library, { sheet, others }: World): Record<string, number> {
  return Object.fromEntries([sheet.table, ...others.keys()].map((id) => [id, library.thread(id).order]));
}

function worldAt(library: Library, entry: Entry, without?: string): World {
  const owner = entry.commit.thread;
  const saw = stepOf(entry)?.open?.saw ?? {};
  const sheet = library.character(owner).stateBefore(entry);
  const others = new Map<string, Character>();
  for (const [id, order] of Object.entries(saw)) {
    const other = library.characters.get(id);
    if (other && id !== without) others.set(id, other.stateBy(order));
  }
  return { owner, sheet, others, table: library.tableOf(sheet.table).stateBy(saw[sheet.table] ?? entry.commit.order) };
}

function retake(position: Position, world: World, entry: Entry): Position | undefined {
  const answer = stepOf(entry)?.answer;
  if (!answer) return position;
  const prompt = promptsAt(position, world).find(({ id }) => id === answer.prompt);
  return prompt && advance(position, world, evaluate(prompt, answer).reply);
}

/** Whether the step that led to a position made the events that a commit holds. */
export function recordsSame(position: Position, { commit }: Entry): boolean {
  const own = recordedAt(position).filter(({ thread }) => thread === commit.thread);
  return JSON.stringify(own.map(({ event }) => event)) === JSON.stringify(commit.events);
}

/**
 * Finds where an unfinished run stands by taking its steps again, each in the world as it was. Gives nothing if
 * they no longer lead to the recorded prompts and events.
 */
export function rebuild(
  library: Library,
  procedure: Procedure,
  run: string,
  input: unknown,
  steps: readonly Entry[],
  /** A character to do without, as if it had been forgotten. */
  without?: string,
): Position | undefined {
  let position: Position | undefined;
  try {
    for (const entry of steps) {
      const world = worldAt(library, entry, without);
      position = retake(position ?? begin(procedure, { ...world, run, input }), world, entry);
      if (position?.status !== 'active' || !recordsSame(position, entry)) return undefined;
    }
  } catch {
    // An answer that the statechart no longer takes is one more way of not reproducing the run.
    return undefined;
  }
  return position;
}
