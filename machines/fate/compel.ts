import type { Prompt } from '#engine/prompt.ts';
import { is } from '#engine/statechart.ts';
import { procedure } from '#games/fate/define.ts';
import { FATE } from '#games/fate/phrases.ts';
import { aspectsInPlay, changePoints } from '#games/fate/sheet.ts';
import { type FateContext, memo, unlessInPlay } from './prompts/memo.ts';
import { aspectField } from './prompts/roll.ts';

function askAnswer({ sheet }: FateContext): Prompt {
  const { fatePoints } = sheet;
  return {
    kind: 'choice',
    id: 'compel',
    title: 'Accept the complication?',
    fields: [aspectField(aspectsInPlay(sheet))],
    choices: [
      { id: 'accept', label: 'Accept', detail: `Fate points ${fatePoints} → ${fatePoints + 1}` },
      {
        id: 'refuse',
        label: 'Refuse',
        detail: `Fate points ${fatePoints} → ${fatePoints - 1}`,
        refused: fatePoints > 0 ? undefined : 'Refusing costs a fate point, and you have none.',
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
    gainPoint: ({ sheet }, { values }) => [changePoints(sheet, 1, FATE.accepted(values.text('aspect')))],
    payPoint: ({ sheet }, { values }) => [changePoints(sheet, -1, FATE.refused(values.text('aspect')))],
  },
  initial: 'offered',
  states: {
    offered: {
      description: 'An aspect offers you a complication.',
      meta: { ask: askAnswer },
      on: { chosen: [{ guard: is('accept'), target: 'accepted' }, { target: 'refused' }] },
    },
    accepted: { description: 'Accept it, and gain a fate point.', type: 'final', entry: 'gainPoint' },
    refused: { description: 'Or refuse it, and pay one.', type: 'final', entry: 'payPoint' },
  },
});
