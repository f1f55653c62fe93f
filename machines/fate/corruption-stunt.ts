import * as v from 'valibot';
import { firmly } from '#engine/procedure.ts';
import { done } from '#engine/statechart.ts';
import { owingStunts } from '#games/fate/corruption.ts';
import { procedure } from '#games/fate/define.ts';
import { blankStunt } from '#games/fate/fields.ts';
import { memo, unlessInPlay } from './prompts/memo.ts';
import { writingStunt } from './steps/writing-stunt.ts';

const input = v.object({ corruption: v.string(), when: v.picklist(['milestone', 'downtime']) });

export const corruptionStunt = procedure({
  id: 'fate.corruption-stunt',
  input,
  examples: ({ sheet }) =>
    owingStunts(sheet).map(({ corruption }) => ({ corruption: corruption.id, when: 'downtime' as const })),
  title: () => 'Corruption stunt',
  refusal(opening) {
    const isOwed = owingStunts(opening.sheet).some(({ corruption }) => corruption.id === opening.input.corruption);
    return isOwed ? unlessInPlay(opening) : firmly('Only a corrupted aspect gives a corruption stunt, and only one.');
  },
  memo,
  actions: {
    startDraft: ({ input }) => [
      { remember: { draft: { stunt: blankStunt(input.corruption, true), when: input.when } } },
    ],
  },
  initial: 'writingStunt',
  states: { writingStunt: { ...writingStunt, entry: 'startDraft', onDone: 'done' }, done },
});
