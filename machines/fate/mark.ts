import * as v from 'valibot';
import { type FateProcedure, fateOpening, fateSetup, unlessInPlay } from './setup.ts';
import { MOST_MARKS, marking } from './steps/marking.ts';

/** With no marks, it deals with a clock that is already full. */
const input = v.object({
  cause: v.string(),
  marks: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_MARKS)),
});
type Input = v.InferOutput<typeof input>;

const chart = fateSetup<Input>();

const machine = chart.createMachine({
  id: 'fate.mark',
  context: fateOpening,
  initial: 'marking',
  states: {
    marking: {
      ...marking(chart),
      entry: {
        type: 'remember',
        params: ({ context: { input } }) => ({ marks: Array.from({ length: input.marks }, () => input.cause) }),
      },
      onDone: 'done',
    },
    done: { type: 'final' },
  },
});

export const mark: FateProcedure<Input> = { machine, input, title: () => 'Corruption', refusal: unlessInPlay };
