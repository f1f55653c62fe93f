import { opening } from '#engine/procedure.ts';
import { amount } from '#engine/prompt.ts';
import { change, end } from '#games/tombpunk/changes.ts';
import { type Settling, settling, unlessDue } from './prompts/aftereffects.ts';
import { missing, writtenIn } from './prompts/rolls.ts';
import { type TombpunkProcedure, tombpunkSetup } from './setup.ts';

const machine = tombpunkSetup<Settling>().createMachine({
  id: 'tombpunk.goberries',
  context: opening(undefined),
  initial: 'riflingPurse',
  states: {
    riflingPurse: {
      meta: { ask: ({ sheet }) => amount('theft', 'Coin stolen', [3], { fields: missing(sheet, ['Coin']) }) },
      exit: { type: 'record', params: ({ context, event }) => writtenIn(context.sheet, event.values) },
      on: { rolled: 'fled' },
    },
    fled: {
      type: 'final',
      entry: {
        type: 'record',
        params: ({ context, event }) => [
          end(context.input.id, 'The goberries ran off.'),
          change(context.sheet, 'Coin', -event.total),
        ],
      },
    },
  },
});

export const goberries: TombpunkProcedure<Settling> = {
  machine,
  input: settling,
  title: () => 'The goberries leave',
  refusal: unlessDue('goberries'),
};
