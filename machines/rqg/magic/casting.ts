import * as v from 'valibot';
import { isAfar, nameFor } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import { Values } from '#engine/field.ts';
import { roundOf } from '#engine/fight.ts';
import { fill } from '#engine/fill.ts';
import { amount, type Reply } from '#engine/prompt.ts';
import { done, is, type Remember } from '#engine/statechart.ts';
import type { Step } from '#engine/step.ts';
import { inFight, toOther } from '#engine/world.ts';
import { HUMANOID, locationAt } from '#games/rqg/combat/bodies.ts';
import { hitPointsIn } from '#games/rqg/combat/body-commands.ts';
import type { MeleeEvent } from '#games/rqg/combat/fight.ts';
import { learned } from '#games/rqg/core/learning.ts';
import { changePoints } from '#games/rqg/core/points.ts';
import { aboutToRoll } from '#games/rqg/core/triggers.ts';
import { type MagicHappening, procedure } from '#games/rqg/magic/define.ts';
import { payMagic } from '#games/rqg/magic/paying.ts';
import { HARD, receiving, type SpellWork } from '#games/rqg/magic/receiving.ts';
import { SITUATIONS } from '#games/rqg/magic/recipes.ts';
import { recipeFor, SPELLS } from '#games/rqg/magic/spells.ts';
import { askLocation } from '../combat/attack-prompts.ts';
import { blowOn } from '../combat/attack-telling.ts';
import { ROLL_ON } from '../combat/prompts/aiming.ts';
import { whyHelpless } from '../combat/prompts/guarding.ts';
import { earned } from '../core/prompts/opposing-sides.ts';
import { subjectRolled, succeeded } from '../core/prompts/rolls.ts';
import {
  askDetails,
  askLeave,
  askOvercoming,
  askRoll,
  askTheirPhone,
  castingInput,
  type Memo,
  type Now,
  targetOf,
} from './prompts/casting-prompts.ts';
import { costOf, isRolled, isUnwilling, needsOf, spellFields, targetIn } from './prompts/spell-form.ts';
import { objectionTo, spellWorkOf, subjectOf } from './prompts/spell-plan.ts';

type Deeds = (MagicHappening | Remember<Memo>)[];

function settle(context: Now, values: Values): Deeds {
  const { sheet, input } = context;
  const [target, pow] = [targetIn(context, values), values.number('their POW')];
  return [
    { remember: { settled: values, spellWork: spellWorkOf(context, input.recipe, values) } },
    ...learned(sheet, needsOf(context, input.recipe, values), values),
    ...toOther(target, [
      ...hitPointsIn(values),
      ...(values.has('their POW') ? [{ type: 'rqg.characteristic-set', name: 'POW', to: pow } as const] : []),
    ]),
  ];
}

function noteRoll(context: Now, reply: Reply): Deeds {
  const subject = subjectOf(context.input.recipe, reply.values);
  return [
    { remember: { level: reply.outcome } },
    ...subjectRolled(context, subject, reply.values),
    ...earned(context, subject, reply),
  ];
}

/** Rune points are kept on a critical, and lost on a fumble. Magic points go only into a spell that works. */
function pay(context: Now): Deeds {
  const { settled, level } = context.memo;
  const { magic, rune } = costOf(context.input.recipe, settled);
  return [
    ...changePoints(context, { cult: settled.text('cult') }, level === 'critical' ? 0 : -rune),
    ...payMagic(context, level === 'fumble' ? 0 : magic, settled.text('store')),
  ];
}

const checkPow = ({ sheet }: Now): Deeds => [
  sheet.role === 'party' && !sheet.isPowChecked && { type: 'magic.pow-checked' },
];

function takeEffect(context: Now): Deeds {
  const [target, { spellWork }] = [targetOf(context), context.memo];
  if (target) return toOther(target, [sent(receiving, spellWork)]);
  const { damage, die = 0 } = spellWork.disruption ?? {};
  if (damage === undefined) return [];
  return [
    { type: 'combat.damage-dealt', weapon: context.input.recipe.name, damage, terms: [] },
    { type: 'combat.location-rolled', location: locationAt(HUMANOID, die).name },
  ];
}

/** A Disruption ends as a blow does, where this phone may show what it did. */
function tellBlow(context: Now): Deeds {
  const target = context.memo.spellWork.disruption && targetOf(context);
  const upshot = target && blowOn(context, target);
  return upshot ? [{ upshot }] : [];
}

const disrupted = ({ memo: { spellWork } }: Now, more: Partial<SpellWork['disruption']>): Deeds => [
  { remember: { spellWork: { disruption: { damage: 0, die: 1, ...spellWork.disruption, ...more } } } },
];

/** The name of the spell that a run began to cast. Its title names the target too, as only the caster may know them. */
export function spellCastIn(first?: Step): string | undefined {
  const input = v.safeParse(castingInput, first?.input);
  return input.success ? input.output.recipe.name : first?.title;
}

export const casting = procedure({
  id: 'rqg.casting',
  input: castingInput,
  sentAs: (title, [first]) => spellCastIn(first) ?? title,
  examples: ({ sheet, table }) =>
    [
      ...[...sheet.spells.values()].map((spell) => recipeFor(table, spell)),
      ...SPELLS,
      ...SITUATIONS,
      ...table.recipes.values(),
    ].map((recipe) => ({ recipe })),
  title(opening, values) {
    const [{ name }, target = opening.owner] = [opening.input.recipe, targetIn(opening, values)];
    return target === opening.owner ? name : `${name} on ${nameFor(opening, opening.owner, target)}`;
  },
  refusal(world) {
    const reason = world.input.recipe.cost && whyHelpless(world);
    return reason ? { reason } : undefined;
  },
  endsWithScene: true,
  memo: { settled: new Values(), level: 'success', spellWork: {} } as Memo,
  actions: {
    getReady: ({ input }) => [input.recipe.cost?.of === 'Rune' && aboutToRoll.raise()],
    noteAnswers: (context, { values }) => settle(context, values),
    takeAsItStands: (context) => settle(context, fill(spellFields(context, context.input.recipe)).values),
    noteRoll,
    pay,
    beSeen: (context) =>
      context.input.recipe.cost
        ? inFight<MeleeEvent>({
            type: 'melee.spell-cast',
            round: roundOf(context.table) ?? 0,
            fighter: context.owner,
            target: targetOf(context),
            hasFailed: ['failure', 'fumble'].includes(context.memo.level) || undefined,
          })
        : [],
    noteDie: (_, { total }) => [{ remember: { die: total } }],
    checkPow,
    checkPowIfHard: (context, { chance }) => (chance <= HARD ? checkPow(context) : []),
    beResisted: () => [{ type: 'magic.came-to-nothing', why: 'resisted' }],
    noteDamage: (context, { total }) => disrupted(context, { damage: total }),
    noteLocation: (context, { total }) => disrupted(context, { die: total }),
    takeEffect,
    tellBlow,
    takeEffectIfTyped: (context, { isHeard }) => (isHeard ? [] : takeEffect(context)),
  },
  guards: {
    needsARoll: (context) => isRolled(context, context.input.recipe),
    leavesAChoice(context) {
      const { fields, errors } = fill(spellFields(context, context.input.recipe));
      return errors.size > 0 || fields.some(({ advanced }) => !advanced);
    },
    needsLeave: (context) => objectionTo(context, context.input.recipe, context.memo.settled) !== undefined,
    targetIsUnwilling: ({ input, memo }) => isUnwilling(input.recipe, memo.settled),
    targetIsOnAnotherPhone: (context) => isAfar(context, targetOf(context)),
    disrupts: ({ input }) => input.recipe.does === 'disrupt',
    theirPhoneReadsTheDie: ({ memo }) => memo.die !== undefined,
  },
  initial: 'declaring',
  states: {
    declaring: {
      description: 'Name the spell or effect.',
      always: [
        { guard: 'needsARoll', target: 'rolling' },
        { guard: 'leavesAChoice', target: 'choosing' },
        { target: 'checking', actions: 'takeAsItStands' },
      ],
    },
    rolling: {
      description: 'Say on whom, and with how many points. Roll POW × 5 for spirit magic, or a Rune for Rune magic.',
      entry: 'getReady',
      meta: { ask: askRoll },
      exit: ['noteAnswers', 'noteRoll'],
      on: {
        rolled: [
          { guard: succeeded, target: 'paying' },
          { guard: is('fumble'), target: 'fumbled' },
          { target: 'done', actions: 'beSeen' },
        ],
      },
    },
    fumbled: {
      description: 'A failure costs nothing, but a fumble loses its Rune points.',
      type: 'final',
      entry: ['pay', 'beSeen'],
    },
    choosing: {
      description: 'Where no roll is needed, just say on whom, and with how many points.',
      meta: { ask: askDetails },
      exit: 'noteAnswers',
      on: { entered: 'checking' },
    },
    checking: {
      description: 'It must be a spell that you know and can pay for, and that can work.',
      always: [{ guard: 'needsLeave', description: 'if it is not', target: 'thinkingAgain' }, { target: 'paying' }],
    },
    thinkingAgain: {
      description: 'If it is not, only the gamemaster can allow it.',
      meta: { ask: askLeave },
      on: { chosen: [{ guard: is('cast'), description: 'if it is allowed', target: 'paying' }, { target: 'done' }] },
    },
    paying: {
      description: 'Pay its points. A critical keeps its Rune points.',
      entry: ['pay', 'beSeen'],
      always: [{ guard: 'targetIsUnwilling', target: 'overcoming' }, { target: 'working' }],
    },
    overcoming: {
      description: 'An unwilling target must be overcome, POW against POW.',
      meta: { ask: askOvercoming },
      on: {
        rolled: [
          { guard: 'targetIsOnAnotherPhone', target: 'working', actions: 'noteDie' },
          { guard: succeeded, target: 'working', actions: 'checkPowIfHard' },
          { target: 'resisted' },
        ],
      },
    },
    resisted: { description: 'If they hold out, the points are gone for nothing.', type: 'final', entry: 'beResisted' },
    working: {
      description: 'Most spells need no more dice.',
      always: [{ guard: 'disrupts', target: 'rollingDamage' }, { target: 'arriving' }],
    },
    rollingDamage: {
      description: 'Disruption does 1D3, past any armour.',
      meta: { ask: () => ({ ...amount('damage', 'Damage', [3]), rollOn: ROLL_ON }) },
      exit: 'noteDamage',
      on: { rolled: 'locating' },
    },
    locating: {
      description: 'A D20 says where.',
      meta: { ask: askLocation },
      exit: 'noteLocation',
      on: { rolled: 'arriving' },
    },
    arriving: {
      description: 'The spell reaches its target.',
      tags: 'bookkeeping',
      always: [
        { guard: 'theirPhoneReadsTheDie', description: 'if their POW is on another phone', target: 'waitingForThem' },
        { target: 'inEffect' },
      ],
    },
    waitingForThem: {
      description: 'A target on another phone finds out there whether they are overcome.',
      meta: { ask: askTheirPhone },
      on: {
        chosen: [
          {
            guard: is('overcome'),
            description: 'if they are overcome',
            target: 'done',
            actions: ['checkPow', 'takeEffectIfTyped'],
          },
          {
            guard: is('overcome easily'),
            description: 'if they are overcome',
            target: 'done',
            actions: 'takeEffectIfTyped',
          },
          { target: 'resisted' },
        ],
      },
    },
    inEffect: {
      description: 'It takes effect, until its rounds run out or the scene ends.',
      type: 'final',
      entry: ['takeEffect', 'tellBlow'],
    },
    done,
  },
});
