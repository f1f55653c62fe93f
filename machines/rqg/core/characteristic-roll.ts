import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import type { Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { done } from '#engine/statechart.ts';
import type { Subject } from '#games/rqg/core/chance.ts';
import { CHARACTERISTICS } from '#games/rqg/core/characteristics.ts';
import { procedure, type RqgContext } from '#games/rqg/core/define.ts';
import { characteristicNotes, levelledRoll, subjectFields, subjectRolled, subjectWorking } from './prompts/rolls.ts';

const input = v.object({ characteristic: v.picklist(CHARACTERISTICS), times: v.optional(integer) });
type Input = v.InferOutput<typeof input>;
type Now = RqgContext<Input>;

const subjectOf = ({ input }: Now, values: Values): Subject => ({ ...input, times: values.number('times') });

function askRoll(context: Now): Prompt {
  return {
    kind: 'roll',
    id: 'roll',
    title: `${context.input.characteristic} roll`,
    fields: [
      {
        kind: 'number',
        key: 'times',
        label: 'Times',
        min: 1,
        max: 5,
        initial: context.input.times ?? 5,
        presets: [1, 2, 3, 4, 5],
      },
      (above) => subjectFields(context, subjectOf(context, above)),
    ],
    roll: (values) => ({
      ...levelledRoll(subjectWorking(context, subjectOf(context, values), values), subjectOf(context, values)),
      notes: characteristicNotes(context, [context.input.characteristic]),
    }),
  };
}

export const characteristicRoll = procedure({
  id: 'rqg.characteristic-roll',
  input,
  examples: () => CHARACTERISTICS.map((characteristic) => ({ characteristic })),
  title: ({ input }) => `${input.characteristic} roll`,
  announce: ({ input }) => input.characteristic,
  actions: { spendAugments: (context, { values }) => subjectRolled(context, subjectOf(context, values), values) },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll D100, at or under the characteristic times 1 to 5. It earns no check.',
      meta: { ask: askRoll },
      exit: 'spendAugments',
      on: { rolled: 'done' },
    },
    done,
  },
});
