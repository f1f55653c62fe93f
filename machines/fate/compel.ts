import * as v from 'valibot';
import type { Prompt, Reply } from '#engine/prompt.ts';
import { aspectsInPlay, changePoints } from '#games/fate/sheet.ts';
import { aspectField } from './prompts/roll.ts';
import { type FateContext, type FateProcedure, fateOpening, fateSetup, unlessInPlay } from './setup.ts';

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

const compelIn = ({ values }: Reply): string =>
  values.text('aspect') ? `a compel on “${values.text('aspect')}”` : 'a compel';

const machine = fateSetup<object>().createMachine({
  id: 'fate.compel',
  context: fateOpening,
  initial: 'offered',
  states: {
    offered: {
      meta: { ask: askAnswer },
      on: { chosen: [{ guard: { type: 'is', params: ['accept'] }, target: 'accepted' }, { target: 'refused' }] },
    },
    accepted: {
      type: 'final',
      entry: {
        type: 'record',
        params: ({ context, event }) => [changePoints(context.sheet, 1, `Accepted ${compelIn(event)}`)],
      },
    },
    refused: {
      type: 'final',
      entry: {
        type: 'record',
        params: ({ context, event }) => [changePoints(context.sheet, -1, `Refused ${compelIn(event)}`)],
      },
    },
  },
});

export const compel: FateProcedure<object> = {
  machine,
  input: v.object({}),
  title: () => 'Compel',
  refusal: unlessInPlay,
};
