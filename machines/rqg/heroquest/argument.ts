import { companionOf, isAfar, nameFor } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import { Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { AGREED, awaiting, PASS } from '#engine/remote.ts';
import { is } from '#engine/statechart.ts';
import { toOther } from '#engine/world.ts';
import { type HeroContext, type HeroHappening, procedure } from '#games/rqg/heroquest/define.ts';
import { keepingTemper } from '#games/rqg/heroquest/errands.ts';
import { countField, fellowField } from '#games/rqg/heroquest/fields.ts';
import { UPSHOTS } from '#games/rqg/heroquest/phrases.ts';
import { ARGUMENT_STAGES, calmWorking, willOf } from '#games/rqg/heroquest/will.ts';
import { bonusField } from '../core/prompts/rolls.ts';

interface Memo {
  readonly stage: number;
  readonly values: Values;
  /** The most WILL that the other could have, for this round's die to stop it. */
  readonly most: number;
}

type Now = HeroContext<unknown, Memo>;

function askRound(context: Now): Prompt {
  const { sheet, others, memo } = context;
  const isFirst = memo.stage === 0;
  return {
    kind: 'roll',
    id: 'round',
    title: `The quarrel is ${ARGUMENT_STAGES[memo.stage]}`,
    rollOn: 'Roll it to the end',
    fields: [
      isFirst && fellowField(context, 'with', 'With'),
      (above) => [isFirst && !above.text('with') && countField('will', 'Their WILL', 10)],
      bonusField('modifier', 'Harmony or Disorder invoked', {
        initial: memo.values.number('modifier'),
        advanced: true,
      }),
    ],
    roll(values) {
      const sides = isFirst ? values : memo.values;
      if (isAfar(context, sides.text('with')))
        return { dice: [100], notes: ['Their WILL stays secret: their own phone compares this roll with it.'] };
      const other = others.get(sides.text('with'));
      const theirs = other ? willOf(other.hero) : sides.number('will');
      const working = calmWorking(willOf(sheet.hero), theirs, values.number('modifier'));
      return {
        dice: [100],
        working,
        notes:
          working.result > 0
            ? []
            : ['WILLs this strong leave no chance to stop, unless Harmony is invoked under Adjust.'],
        of: ['Argument'],
        grading: {
          outcomes: [
            { id: 'calm', label: 'It stops', tone: 'good' },
            { id: 'worse', label: 'It worsens', tone: 'bad' },
          ],
          grade: ([roll = 0], chance) => (roll <= chance ? 'calm' : 'worse'),
        },
      };
    },
  };
}

function askThem(context: Now): Prompt {
  const { values, most, stage } = context.memo;
  return awaiting(values.text('with'), sent(keepingTemper, { most }), {
    id: 'temper',
    title: `Does the ${ARGUMENT_STAGES[stage]} quarrel stop?`,
    choices: [
      { id: AGREED, label: 'It stops', detail: `If their WILL is ${most} or less` },
      { id: PASS, label: 'It worsens' },
    ],
  });
}

function mostWill({ sheet, memo }: Now, die: number): number {
  return Math.floor((calmWorking(willOf(sheet.hero), 0, memo.values.number('modifier')).result - die) / 2);
}

const stageOf = ({ memo }: Now): (typeof ARGUMENT_STAGES)[number] => ARGUMENT_STAGES[memo.stage] ?? 'final';

function argued(context: Now, over: boolean): HeroHappening[] {
  const { memo } = context;
  const other = memo.values.text('with');
  const event = { type: 'hero.argued', stage: stageOf(context), over } as const;
  return [
    { ...event, with: companionOf(context, other)?.name ?? 'another hero' },
    ...toOther(other, over ? [{ ...event, with: nameFor(context, other) }] : []),
  ];
}

export const argument = procedure({
  id: 'hero.argument',
  title: () => 'Argument',
  endsWithScene: true,
  memo: { stage: 0, values: new Values(), most: 0 } as Memo,
  actions: {
    noteSides: ({ memo }, { values }) => [{ remember: { values: new Values({ ...memo.values.all, ...values.all }) } }],
    readDie: (context, { total }) => [{ remember: { most: mostWill(context, total) } }],
    worsen: ({ memo }) => [{ remember: { stage: memo.stage + 1 } }],
    tellStage: (context) => argued(context, false),
    tellEnd: (context) => [
      ...argued(context, true),
      {
        upshot: {
          text: UPSHOTS.quarrel(stageOf(context)),
          detail: UPSHOTS.quarrelMeans,
          tone: stageOf(context) === 'final' ? 'dire' : 'neutral',
          isWhole: true,
        },
      },
    ],
  },
  guards: {
    theyAreOnAnotherPhone: (context, { outcome }) => outcome === '' && context.memo.most >= 0,
    isFinal: ({ memo }) => ARGUMENT_STAGES[memo.stage] === 'final',
  },
  initial: 'arguing',
  states: {
    arguing: {
      description: 'Roll D100 to stop the quarrel. The chance is 100, less twice the two WILLs.',
      meta: { ask: askRound },
      exit: ['noteSides', 'readDie'],
      on: { rolled: 'weighing' },
    },
    weighing: {
      description: 'At or under that chance, it stops.',
      always: [
        { guard: is('calm'), description: 'if the die is low enough', target: 'over' },
        { guard: 'theyAreOnAnotherPhone', target: 'askingThem' },
        { target: 'escalating' },
      ],
    },
    askingThem: {
      description: 'A hero on another phone keeps their WILL there, and says only whether the die was low enough.',
      meta: { ask: askThem },
      on: {
        chosen: [{ guard: is(AGREED), description: 'if it was low enough', target: 'over' }, { target: 'escalating' }],
      },
    },
    escalating: {
      description: 'Each failure makes it a stage worse, from trifling to final.',
      entry: 'worsen',
      always: [
        { guard: 'isFinal', description: 'if it has reached the last stage', target: 'over' },
        { target: 'arguing', actions: 'tellStage' },
      ],
    },
    over: { description: 'It ends at the stage that it has reached.', type: 'final', entry: 'tellEnd' },
  },
});
