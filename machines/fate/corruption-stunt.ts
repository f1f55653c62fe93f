import * as v from 'valibot';
import { owingStunts } from '#games/fate/corruption.ts';
import { type FateProcedure, fateOpening, fateSetup, unlessInPlay } from './setup.ts';
import { blankStunt, writingStunt } from './steps/writing-stunt.ts';

const input = v.object({ corruption: v.string(), when: v.picklist(['milestone', 'downtime']) });
type Input = v.InferOutput<typeof input>;

const chart = fateSetup<Input>();

const machine = chart.createMachine({
  id: 'fate.corruption-stunt',
  context: fateOpening,
  initial: 'writingStunt',
  states: {
    writingStunt: {
      ...writingStunt(chart),
      entry: {
        type: 'remember',
        params: ({ context: { input } }) => ({
          draft: { stunt: blankStunt(input.corruption, true), when: input.when },
        }),
      },
      onDone: 'done',
    },
    done: { type: 'final' },
  },
});

export const corruptionStunt: FateProcedure<Input> = {
  machine,
  input,
  title: () => 'Corruption stunt',
  refusal(opening) {
    const isOwed = owingStunts(opening.sheet).some(({ corruption }) => corruption.id === opening.input.corruption);
    return isOwed
      ? unlessInPlay(opening)
      : { reason: 'Only a corrupted aspect gives a corruption stunt, and only one.', firm: true };
  },
};
