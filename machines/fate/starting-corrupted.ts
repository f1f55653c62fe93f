import * as v from 'valibot';
import { intactAspects } from '#games/fate/corruption.ts';
import { askCorruption, corrupt, corruptionId } from './prompts/corrupting.ts';
import { type FateProcedure, fateOpening, fateSetup, unlessInPlay } from './setup.ts';
import { blankStunt, writingStunt } from './steps/writing-stunt.ts';

const chart = fateSetup<object>();

const machine = chart.createMachine({
  id: 'fate.starting-corrupted',
  context: fateOpening,
  initial: 'corruptingAspect',
  states: {
    corruptingAspect: {
      meta: { ask: ({ sheet }) => askCorruption(sheet) },
      exit: [
        { type: 'record', params: ({ context, event }) => [corrupt(context, event.values)] },
        {
          type: 'remember',
          params: ({ context }) => ({ draft: { stunt: blankStunt(corruptionId(context), true), when: 'creation' } }),
        },
      ],
      on: { entered: 'writingStunt' },
    },
    writingStunt: { ...writingStunt(chart), onDone: 'done' },
    done: { type: 'final' },
  },
});

/** An aspect that was corrupted before the story began. It comes with its stunt, and leaves the clock alone. */
export const startingCorrupted: FateProcedure<object> = {
  machine,
  input: v.object({}),
  title: () => 'Starting corrupted',
  refusal: (opening) =>
    intactAspects(opening.sheet).length > 0
      ? unlessInPlay(opening)
      : { reason: 'Every aspect is corrupted already.', firm: true },
};
