import * as v from 'valibot';
import { done } from '#engine/statechart.ts';
import { isArea } from '#games/rqg/heroquest/attempt.ts';
import { procedure } from '#games/rqg/heroquest/define.ts';
import { changeTrial } from './prompts/attempt.ts';
import type { Trial } from './prompts/trial.ts';
import { STRIVING, type Strife } from './steps/striving.ts';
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

export const change = procedure({
  id: 'hero.change',
  input,
  agency: 'willed',
  title: () => TITLE,
  memo: STRIVING,
  initial: 'willing',
  states: {
    willing: {
      ...willing(
        'Will a change through a Rune. It lasts while you concentrate, unless you pay to make it permanent.',
        trialOf,
      ),
      onDone: 'done',
    },
    done,
  },
});
