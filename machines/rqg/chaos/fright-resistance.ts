import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import { firmly } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { answerAsk } from '#engine/remote.ts';
import { done } from '#engine/statechart.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import { type ChaosContext, procedure } from '#games/rqg/chaos/define.ts';
import { highestFirst, namesOf } from '#games/rqg/core/abilities.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { check } from '#games/rqg/core/changes.ts';
import { inspirationRefusal } from '../core/prompts/inspiration.ts';
import { abilityOptions, levelledRoll, spentOn, succeeded } from '../core/prompts/rolls.ts';
import { FRIGHT_RESISTANCE, overHundred } from './prompts/fright-throws.ts';

/** `highest` is the highest chance in the Fright so far, or 100 if none is over that, so that it gives no rating away. */
const input = v.object({ ask: v.string(), highest: integer });
type Input = v.InferOutput<typeof input>;
type Now = ChaosContext<Input>;

function askResistance(context: Now): Prompt[] {
  const { sheet } = context;
  const options = abilityOptions(sheet, highestFirst(sheet, namesOf(sheet, 'passion')));
  const decline = { id: 'pass', label: 'Do not resist', detail: 'There is no Passion on this sheet to resist with' };
  if (options.length === 0)
    return [{ kind: 'choice', id: 'roll', title: 'Hold on to what you love', choices: [decline] }];
  return [
    {
      kind: 'roll',
      id: 'roll',
      title: 'Hold on to what you love',
      help:
        chaosOf(sheet) > 0
          ? 'A Fright has no hold on the tainted. Roll to keep up appearances, and decline what it sends you.'
          : undefined,
      fields: [
        {
          kind: 'one',
          key: 'passion',
          label: 'Resist with',
          options,
          hint: 'This is your one inspiration for the scene.',
        },
      ],
      roll: (values) => ({
        ...levelledRoll(overHundred(context.table, chanceOf(context, values.text('passion')), context.input.highest)),
        refused: inspirationRefusal(context)?.reason,
      }),
      pass: decline.label,
    },
  ];
}

/** One resister's side of a Fright that is being played on another phone, which grades it. */
export const frightResistance = procedure({
  id: FRIGHT_RESISTANCE,
  input,
  examples: () => [],
  answersAnAsk: true,
  agency: 'forced',
  title: () => 'Resisting a Fright',
  refusal: ({ table, input }) =>
    table.asks.has(input.ask) ? undefined : firmly('This roll has been made, or called off.'),
  actions: {
    sendRoll: (context, { faces, values }) => [
      answerAsk(context.input.ask, { faces, values: { rating: chanceOf(context, values.text('passion')).result } }),
      { type: 'rqg.inspiration-tried', scene: context.table.scene },
      ...spentOn(context, values.text('passion')),
    ],
    earnCheck: ({ sheet }, { values }) => check(sheet, values.text('passion')),
    sendNothing: ({ input }) => [answerAsk(input.ask)],
  },
  initial: 'facingTheFright',
  states: {
    facingTheFright: {
      description: 'Roll a Passion against the Fright, or do not resist.',
      meta: { ask: askResistance },
      on: { rolled: 'resisting', chosen: 'notResisting' },
    },
    resisting: {
      description: 'Your roll goes to the other phone, and uses up this scene’s inspiration.',
      entry: 'sendRoll',
      always: [{ guard: succeeded, target: 'earningCheck' }, { target: 'done' }],
    },
    earningCheck: { description: 'A success earns the Passion a check.', type: 'final', entry: 'earnCheck' },
    notResisting: {
      description: 'If you do not resist, the other phone is told so.',
      type: 'final',
      entry: 'sendNothing',
    },
    done,
  },
});
