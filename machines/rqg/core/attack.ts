import * as v from 'valibot';
import type { Prompt } from '#engine/prompt.ts';
import { done } from '#engine/statechart.ts';
import { PARRYING } from '#games/rqg/core/chance.ts';
import { check } from '#games/rqg/core/changes.ts';
import { procedure, type RqgContext } from '#games/rqg/core/define.ts';
import { learned, learningFields } from '#games/rqg/core/learning.ts';
import { weaponSchema } from '#games/rqg/core/particulars.ts';
import { damageOf } from '#games/rqg/core/weapons.ts';
import { askDice, damageDealt } from './free-roll.ts';
import { subjectPrompt, subjectRolled, succeeded } from './prompts/rolls.ts';

const input = v.object({ weapon: weaponSchema });
type Input = v.InferOutput<typeof input>;

interface Memo {
  readonly level: string;
}

type Now = RqgContext<Input, Memo>;

const behindBonus = ({ input }: Now): string[] => (input.weapon.addsBonus ? ['STR', 'SIZ'] : []);

function askAttack(context: Now): Prompt {
  const { name, skill } = context.input.weapon;
  const prompt = subjectPrompt(context, skill, name);
  return { ...prompt, fields: [...learningFields(context.sheet, behindBonus(context)), ...(prompt.fields ?? [])] };
}

function askDamage(context: Now): Prompt {
  const { weapon } = context.input;
  const { level } = context.memo;
  const help = level === 'success' ? undefined : `These are the usual dice. Change them for what a ${level} hit does.`;
  return { ...askDice({ notation: damageOf(context, weapon), damageFrom: weapon.name }, help), pass: 'No damage' };
}

export const attack = procedure({
  id: 'rqg.attack',
  input,
  examples: ({ sheet }) => [...sheet.weapons.values()].map((weapon) => ({ weapon })),
  title: ({ input }) => input.weapon.name,
  announce: () => 'an attack',
  endsWithScene: true,
  memo: { level: '' } as Memo,
  actions: {
    noteAttack: (context, { outcome, values }) => [
      { remember: { level: outcome } },
      ...learned(context.sheet, behindBonus(context), values),
    ],
    spendAugments: (context, { values }) => subjectRolled(context, context.input.weapon.skill, values),
    earnCheck: ({ sheet, input }) => check(sheet, input.weapon.skill),
    dealDamage: ({ input }, reply) => [damageDealt(input.weapon.name, reply)],
  },
  guards: { wasParry: (_, { values }) => values.list('circumstances').includes(PARRYING) },
  initial: 'attacking',
  states: {
    attacking: {
      description: 'Roll D100, at or under the weapon’s skill.',
      meta: { ask: askAttack },
      exit: ['noteAttack', 'spendAugments'],
      on: { rolled: [{ guard: succeeded, target: 'earningCheck' }, { target: 'done' }] },
    },
    earningCheck: {
      description: 'A success earns an experience check.',
      entry: 'earnCheck',
      always: [{ guard: 'wasParry', target: 'done' }, { target: 'rollingDamage' }],
    },
    rollingDamage: {
      description: 'A hit rolls the weapon’s damage, with your damage bonus. A parry does none.',
      meta: { ask: askDamage },
      on: { rolled: { target: 'done', actions: 'dealDamage' }, chosen: 'done' },
    },
    done,
  },
});
