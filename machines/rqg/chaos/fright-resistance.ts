import * as v from 'valibot';
import type { Working } from '#dice/working.ts';
import { integer } from '#engine/events.ts';
import type { Fields, Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { answerAsk, unlessAsked } from '#engine/remote.ts';
import { done } from '#engine/statechart.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import { type ChaosContext, type ChaosHappening, procedure } from '#games/rqg/chaos/define.ts';
import { highestFirst, namesOf } from '#games/rqg/core/abilities.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { check } from '#games/rqg/core/changes.ts';
import { levelOf } from '#games/rqg/core/levels.ts';
import { inspirationRefusal } from '../core/prompts/inspiration.ts';
import { abilityOptions, levelledRoll, overHundred, spentOn, succeeded } from '../core/prompts/rolls.ts';
import { FRIGHT_RESISTANCE } from './prompts/fright-throws.ts';
import { newPassionFields, passionIn } from './prompts/new-passion.ts';

/** `highest` is the highest chance in the Fright so far, or 100 if none is over that, so that it gives no rating away. */
const input = v.object({
  ask: v.string(),
  highest: integer,
  /** It has been rolled already, and is only to be read again. */
  die: v.optional(integer),
});
type Input = v.InferOutput<typeof input>;
type Now = ChaosContext<Input>;

const resistingIn = (context: Now, values: Values) => passionIn(context, context.sheet, values, 'passion');

function ownChance(context: Now, values: Values): Working {
  const { sheet, passion } = resistingIn(context, values);
  return chanceOf({ ...context, sheet }, passion);
}

const chanceIn = (context: Now, values: Values): Working =>
  overHundred(context.table, ownChance(context, values), context.input.highest);

function tellLevel(context: Now, values: Values, die: number, outcome: string): ChaosHappening {
  const highest = Math.max(context.input.highest, ownChance(context, values).result);
  return answerAsk(context.input.ask, { faces: [die], outcome, values: { highest } });
}

function askResistance(context: Now): Prompt[] {
  const { sheet } = context;
  const options = abilityOptions(sheet, highestFirst(sheet, namesOf(sheet, 'passion')));
  const passionFields = (label: string, hint?: string): Fields =>
    options.length > 0
      ? [{ kind: 'one', key: 'passion', label, options, hint }]
      : newPassionFields(sheet, 'passion', 'Your');
  if (context.input.die !== undefined) {
    const help = `Someone’s Passion is over 100, which lowers your chance. Your ${context.input.die} stands.`;
    const fields = passionFields('You resisted with');
    return [
      { kind: 'form', id: 'again', title: 'Compare your roll with the lower chance', help, fields, submit: 'Read it' },
    ];
  }
  return [
    {
      kind: 'roll',
      id: 'roll',
      title: 'Hold on to what you love',
      help:
        chaosOf(sheet) > 0
          ? 'A Fright has no hold on the tainted. Roll to keep up appearances: nobody will know.'
          : undefined,
      fields: passionFields('Resist with', 'This is your one inspiration for the scene.'),
      roll: (values) => ({
        ...levelledRoll(chanceIn(context, values), resistingIn(context, values).passion),
        refused: inspirationRefusal(context)?.reason,
      }),
      pass: 'Do not resist',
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
  refusal: unlessAsked,
  actions: {
    sendRoll: (context, { total, values, outcome }) => [
      tellLevel(context, values, total, outcome),
      ...resistingIn(context, values).learned,
      { type: 'rqg.inspiration-tried', scene: context.table.scene },
      ...spentOn(context, resistingIn(context, values).passion),
    ],
    earnCheck: (context, { values }) => check(context.sheet, resistingIn(context, values).passion),
    sendNewLevel(context, { values }) {
      const { die = 0 } = context.input;
      return [tellLevel(context, values, die, levelOf(die, chanceIn(context, values).result))];
    },
    sendNothing: ({ input }) => [answerAsk(input.ask)],
  },
  initial: 'facingTheFright',
  states: {
    facingTheFright: {
      description: 'Roll a Passion against the Fright, or do not resist.',
      meta: { ask: askResistance },
      on: { rolled: 'resisting', chosen: 'notResisting', entered: 'readingAgain' },
    },
    readingAgain: {
      description:
        'If a Passion over 100 joins in after you have rolled, your roll is compared with your lower chance.',
      type: 'final',
      entry: 'sendNewLevel',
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
