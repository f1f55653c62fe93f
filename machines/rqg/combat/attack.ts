import { companionOf, nameFor } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import { roundOf } from '#engine/fight.ts';
import { firmly, type Refusal } from '#engine/procedure.ts';
import type { Reply } from '#engine/prompt.ts';
import { done, is, type Remember } from '#engine/statechart.ts';
import { inFight, toOther } from '#engine/world.ts';
import { type Blow, havingDefended, settledLocation, takingBlow, wear } from '#games/rqg/combat/blows.ts';
import { HUMANOID, locationAt } from '#games/rqg/combat/bodies.ts';
import { hitPointsIn } from '#games/rqg/combat/body-commands.ts';
import { hasDice } from '#games/rqg/combat/damage.ts';
import { isBroken, weaponPointsOf } from '#games/rqg/combat/defences.ts';
import { type CombatHappening, type CombatOpening, procedure } from '#games/rqg/combat/define.ts';
import type { MeleeEvent } from '#games/rqg/combat/fight.ts';
import { passing, resultOf, wearOf } from '#games/rqg/combat/results.ts';
import { CAME_TO } from '#games/rqg/combat/upshots.ts';
import { changesTo } from '#games/rqg/core/chance.ts';
import { endEffect } from '#games/rqg/core/changes.ts';
import { activeEffects } from '#games/rqg/core/effects.ts';
import { learned } from '#games/rqg/core/learning.ts';
import { type Level, levelOf } from '#games/rqg/core/levels.ts';
import { allUses, isMissile, type Use } from '#games/rqg/core/weapons.ts';
import { earned } from '../core/prompts/opposing-sides.ts';
import { overHundred, spentOn } from '../core/prompts/rolls.ts';
import {
  type Attacking,
  askBlowDamage,
  askDefence,
  askLocation,
  askRiposte,
  askTheirPhone,
  attackInput,
  defenderIn,
  type Memo,
  partsIn,
  resultIn,
  ripostePartsIn,
  useOf,
} from './attack-prompts.ts';
import { tellBlow, tellMiss, verdictOf } from './attack-telling.ts';
import { askAttack, needsOf, planOf } from './prompts/aiming.ts';
import { dealt } from './prompts/damage.ts';
import { defended, whyHelpless } from './prompts/guarding.ts';

type Deeds = (CombatHappening | Remember<Memo>)[];

const noting = ({ memo }: Attacking, more: Partial<Blow>): Remember<Memo> => ({
  remember: { blow: { ...memo.blow, ...more } },
});

function refusal(opening: CombatOpening<{ weapon: string }>): Refusal | undefined {
  const { sheet, input } = opening;
  if (!useOf(opening)) return firmly('That weapon is not on the sheet.');
  const spell = changesTo(opening, 'attacks').find(({ forbids }) => forbids)?.label;
  const reason =
    whyHelpless(opening) ??
    (spell && `${sheet.name} cannot attack under ${spell}.`) ??
    (isBroken(sheet, input.weapon) && `${input.weapon} is broken.`);
  return reason ? { reason } : undefined;
}

function rollAttack(context: Attacking, { values, total, outcome }: Reply): Deeds {
  const { sheet, table } = context;
  const use = useOf(context) as Use;
  const plan = planOf(context, use, values);
  const onWeapon = activeEffects(sheet.effects, table).filter(
    ({ lasts, changes }) =>
      lasts === 'roll' && changes.some(({ target }) => target.kind === 'weapon' && target.name === use.weapon),
  );
  const blow = {
    level: outcome as Level,
    defence: 'none',
    against: 'failure',
    isMissile: isMissile(use) || undefined,
    damage: 0,
    at: plan.aim,
  } as const;
  return [
    { remember: { plan, roll: total, blow } },
    ...learned(sheet, needsOf(use), values),
    ...toOther(plan.target, hitPointsIn(values)),
    ...spentOn(context, use.skill),
    ...onWeapon.map(endEffect),
  ];
}

function rollDefence(context: Attacking, reply: Reply): Deeds {
  const [theirs, { guard }] = [defenderIn(context), context.memo.plan];
  return [
    noting(context, { defence: guard?.defence, with: guard?.weapon, against: reply.outcome as Level }),
    ...(theirs && guard ? toOther(theirs.owner, defended(theirs, guard, reply)) : []),
  ];
}

/** With no defence the over-100 rule does not apply, and a defence over 100 makes it bite harder. */
function hearDefence(context: Attacking, { type, values, outcome, isHeard }: Reply): Deeds {
  const { plan, roll, blow } = context.memo;
  const highest = Math.max(plan.base.result, values.number(isHeard ? 'highest' : 'chance'));
  const { result } = type === 'rolled' ? overHundred(context.table, plan.base, highest) : plan.base;
  const level = result === plan.working.result ? blow.level : levelOf(roll, result);
  if (type !== 'rolled') return [noting(context, { level })];
  const defence = values.text('defence') === 'parry' ? 'parry' : 'dodge';
  return [
    noting(context, { level, defence, with: values.text('with') || undefined, against: outcome as Level }),
    ...toOther(plan.target, isHeard ? [] : [sent(havingDefended, { hasFumbled: outcome === 'fumble' })]),
  ];
}

function compare(context: Attacking, reply: Reply): Deeds {
  const { owner, run, table, memo } = context;
  const { use, target } = memo.plan;
  const { level, defence, against, isMissile } = memo.blow;
  const exchange = { weapon: use.weapon, target, level, defence, against, isMissile };
  return [
    { type: 'combat.attacked', ...exchange, targetName: target && nameFor(context, owner, target) },
    ...earned(context, use.skill, { ...reply, total: memo.roll, outcome: level }),
    level === 'fumble' && { type: 'combat.fumbled', id: run, weapon: use.weapon },
    ...inFight<MeleeEvent>({ type: 'melee.attack-made', round: roundOf(table) ?? 0, fighter: owner, ...exchange }),
    { verdict: verdictOf(context) },
  ];
}

function deal(context: Attacking, reply?: Reply): Deeds {
  const { use } = context.memo.plan;
  const event = dealt(use.weapon, partsIn(context), reply);
  const isSpecial = resultIn(context).damage !== 'normal' && use.type !== 'crush';
  const mayAlso = isSpecial ? (use.type === 'slash' ? 'stun' : 'stick') : undefined;
  return [
    { ...event, mayAlso },
    noting(context, { damage: event.damage, mayAlso, at: reply?.values.text('at') || context.memo.blow.at }),
  ];
}

function takeRiposte(context: Attacking, reply: Reply): Deeds {
  const { plan, blow } = context.memo;
  const event =
    reply.type === 'rolled'
      ? dealt('', ripostePartsIn(context), reply)
      : { damage: reply.values.number('damage'), terms: [] };
  const points = weaponPointsOf(context.sheet, plan.use.weapon);
  const lost = wearOf(resultIn(context), event.damage, points);
  const text = lost > 0 && lost === points ? CAME_TO.broken(plan.use.weapon) : CAME_TO.riposte(plan.use.weapon, lost);
  return [
    { upshot: { text, tone: 'bad' } },
    { type: 'combat.damage-dealt', ...event, weapon: blow.with ? `The riposte with ${blow.with}` : 'The riposte' },
    ...wear(context.sheet, plan.use.weapon, resultIn(context), event.damage),
  ];
}

/** Where the sheet is on another phone, the die is rolled in case it is needed. */
function needsLocation(context: Attacking): boolean {
  const { blow } = context.memo;
  const sheet = defenderIn(context)?.sheet;
  if (!sheet) return blow.damage > 0 && !blow.at;
  const stops = blow.with === undefined ? 0 : weaponPointsOf(sheet, blow.with);
  return passing(resultIn(context), blow.damage, stops) > 0 && !settledLocation(sheet, blow);
}

function land({ memo: { plan, blow } }: Attacking): Deeds {
  if (plan.target) return toOther(plan.target, [sent(takingBlow, blow)]);
  return [blow.die !== undefined && { type: 'combat.location-rolled', location: locationAt(HUMANOID, blow.die).name }];
}

export const attack = procedure({
  id: 'combat.attack',
  input: attackInput,
  examples: ({ sheet }) => allUses(sheet).map(({ weapon, place }) => ({ weapon, use: place })),
  title: (opening) =>
    `${opening.others.size > 0 ? `${opening.sheet.name}’s ` : ''}${useOf(opening)?.label ?? opening.input.weapon}`,
  announce: () => 'an attack',
  isOvert: true,
  givesVerdict: true,
  refusal,
  endsWithScene: true,
  lapsed: (now) =>
    now.memo.plan.target !== undefined && !companionOf(now, now.memo.plan.target) && 'Its target has gone.',
  memo: {} as Memo,
  actions: {
    rollAttack,
    rollDefence,
    hearDefence,
    compare,
    dealRolled: deal,
    dealMost: (context) => deal(context),
    takeRiposte,
    noteLocation: (context, { total }) => [noting(context, { die: total })],
    land,
    tellBlow,
    tellMiss,
  },
  guards: {
    theyDefendOnTheirPhone: ({ memo }) => memo.plan.isAsked,
    theyDefend: ({ memo }) => memo.plan.guard !== undefined,
    nothingLands: ({ memo }) => resultOf(memo.blow) === undefined,
    theyRiposte: (context) => resultIn(context).isRiposte === true,
    damageHasDice: (context) => !partsIn(context) || hasDice(partsIn(context) ?? []),
    needsLocation,
  },
  initial: 'attacking',
  states: {
    attacking: {
      description: 'Pick a target and its defence, and roll D100. An aimed blow has half the chance.',
      meta: { ask: (context) => askAttack(context, useOf(context) as Use) },
      exit: 'rollAttack',
      on: { rolled: 'meeting' },
    },
    meeting: {
      description: 'A defence is rolled whatever the attack gave. What the higher chance has over 100 comes off both.',
      always: [
        { guard: 'theyDefendOnTheirPhone', target: 'waitingForThem' },
        { guard: 'theyDefend', target: 'defending' },
        { target: 'comparing' },
      ],
    },
    waitingForThem: {
      description: 'A defender on another phone chooses and rolls there.',
      meta: { ask: askTheirPhone },
      exit: 'hearDefence',
      on: { rolled: 'comparing', chosen: 'comparing' },
    },
    defending: {
      description: 'They parry or dodge, at −20 for each earlier defence in the round.',
      meta: { ask: askDefence },
      exit: 'rollDefence',
      on: { rolled: 'comparing' },
    },
    comparing: {
      description:
        'The two levels of success decide who takes damage, and how much. A success earns its check, and a fumble waits under Due.',
      entry: 'compare',
      always: [
        { guard: 'nothingLands', target: 'done', actions: 'tellMiss' },
        { guard: 'theyRiposte', target: 'riposting' },
        { guard: 'damageHasDice', target: 'rollingDamage' },
        { target: 'reaching', actions: 'dealMost' },
      ],
    },
    riposting: {
      description: 'A parry that beats the attack strikes the attacker’s weapon, and hurts nobody.',
      meta: { ask: askRiposte },
      on: {
        rolled: { target: 'done', actions: 'takeRiposte' },
        chosen: [
          { guard: is('riposte'), target: 'done', actions: 'takeRiposte' },
          { target: 'done', actions: 'tellMiss' },
        ],
      },
    },
    rollingDamage: {
      description: 'Roll the damage. A special blow does more, and a critical one does its maximum.',
      meta: { ask: askBlowDamage },
      exit: 'dealRolled',
      on: { rolled: 'reaching' },
    },
    reaching: {
      description: 'A parrying weapon stops as much as it has hit points.',
      always: [
        { guard: 'needsLocation', description: 'if the blow has no location yet', target: 'locating' },
        { target: 'landed' },
      ],
    },
    locating: {
      description: 'What passes hits the location that a D20 gives, unless it was aimed or goes to the parrying arm.',
      meta: { ask: askLocation },
      exit: 'noteLocation',
      on: { rolled: 'landed' },
    },
    landed: {
      description: 'Armour comes off, unless the blow ignores it. The rest is a wound.',
      type: 'final',
      entry: ['land', 'tellBlow'],
    },
    done,
  },
});
