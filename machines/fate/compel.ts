import type { Prompt } from '#engine/prompt.ts';
import { is } from '#engine/statechart.ts';
import { accepted, CANNOT_REFUSE, compelledField, refused } from '#games/fate/compels.ts';
import { procedure } from '#games/fate/define.ts';
import { type FateContext, memo, unlessInPlay } from './prompts/memo.ts';

function askAnswer({ sheet }: FateContext): Prompt {
  const { fatePoints } = sheet;
  return {
    kind: 'choice',
    id: 'compel',
    title: 'Accept the complication?',
    fields: [compelledField(sheet)],
    choices: [
      {
        id: 'accept',
        label: 'Accept',
        detail: `Fate points ${fatePoints} → ${fatePoints + 1}`,
        isUntold: true,
        also: 'closes',
      },
      {
        id: 'refuse',
        label: 'Refuse',
        detail: `Fate points ${fatePoints} → ${fatePoints - 1}`,
        refused: fatePoints > 0 ? undefined : CANNOT_REFUSE,
        isUntold: true,
        also: 'closes',
      },
    ],
  };
}

export const compel = procedure({
  id: 'fate.compel',
  title: () => 'Compel',
  refusal: unlessInPlay,
  memo,
  actions: {
    gainPoint: (context, { values }) => [accepted(context, values.text('aspect'))],
    payPoint: (context, { values }) => [refused(context, values.text('aspect'))],
  },
  initial: 'offered',
  states: {
    offered: {
      description: 'An aspect offers you a complication.',
      meta: { ask: askAnswer },
      on: {
        chosen: [{ guard: is('accept'), description: 'if you accept', target: 'accepted' }, { target: 'refused' }],
      },
    },
    accepted: { description: 'Accept it, and gain a fate point.', type: 'final', entry: 'gainPoint' },
    refused: { description: 'Or refuse it, and pay one.', type: 'final', entry: 'payPoint' },
  },
});
