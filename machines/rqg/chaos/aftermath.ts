import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import { type RqgProcedure, rqgSetup } from '../core/setup.ts';
import { updatingCorruption } from './steps/settling-corruption.ts';
import { testingForFeature } from './steps/testing-for-feature.ts';

const input = v.object({ powTest: v.optional(v.string()) });
type Input = v.InferOutput<typeof input>;

const chart = rqgSetup<Input>();

const machine = chart.createMachine({
  id: 'chaos.aftermath',
  context: opening(undefined),
  initial: 'testingForFeature',
  states: {
    testingForFeature: {
      ...testingForFeature(chart, ({ input }) => input.powTest ?? ''),
      onDone: 'updatingCorruption',
    },
    updatingCorruption: { ...updatingCorruption(chart), onDone: 'done' },
    done: { type: 'final' },
  },
});

/** What a change of ratings still owes when the run that made it did not see it through. */
export const aftermath: RqgProcedure<Input> = {
  machine,
  input,
  agency: 'clerical',
  title: ({ input }) => (input.powTest ? 'POW test' : 'Corruption'),
  refusal: ({ sheet, input }) =>
    input.powTest && !sheet.powTests.has(input.powTest)
      ? { reason: 'That test has been rolled.', firm: true }
      : undefined,
};
