import type { Procedure } from '#engine/procedure.ts';
import type { Answer } from '#engine/step.ts';
import type { Library } from './library.ts';
import { Runner } from './runner.ts';

/** Plays a procedure or a command with answers written beforehand, and returns its run's id. */
export async function playScript<Input>(
  library: Library,
  owner: string,
  procedure: Procedure<Input>,
  input: Input,
  ...answers: readonly Answer[]
): Promise<string> {
  const runner = new Runner(library);
  let run = await runner.start(owner, procedure, input);
  for (const answer of answers) run = await runner.answer(run, answer.faces ? { ...answer, real: false } : answer);
  if (run.status !== 'done') throw new Error(`The script left ${run.title} ${run.status}.`);
  return run.ticket.id;
}
