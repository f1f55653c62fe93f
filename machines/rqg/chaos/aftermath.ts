import * as v from 'valibot';
import { firmly } from '#engine/procedure.ts';
import { done } from '#engine/statechart.ts';
import { procedure } from '#games/rqg/chaos/define.ts';
import { testingForFeature } from './steps/testing-for-feature.ts';
import { updatingCorruption } from './steps/updating-corruption.ts';

/** What a change of ratings leaves owing. */
export const aftermath = procedure({
  id: 'chaos.aftermath',
  input: v.object({ powTest: v.optional(v.string()) }),
  examples: ({ sheet }) => [{}, ...[...sheet.powTests].map((powTest) => ({ powTest }))],
  agency: 'clerical',
  title: ({ input }) => (input.powTest ? 'POW test' : 'Corruption'),
  refusal: ({ sheet, input }) =>
    input.powTest && !sheet.powTests.has(input.powTest) ? firmly('That test has been rolled.') : undefined,
  initial: 'testingForFeature',
  states: {
    testingForFeature: { ...testingForFeature, onDone: 'updatingCorruption' },
    updatingCorruption: { ...updatingCorruption, onDone: 'done' },
    done,
  },
});
