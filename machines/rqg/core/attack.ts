import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { PARRYING } from '#games/rqg/core/chance.ts';
import { check } from '#games/rqg/core/changes.ts';
import { learned, learningFields } from '#games/rqg/core/learning.ts';
import { weaponSchema } from '#games/rqg/core/particulars.ts';
import { damageOf } from '#games/rqg/core/weapons.ts';
import { askDice, damageDealt } from './free-roll.ts';
import { subjectPrompt, subjectRolled } from './prompts/rolls.ts';
import { type RqgContext, type RqgProcedure, rqgSetup } from './setup.ts';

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

const machine = rqgSetup<Input, Memo>()
  .extend({ guards: { wasParry: ({ event }) => event.values.list('circumstances').includes(PARRYING) } })
  .createMachine({
    id: 'rqg.attack',
    context: opening<Memo>({ level: '' }),
    initial: 'attacking',
    states: {
      attacking: {
        meta: { ask: askAttack },
        exit: [
          { type: 'remember', params: ({ event }) => ({ level: event.outcome }) },
          {
            type: 'record',
            params: ({ context, event }) => learned(context.sheet, behindBonus(context), event.values),
          },
          {
            type: 'record',
            params: ({ context, event }) => subjectRolled(context, context.input.weapon.skill, event.values),
          },
        ],
        on: { rolled: [{ guard: 'succeeded', target: 'earningCheck' }, { target: 'missed' }] },
      },
      earningCheck: {
        entry: { type: 'record', params: ({ context }) => check(context.sheet, context.input.weapon.skill) },
        always: [{ guard: 'wasParry', target: 'parried' }, { target: 'rollingDamage' }],
      },
      rollingDamage: { meta: { ask: askDamage }, on: { rolled: 'wounded', chosen: 'harmless' } },
      wounded: {
        type: 'final',
        entry: { type: 'record', params: ({ context, event }) => [damageDealt(context.input.weapon.name, event)] },
      },
      harmless: { type: 'final' },
      parried: { type: 'final' },
      missed: { type: 'final' },
    },
  });

export const attack: RqgProcedure<Input> = {
  machine,
  input,
  title: ({ input }) => input.weapon.name,
  announce: () => 'an attack',
};
