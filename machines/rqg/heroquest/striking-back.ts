import * as v from 'valibot';
import { handfulOf } from '#dice/notation.ts';
import { Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { AGREED, answerAsk, unlessAsked } from '#engine/remote.ts';
import { is } from '#engine/statechart.ts';
import { ANY_POW, powOf } from '#games/rqg/heroquest/body.ts';
import { type HeroContext, type HeroHappening, procedure } from '#games/rqg/heroquest/define.ts';
import { countField } from '#games/rqg/heroquest/fields.ts';
import { blindRoll, hitRoll, reachOf } from './prompts/blows.ts';
import { bestAttack, damageField, damageOf } from './prompts/fighters.ts';
import { STRIKING_BACK } from './prompts/spirit-rounds.ts';

const input = v.object({ ask: v.string(), isSpirit: v.boolean(), parried: v.boolean() });

interface Memo {
  readonly plan: Values;
  readonly most: number;
}

type Now = HeroContext<v.InferOutput<typeof input>, Memo>;

function askHit(context: Now): Prompt {
  const { isSpirit, parried } = context.input;
  const { name } = context.sheet;
  return {
    kind: 'roll',
    id: 'hit',
    title: `${name} strikes`,
    help: parried ? 'They parry with a magic shield, so only a special gets through.' : undefined,
    fields: [
      !isSpirit && countField('chance', `${name}: chance to hit`, bestAttack(context), { max: 9999 }),
      damageField('own', name, isSpirit, context),
    ],
    roll: (values) => (isSpirit ? blindRoll(powOf(context), parried) : hitRoll(values.number('chance'), parried)),
    pass: 'Strike no blow',
  };
}

const damageIn = ({ memo }: Now) => handfulOf(damageOf(memo.plan, 'own'));

function sendBlow({ input, memo }: Now, damage: number): HeroHappening[] {
  const values = { damage: Math.min(999, Math.max(0, damage)), most: memo.most };
  return [answerAsk(input.ask, { outcome: AGREED, values })];
}

/** One blow in a spirit combat that is being played on another phone. */
export const strikingBack = procedure({
  id: STRIKING_BACK,
  input,
  examples: () => [],
  answersAnAsk: true,
  agency: 'forced',
  title: () => 'Spirit combat',
  refusal: unlessAsked,
  memo: { plan: new Values(), most: ANY_POW } as Memo,
  actions: {
    noteBlow(context, { values, total }) {
      const { isSpirit, parried } = context.input;
      const most = isSpirit ? Math.max(0, reachOf(powOf(context), total, parried)) : ANY_POW;
      return [{ remember: { plan: values, most } }];
    },
    sendRolledDamage: (context, { total }) => sendBlow(context, total),
    sendFixedDamage: (context) => sendBlow(context, damageIn(context).plus ?? 0),
    sendMiss: ({ input }) => [answerAsk(input.ask)],
  },
  guards: { damageHasDice: (context) => damageIn(context).dice.length > 0 },
  initial: 'striking',
  states: {
    striking: {
      description: 'Roll to hit. A spirit’s blow is weighed against POW on the other phone.',
      meta: { ask: askHit },
      on: {
        rolled: [
          { guard: is('hit'), description: 'on a hit', target: 'landing', actions: 'noteBlow' },
          { target: 'missed' },
        ],
        chosen: 'missed',
      },
    },
    landing: {
      description: 'A hit does its damage.',
      always: [
        { guard: 'damageHasDice', target: 'rollingDamage' },
        { target: 'struck', actions: 'sendFixedDamage' },
      ],
    },
    rollingDamage: {
      description: 'Roll it.',
      meta: { ask: (context) => ({ kind: 'roll', id: 'damage', title: 'Damage', roll: () => damageIn(context) }) },
      on: { rolled: { target: 'struck', actions: 'sendRolledDamage' } },
    },
    struck: { description: 'The blow goes to the other phone.', type: 'final' },
    missed: { description: 'Or the other phone is told that none fell.', type: 'final', entry: 'sendMiss' },
  },
});
