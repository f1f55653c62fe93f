import { fill } from '#engine/fill.ts';
import type { Run } from '#play/run.ts';
import type { Runner } from '#play/runner.ts';
import { diceSource } from './preferences.ts';

export const hasAppDice = (): boolean => diceSource() !== 'real';

/** Makes the roll that a run waits for, if the app has the dice and there is nothing to fill in or choose. */
export async function rollIfReady(runner: Runner, run: Run): Promise<Run> {
  const [prompt, other] = run.prompts;
  const isReady = !other && prompt?.kind === 'roll' && fill(prompt.fields, {}).fields.every(({ advanced }) => advanced);
  return isReady && hasAppDice() ? runner.answer(run, { prompt: prompt.id }) : run;
}

/** The same for every roll in turn, up to the run's end or its first real question. */
export async function rollThrough(runner: Runner, run: Run): Promise<Run> {
  const next = await rollIfReady(runner, run);
  return next.steps.length > run.steps.length ? rollThrough(runner, next) : next;
}
