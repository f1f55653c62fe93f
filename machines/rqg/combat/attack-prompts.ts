import * as v from 'valibot';
import { work } from '#dice/working.ts';
import { companionOf } from '#engine/companions.ts';
import { integer } from '#engine/events.ts';
import { optionsOf } from '#engine/field.ts';
import { amount, type Prompt } from '#engine/prompt.ts';
import { askId, PASS } from '#engine/remote.ts';
import { opponents } from '#engine/tone.ts';
import { capitalised } from '#engine/words.ts';
import { worldOf } from '#engine/world.ts';
import type { Blow } from '#games/rqg/combat/blows.ts';
import type { Part } from '#games/rqg/combat/damage.ts';
import { bestGuard, guardWorking } from '#games/rqg/combat/defences.ts';
import type { CombatContext, CombatOpening } from '#games/rqg/combat/define.ts';
import { type Result, resultOf } from '#games/rqg/combat/results.ts';
import { UNNAMED_WEAPON } from '#games/rqg/combat/wording.ts';
import { type Use, usesOf } from '#games/rqg/core/weapons.ts';
import { levelledRoll, overHundred } from '../core/prompts/rolls.ts';
import { defending } from './defending.ts';
import { locationsOf, type Plan, ROLL_ON } from './prompts/aiming.ts';
import { askDamage, riposteParts } from './prompts/damage.ts';
import { openTo } from './prompts/patients.ts';
import { riposting } from './riposting.ts';

// What an attack asks once its own die is rolled.

/** `use` is a place among the weapon's uses. */
export const attackInput = v.object({ weapon: v.string(), use: v.optional(integer) });
type Input = v.InferOutput<typeof attackInput>;

export interface Memo {
  readonly plan: Plan;
  readonly roll: number;
  readonly blow: Blow;
}

export type Attacking = CombatContext<Input, Memo>;

export function useOf({ sheet, input }: CombatOpening<Input>): Use | undefined {
  const weapon = sheet.weapons.get(input.weapon);
  return weapon && usesOf(weapon)[input.use ?? 0];
}

export const resultIn = ({ memo }: Attacking): Result => resultOf(memo.blow) as Result;
export const partsIn = (context: Attacking): readonly Part[] | undefined =>
  context.memo.plan.damage[resultIn(context).damage];
export const targetName = (context: Attacking): string =>
  companionOf(context, context.memo.plan.target)?.name ?? 'They';

export function defenderIn(context: Attacking): Attacking | undefined {
  const { target } = context.memo.plan;
  return target ? worldOf(context, target) : undefined;
}

export function askDefence(context: Attacking): Prompt {
  const { guard, target = '' } = context.memo.plan;
  const { weapon, skill = 'Dodge', working = work([]) } = guard ?? {};
  const title = `${targetName(context)} ${weapon ? `parries with ${weapon}` : 'dodges'}`;
  const roll = { ...opponents(levelledRoll(working, 'Defence', skill)), by: target };
  return { kind: 'roll', id: 'defence', title, roll: () => roll, rollOn: ROLL_ON };
}

/** Their phone knows their chance, and says only how far it is over 100. */
export function askTheirPhone(context: Attacking): Prompt {
  const { owner, run, table, memo } = context;
  const { target = '', base, use } = memo.plan;
  const highest = Math.max(100, base.result);
  const input = {
    ask: askId(run, 'afar'),
    attacker: owner,
    weapon: use.weapon,
    highest,
    isMissile: memo.blow.isMissile,
    level: memo.blow.level,
  };
  const theirs = openTo(context, target);
  const best = theirs && bestGuard(theirs, memo.blow.isMissile);
  const chance = theirs && best && Math.max(0, guardWorking(theirs, best, owner).result);
  return {
    kind: 'roll',
    id: 'afar',
    title: `${targetName(context)}’s defence`,
    fields: [
      {
        kind: 'one',
        key: 'defence',
        label: 'Their defence',
        initial: best?.defence,
        options: [
          { id: 'parry', label: 'Parry' },
          { id: 'dodge', label: 'Dodge' },
        ],
      },
      { kind: 'number', key: 'chance', label: 'Their chance', min: 0, max: 9999, initial: chance },
    ],
    roll: (values) =>
      opponents(levelledRoll(overHundred(table, work([{ label: 'Chance', value: values.number('chance') }]), highest))),
    pass: 'No defence',
    remote: {
      character: target,
      title: `Defend against ${use.weapon === UNNAMED_WEAPON ? 'an attack' : use.weapon}`,
      procedure: defending.id,
      input,
    },
  };
}

export function askBlowDamage(context: Attacking): Prompt {
  const { damage, isToArm } = resultIn(context);
  const { plan } = context.memo;
  const options = [{ id: '', label: 'The arm that parried' }, ...optionsOf(locationsOf(context, plan.target))];
  return askDamage(
    'damage',
    damage === 'normal' ? 'Damage' : `${capitalised(damage)} ${plan.use.type}`,
    partsIn(context),
    [
      isToArm === true &&
        !plan.aim && { kind: 'one', key: 'at', label: 'What passes the parry hits', options, advanced: true },
    ],
  );
}

export const askLocation = (): Prompt => ({ ...amount('location', 'Hit location', [20]), rollOn: ROLL_ON });

export function ripostePartsIn(context: Attacking): Part[] | undefined {
  const theirs = defenderIn(context);
  return theirs && riposteParts(theirs, context.memo.blow.with ?? bestGuard(theirs)?.weapon, resultIn(context).damage);
}

export function askRiposte(context: Attacking): Prompt {
  const title = `${targetName(context)}’s riposte`;
  if (defenderIn(context)) return askDamage('riposte', title, ripostePartsIn(context));
  const { plan, blow } = context.memo;
  const input = { ask: askId(context.run, 'their riposte'), weapon: blow.with, strength: resultIn(context).damage };
  return {
    kind: 'choice',
    id: 'their riposte',
    title,
    fields: [{ kind: 'number', key: 'damage', label: 'Its damage', min: 0, max: 9999, initial: 0 }],
    choices: [
      { id: 'riposte', label: 'The riposte lands' },
      { id: PASS, label: 'No riposte' },
    ],
    remote: {
      character: plan.target ?? '',
      title: `Riposte against ${plan.use.weapon}`,
      procedure: riposting.id,
      input,
    },
  };
}
