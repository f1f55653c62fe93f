import { firmly } from '#engine/procedure.ts';
import { done } from '#engine/statechart.ts';
import { intactAspects, owingStunts } from '#games/fate/corruption.ts';
import { procedure } from '#games/fate/define.ts';
import { blankStunt } from '#games/fate/fields.ts';
import { askCorruption, corrupt, corruptionId } from './prompts/corrupting.ts';
import { memo, unlessInPlay } from './prompts/memo.ts';
import { writingStunt } from './steps/writing-stunt.ts';

/** An aspect that was corrupted before the story began. */
export const startingCorrupted = procedure({
  id: 'fate.starting-corrupted',
  title: () => 'Starting corrupted',
  refusal(opening) {
    if (opening.sheet.gone) return unlessInPlay(opening);
    if (opening.sheet.timesFilled > 0) return firmly('The story has begun: the clock has filled.');
    return intactAspects(opening.sheet).length > 0 ? undefined : firmly('Every aspect is corrupted already.');
  },
  lapsed: ({ sheet, memo: { draft } }) =>
    !owingStunts(sheet).some(({ corruption }) => corruption.id === draft?.stunt.id) &&
    'That aspect is owed no stunt now.',
  memo,
  actions: {
    corruptAspect: (context, { values }) => [
      corrupt(context, values),
      { remember: { draft: { stunt: blankStunt(corruptionId(context), true), when: 'creation' as const } } },
    ],
  },
  initial: 'corruptingAspect',
  states: {
    corruptingAspect: {
      description: 'Pick an aspect and rewrite it. The clock is left alone.',
      meta: { ask: ({ sheet }) => askCorruption(sheet) },
      exit: 'corruptAspect',
      on: { entered: 'writingStunt' },
    },
    writingStunt: { ...writingStunt, onDone: 'done' },
    done,
  },
});
