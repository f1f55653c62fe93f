import * as v from 'valibot';
import { companionOf, isAfar } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import { Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { awaiting, PASS } from '#engine/remote.ts';
import { counted, listed } from '#engine/words.ts';
import { worldOf } from '#engine/world.ts';
import { chanceOf, characteristicOf, resistanceOf } from '#games/rqg/core/chance.ts';
import { knowing, learningFields } from '#games/rqg/core/learning.ts';
import { runeMagicCircumstances } from '#games/rqg/core/triggers.ts';
import type { MagicContext } from '#games/rqg/magic/define.ts';
import { HARD, resisting, type SpellWork } from '#games/rqg/magic/receiving.ts';
import { describeCost, recipeSchema } from '#games/rqg/magic/recipes.ts';
import { ROLL_ON } from '../../combat/prompts/aiming.ts';
import { bonusField, levelledRoll, subjectWorking, windowOf } from '../../core/prompts/rolls.ts';
import { costOf, isUnwilling, needsOf, spellFields, targetIn } from './spell-form.ts';
import { objectionTo, subjectOf } from './spell-plan.ts';

export const castingInput = v.object({ recipe: recipeSchema });

export interface Memo {
  /** The caster's answers. */
  readonly settled: Values;
  readonly level: string;
  readonly spellWork: SpellWork;
  /** The resistance roll against a target on another phone, which that phone reads. */
  readonly die?: number;
}

export type Now = MagicContext<v.InferOutput<typeof castingInput>, Memo>;

const known = (context: Now, values: Values): Now =>
  knowing(context, needsOf(context, context.input.recipe, values), values);
export const targetOf = (context: Now): string | undefined => targetIn(context, context.memo.settled);
const powOf = (context: Now): number => characteristicOf(context, 'POW').result;

export function askRoll(context: Now): Prompt {
  const { recipe } = context.input;
  const circumstances = recipe.cost?.of === 'Rune' ? runeMagicCircumstances.ask(context) : [];
  return {
    kind: 'roll',
    id: 'roll',
    title: recipe.name,
    ruling: recipe.isSorcery
      ? 'Sorcery is rolled on the skill of its own name, and paid for like spirit magic.'
      : undefined,
    fields: [
      ...spellFields(context, recipe),
      ...(recipe.isSorcery ? learningFields(context.sheet, [recipe.name]) : []),
      bonusField('bonus', 'Modifier', { advanced: true, presets: [-40, -20, 0, 20, 40] }),
    ],
    roll(values) {
      const [world, subject, { magic, rune }] = [
        known(context, values),
        subjectOf(recipe, values),
        costOf(recipe, values),
      ];
      return {
        ...levelledRoll(subjectWorking(world, subject, new Values({ ...values.all, circumstances })), 'Spell', subject),
        window: windowOf(context, subject),
        gist: `It costs ${listed([rune > 0 && counted(rune, 'Rune point'), magic > 0 && counted(magic, 'magic point')].filter((each) => each !== false))} if it works.`,
        notes: isUnwilling(recipe, values) ? ['Your POW must then overcome theirs, in a second roll.'] : [],
        refused: objectionTo(world, recipe, values),
      };
    },
    rollOn: recipe.does === 'disrupt' || recipe.isResisted ? ROLL_ON : undefined,
  };
}

export function askDetails(context: Now): Prompt {
  const { recipe } = context.input;
  const help = recipe.cost && `It costs ${describeCost(recipe)}.`;
  return {
    kind: 'form',
    id: 'details',
    title: recipe.name,
    help,
    fields: spellFields(context, recipe),
    submit: 'Cast it',
  };
}

export function askLeave(context: Now): Prompt {
  const { input, memo } = context;
  const choices = [
    { id: 'leave', label: 'Do not cast it', detail: 'Nothing is spent' },
    { id: 'cast', label: 'Cast it anyway', refused: objectionTo(context, input.recipe, memo.settled) },
  ];
  return { kind: 'choice', id: 'leave', title: `${input.recipe.name} needs the gamemaster’s permission`, choices };
}

export function askOvercoming(context: Now): Prompt {
  const theirs = worldOf(context, targetOf(context));
  const asking = { kind: 'roll', id: 'overcome', title: 'Your POW against theirs', rollOn: ROLL_ON } as const;
  if (isAfar(context, targetOf(context)))
    return {
      ...asking,
      help: 'Their POW stays secret: their own phone compares this roll with it.',
      roll: () => ({ dice: [100] }),
    };
  const subject = resistanceOf(powOf(context), theirs ? powOf(theirs) : context.memo.settled.number('their POW'));
  return {
    ...asking,
    ruling: `Winning at ${HARD}% or less gives your POW an experience check.`,
    roll: () => levelledRoll(chanceOf(context, subject), 'Resistance'),
  };
}

export function askTheirPhone(context: Now): Prompt {
  const { spellWork, die = 0 } = context.memo;
  const target = targetOf(context) ?? '';
  return awaiting(
    target,
    sent(resisting, { ...spellWork, spell: context.input.recipe.name, pow: powOf(context), die }),
    {
      id: 'afar',
      title: `Does ${die} overcome ${companionOf(context, target)?.name}?`,
      choices: [
        { id: 'overcome', label: 'They are overcome', detail: 'Your POW earns a check' },
        { id: 'overcome easily', label: `They are overcome, but the chance was over ${HARD}%`, detail: 'No check' },
        { id: 'resisted', label: 'They resist it' },
        { id: PASS, label: 'The spell is called off' },
      ],
    },
  );
}
