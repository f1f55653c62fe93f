import { opening } from '#engine/procedure.ts';
import { amount, type Prompt } from '#engine/prompt.ts';
import { change, end } from '#games/tombpunk/changes.ts';
import { isUndying } from '#games/tombpunk/state.ts';
import { turnAfter } from '#games/tombpunk/table.ts';
import { effectIn, isDue, type Settling, settling, unlessDue } from './prompts/aftereffects.ts';
import { missing, writtenIn } from './prompts/rolls.ts';
import { type TombpunkContext, type TombpunkHappening, type TombpunkProcedure, tombpunkSetup } from './setup.ts';

type Now = TombpunkContext<Settling>;

function isInOwnBlood(context: Now): boolean {
  const acid = effectIn(context, 'acid');
  return acid !== undefined && acid.who === undefined;
}

function askBurn(context: Now): Prompt {
  return amount('burn', 'Lifeblood lost this turn', [3], {
    ruling: 'The acid first burns on the turn after the spell.',
    fields: isInOwnBlood(context) ? missing(context.sheet, ['Lifeblood']) : [],
  });
}

function burn(context: Now, damage: number): TombpunkHappening[] {
  const { sheet, table } = context;
  const acid = effectIn(context, 'acid');
  if (!acid || !isDue(context)) return [];
  const on = turnAfter(acid.burntOn, table);
  return [
    { type: 'tombpunk.acid-burnt', id: acid.id, on, burn: acid.burns + 1, damage },
    isInOwnBlood(context) && change(sheet, 'Lifeblood', -damage),
  ];
}

const machine = tombpunkSetup<Settling>()
  .extend({
    guards: {
      noLifebloodLeft: ({ context }) =>
        isInOwnBlood(context) && context.sheet.scores.Lifeblood === 0 && !isUndying(context.sheet),
      anotherTurnIsOwed: ({ context }) => isDue(context),
    },
  })
  .createMachine({
    id: 'tombpunk.acid',
    context: opening(undefined),
    initial: 'burning',
    states: {
      burning: {
        meta: { ask: askBurn },
        exit: [
          { type: 'record', params: ({ context, event }) => writtenIn(context.sheet, event.values) },
          { type: 'record', params: ({ context, event }) => burn(context, event.total) },
        ],
        on: { rolled: 'takingStock' },
      },
      takingStock: {
        always: [
          { guard: 'noLifebloodLeft', target: 'dead' },
          { guard: 'anotherTurnIsOwed', target: 'burning' },
          { target: 'enduring' },
        ],
      },
      dead: {
        type: 'final',
        entry: {
          type: 'record',
          params: ({ context }) => [end(context.input.id, 'The acid has done its work.'), { type: 'tombpunk.died' }],
        },
      },
      enduring: { type: 'final' },
    },
  });

export const acid: TombpunkProcedure<Settling> = {
  machine,
  input: settling,
  title: () => 'Acid blood',
  refusal: unlessDue('acid'),
};
