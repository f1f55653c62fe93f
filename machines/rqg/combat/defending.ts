import * as v from 'valibot';
import { adding, type Working } from '#dice/working.ts';
import { nameFor } from '#engine/companions.ts';
import { integer } from '#engine/events.ts';
import type { Values } from '#engine/field.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import { answerAsk, unlessAsked } from '#engine/remote.ts';
import { hitPointFields, hitPointsIn } from '#games/rqg/combat/body-commands.ts';
import { bestGuard, type Guard, guardWorking } from '#games/rqg/combat/defences.ts';
import { type CombatContext, type CombatHappening, procedure } from '#games/rqg/combat/define.ts';
import { UNNAMED_WEAPON } from '#games/rqg/combat/wording.ts';
import { knowing, learned, learningFields } from '#games/rqg/core/learning.ts';
import { LEVELS } from '#games/rqg/core/levels.ts';
import { bonusField, levelledRoll, overHundred } from '../core/prompts/rolls.ts';
import { defended, guardNamed, guardOptions, whyHelpless } from './prompts/guarding.ts';

/** With no `ask`, the attack is one that Skein does not know of. `highest` is its chance, or 100 if it is no more. */
const input = v.object({
  ask: v.optional(v.string()),
  attacker: v.optional(v.string()),
  weapon: v.optional(v.string()),
  highest: v.optional(integer),
  level: v.optional(v.picklist(LEVELS)),
  isMissile: v.optional(v.boolean()),
});
type Now = CombatContext<v.InferOutput<typeof input>>;

const ATTACKS = {
  critical: 'critical',
  special: 'special',
  success: 'successful',
  failure: 'failed',
  fumble: 'fumbled',
};

const guardIn = (context: Now, values: Values): Guard => guardNamed(context, values.text('guard')) as Guard;

/** A foe's Dodge is not worth a question: if it is not written, it is the base chance. */
const needsOf = (context: Now, values: Values): string[] =>
  context.sheet.role === 'party' ? [guardIn(context, values).skill] : [];

function chanceIn(context: Now, values: Values): Working {
  const world = knowing(context, needsOf(context, values), values);
  return adding(guardWorking(world, guardIn(context, values), context.input.attacker), {
    label: 'Modifier',
    value: values.number('bonus'),
  });
}

/** `Against Broo 1’s successful attack with Short Spear`. */
function nameAttack(context: Now): string {
  const { attacker, weapon = UNNAMED_WEAPON, level } = context.input;
  if (!level) return 'Parry or dodge';
  const whose = attacker ? `${nameFor(context, context.owner, attacker)}’s` : 'a';
  return `Against ${whose} ${ATTACKS[level]} attack${weapon === UNNAMED_WEAPON ? '' : ` with ${weapon}`}`;
}

function askRoll(context: Now): Prompt {
  const { ask, highest, isMissile } = context.input;
  return {
    kind: 'roll',
    id: 'roll',
    title: nameAttack(context),
    ruling: 'A spell or situation that changes attacks does not change a parry.',
    fields: [
      ...(ask ? hitPointFields(context) : []),
      {
        kind: 'one',
        key: 'guard',
        label: 'Defence',
        options: guardOptions(context),
        initial: bestGuard(context, isMissile)?.id ?? 'dodge',
        chips: 6,
      },
      (above) => learningFields(context.sheet, needsOf(context, above)),
      bonusField('bonus', 'Modifier', { advanced: true, presets: [-40, -20, 0, 20, 40] }),
    ],
    roll(values) {
      const chance = chanceIn(context, values);
      return {
        ...levelledRoll(
          highest ? overHundred(context.table, chance, highest) : chance,
          'Defence',
          guardIn(context, values).skill,
        ),
        refused: whyHelpless(context),
      };
    },
    pass: ask && 'No defence',
  };
}

function defend(context: Now, reply: Reply): CombatHappening[] {
  const { values, outcome } = reply;
  const [{ ask }, guard] = [context.input, guardIn(context, values)];
  const told = {
    defence: guard.defence,
    with: guard.weapon ?? '',
    highest: Math.max(100, chanceIn(context, values).result),
  };
  // The table sees a player's dice, and never the gamemaster's.
  const faces = context.table.players.has(context.owner) ? reply.faces : [];
  return [
    ask !== undefined && answerAsk(ask, { outcome, faces, values: told }),
    ...hitPointsIn(values),
    ...learned(context.sheet, needsOf(context, values), values),
    ...defended(context, guard, reply),
  ];
}

export const defending = procedure({
  id: 'combat.defending',
  input,
  answersAnAsk: true,
  agency: 'forced',
  title({ sheet }, values) {
    const guard = values.text('guard');
    if (!guard) return `${sheet.name} defends`;
    return `${sheet.name}’s ${guard === 'dodge' ? 'dodge' : 'parry'}`;
  },
  refusal: (opening) =>
    opening.input.ask ? unlessAsked({ ...opening, input: { ask: opening.input.ask } }) : undefined,
  actions: { defend, takeIt: ({ input }) => [answerAsk(input.ask ?? '')] },
  initial: 'choosing',
  states: {
    choosing: {
      description: 'Parry or dodge, at −20 for each earlier defence in the round.',
      meta: { ask: askRoll },
      on: { rolled: 'defended', chosen: 'undefended' },
    },
    defended: {
      description: 'The attacker is told your level of success. A success earns its check.',
      type: 'final',
      entry: 'defend',
    },
    undefended: {
      description: 'Not defending counts as a failed dodge, but brings no −20 on later defences.',
      type: 'final',
      entry: 'takeIt',
    },
  },
});
