import * as v from 'valibot';
import { isArea } from '#games/rqg/heroquest/attempt.ts';
import { changeTrial } from './prompts/attempt.ts';
import type { Trial } from './prompts/trial.ts';
import type { HeroProcedure } from './setup.ts';
import { openStriving, type Strife, strivingSetup } from './steps/striving.ts';
import { willing } from './steps/willing.ts';

const input = v.object({ rune: v.optional(v.string()), purpose: v.optional(v.string()) });
type Input = v.InferOutput<typeof input>;

const TITLE = 'Will a change';

function trialOf(context: Strife<Input>): Trial {
  const trial = changeTrial(context, TITLE, context.input);
  return {
    ...trial,
    effort(values, tries) {
      const effort = trial.effort(values, tries);
      const crowd = isArea(values.text('scope')) ? ['If anyone in the area resists, play a contest instead.'] : [];
      return { ...effort, notes: [...crowd, ...(effort.notes ?? [])] };
    },
  };
}

const chart = strivingSetup<Input>();

const machine = chart.createMachine({
  id: 'hero.change',
  context: openStriving,
  initial: 'willing',
  states: { willing: { ...willing(chart, trialOf), onDone: 'done' }, done: { type: 'final' } },
});

export const change: HeroProcedure<Input> = { machine, input, agency: 'willed', title: () => TITLE };
