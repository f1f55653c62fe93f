import * as v from 'valibot';
import { adding, type Working } from '#dice/working.ts';
import { integer } from '#engine/model.ts';
import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { answering } from '#engine/remote.ts';
import type { Table } from '#engine/table.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import { highestFirst, namesOf } from '#games/rqg/core/abilities.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { check } from '#games/rqg/core/changes.ts';
import { playsWith } from '#games/rqg/core/house-rules.ts';
import { excessOver100 } from '#games/rqg/core/levels.ts';
import { inspirationRefusal } from '../core/inspiration.ts';
import { abilityOptions, levelledRoll, spentOn } from '../core/prompts/rolls.ts';
import { type RqgContext, type RqgProcedure, rqgSetup } from '../core/setup.ts';

/** `highest` is the highest chance in the Fright so far, or 100 if none is over that, so that it gives no rating away. */
const input = v.object({ ask: v.string(), highest: integer });
export type Input = v.InferOutput<typeof input>;
type Now = RqgContext<Input>;

/** A chance once the over-100 rule has been applied across everyone in the Fright. */
export function overHundred(table: Table, own: Working, highest: number): Working {
  const [excess = 0] = excessOver100([own.result, highest], playsWith(table, 'excess-spares-highest'));
  return adding(own, { label: 'Highest chance over 100', value: -excess });
}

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

const machine = rqgSetup<Input>().createMachine({
  id: 'chaos.fright-resistance',
  context: opening(undefined),
  initial: 'facingTheFright',
  states: {
    facingTheFright: { meta: { ask: askResistance }, on: { rolled: 'resisting', chosen: 'notResisting' } },
    resisting: {
      entry: {
        type: 'record',
        params: ({ context, event: { faces, values } }) => [
          answering(context.input.ask, { faces, values: { rating: chanceOf(context, values.text('passion')).result } }),
          { type: 'rqg.inspiration-tried', scene: context.table.scene },
          ...spentOn(context, values.text('passion')),
        ],
      },
      always: [{ guard: 'succeeded', target: 'earningCheck' }, { target: 'done' }],
    },
    earningCheck: {
      type: 'final',
      entry: { type: 'record', params: ({ context, event }) => check(context.sheet, event.values.text('passion')) },
    },
    notResisting: { type: 'final', entry: { type: 'record', params: ({ context }) => [answering(context.input.ask)] } },
    done: { type: 'final' },
  },
});

/** One resister's side of a Fright that is being played on another phone, which grades it. */
export const frightResistance: RqgProcedure<Input> = {
  machine,
  input,
  agency: 'forced',
  title: () => 'Resisting a Fright',
  refusal: ({ table, input }) =>
    table.asks.has(input.ask) ? undefined : { reason: 'This roll has been made, or called off.', firm: true },
};
