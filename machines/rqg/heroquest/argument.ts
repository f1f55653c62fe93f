import { Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { is } from '#engine/statechart.ts';
import { toOther } from '#engine/world.ts';
import { type HeroContext, type HeroHappening, procedure } from '#games/rqg/heroquest/define.ts';
import { countField, fellowField } from '#games/rqg/heroquest/fields.ts';
import { ARGUMENT_STAGES, calmWorking, willOf } from '#games/rqg/heroquest/will.ts';
import { bonusField } from '../core/prompts/rolls.ts';

interface Memo {
  readonly stage: number;
  readonly values: Values;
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
      const other = others.get(sides.text('with'));
      return {
        dice: [100],
        working: calmWorking(
          willOf(sheet.hero),
          other ? willOf(other.hero) : sides.number('will'),
          values.number('modifier'),
        ),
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

function argued({ sheet, others, memo }: Now, over: boolean): HeroHappening[] {
  const other = memo.values.text('with');
  const event = { type: 'hero.argued', stage: ARGUMENT_STAGES[memo.stage] ?? 'final', over } as const;
  return [
    { ...event, with: others.get(other)?.name ?? 'another hero' },
    ...toOther(other, over ? [{ ...event, with: sheet.name }] : []),
  ];
}

export const argument = procedure({
  id: 'hero.argument',
  title: () => 'Argument',
  endsWithScene: true,
  memo: { stage: 0, values: new Values() } as Memo,
  actions: {
    noteSides: ({ memo }, { values }) => [{ remember: { values: new Values({ ...memo.values.all, ...values.all }) } }],
    worsen: ({ memo }) => [{ remember: { stage: memo.stage + 1 } }],
    tellStage: (context) => argued(context, false),
    tellEnd: (context) => argued(context, true),
  },
  guards: { isFinal: ({ memo }) => ARGUMENT_STAGES[memo.stage] === 'final' },
  initial: 'arguing',
  states: {
    arguing: {
      description: 'Roll D100 to stop the quarrel. The chance is 100, less twice the two WILLs.',
      meta: { ask: askRound },
      exit: 'noteSides',
      on: { rolled: [{ guard: is('calm'), target: 'over' }, { target: 'escalating' }] },
    },
    escalating: {
      description: 'Each failure makes it a stage worse, from trifling to final.',
      entry: 'worsen',
      always: [
        { guard: 'isFinal', target: 'over' },
        { target: 'arguing', actions: 'tellStage' },
      ],
    },
    over: { description: 'It ends at the stage that it has reached.', type: 'final', entry: 'tellEnd' },
  },
});
