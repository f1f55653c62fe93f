import * as v from 'valibot';
import { done } from '#engine/statechart.ts';
import { bareWorking } from '#games/rqg/heroquest/attempt.ts';
import { procedure } from '#games/rqg/heroquest/define.ts';
import { times } from '#games/rqg/heroquest/multiple.ts';
import { COURAGE } from '#games/rqg/heroquest/will.ts';
import type { Trial } from './prompts/trial.ts';
import { STRIVING, type Strife } from './steps/striving.ts';
import { willing } from './steps/willing.ts';

const input = v.object({
  times: v.optional(v.pipe(v.string(), v.regex(/^\d+([./][1-9]\d*)?$/))),
  /** An obsession that the hero is trying to let be. */
  against: v.optional(v.string()),
});
type Input = v.InferOutput<typeof input>;

const titleOf = ({ against }: Input): string => (against ? `Hold back from ${against}` : 'Courage');

function trialOf({ sheet, input }: Strife<Input>): Trial {
  const { times: initial = '5', against } = input;
  const deed = (rung: string): string => COURAGE.get(rung) ?? 'Something else';
  const options = [...new Set([...COURAGE.keys(), initial])].map((id) => ({ id, label: times(id), detail: deed(id) }));
  return {
    title: titleOf(input),
    ruling:
      against &&
      'The rules give no roll for resisting an obsession. We make it a courage roll, as hard as the gamemaster says.',
    fields: [{ kind: 'one', key: 'times', label: 'As hard as', options, initial }],
    effort: (values) => ({
      working: bareWorking(sheet.hero, [{ label: deed(values.text('times')), by: values.text('times') }]),
    }),
  };
}

export const courage = procedure({
  id: 'hero.courage',
  input,
  title: ({ input }) => titleOf(input),
  memo: STRIVING,
  initial: 'findingCourage',
  states: {
    findingCourage: {
      ...willing('The harder the deed, the lower the multiplier on your WILL.', trialOf),
      onDone: 'done',
    },
    done,
  },
});
