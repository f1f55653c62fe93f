import * as v from 'valibot';
import type { Values } from '#engine/field.ts';
import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import type { Subject } from '#games/rqg/core/chance.ts';
import { CHARACTERISTICS } from '#games/rqg/core/characteristics.ts';
import { characteristicNotes, levelledRoll, subjectFields, subjectRolled, subjectWorking } from './prompts/rolls.ts';
import { type RqgContext, type RqgProcedure, rqgSetup } from './setup.ts';

const input = v.object({ characteristic: v.picklist(CHARACTERISTICS) });
type Input = v.InferOutput<typeof input>;
type Now = RqgContext<Input>;

const subjectOf = ({ input }: Now, values: Values): Subject => ({ ...input, times: values.number('times') });

function askRoll(context: Now): Prompt {
  return {
    kind: 'roll',
    id: 'roll',
    title: `${context.input.characteristic} roll`,
    fields: [
      { kind: 'number', key: 'times', label: 'Times', min: 1, max: 5, initial: 5, presets: [1, 2, 3, 4, 5] },
      (above) => subjectFields(context, subjectOf(context, above)),
    ],
    roll: (values) => ({
      ...levelledRoll(subjectWorking(context, subjectOf(context, values), values)),
      notes: characteristicNotes(context, [context.input.characteristic]),
    }),
  };
}

const machine = rqgSetup<Input>().createMachine({
  id: 'rqg.characteristic-roll',
  context: opening(undefined),
  initial: 'rolling',
  states: {
    rolling: {
      meta: { ask: askRoll },
      exit: {
        type: 'record',
        params: ({ context, event }) => subjectRolled(context, subjectOf(context, event.values), event.values),
      },
      on: { rolled: [{ guard: 'succeeded', target: 'succeeded' }, { target: 'failed' }] },
    },
    succeeded: { type: 'final' },
    failed: { type: 'final' },
  },
});

export const characteristicRoll: RqgProcedure<Input> = {
  machine,
  input,
  title: ({ input }) => `${input.characteristic} roll`,
  announce: ({ input }) => input.characteristic,
};
