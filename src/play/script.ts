import type { Procedure } from '#engine/procedure.ts';
import type { Answer } from '#engine/step.ts';
import type { Library } from './library.ts';
import { Runner } from './runner.ts';

/** Plays a procedure with answers written beforehand, as the sample characters are made. */
export async function playScript<Input>(
  library: Library,
  owner: string,
  procedure: Procedure<Input>,
  input: Input,
  ...answers: readonly Answer[]
): Promise<void> {
  const runner = new Runner(library);
  let run = await runner.start(owner, procedure, input);
  for (const answer of answers) run = await runner.answer(run, answer);
  if (run.status !== 'done') throw new Error(`The script left ${run.title} ${run.status}.`);
}
