import * as v from 'valibot';
import { Values } from '#engine/field.ts';
import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { ARGUMENT_STAGES, calmWorking, willOf } from '#games/rqg/heroquest/will.ts';
import { bonusField } from '../core/prompts/rolls.ts';
import {
  countField,
  fellowField,
  type HeroContext,
  type HeroHappening,
  type HeroProcedure,
  heroSetup,
  toOther,
} from './setup.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

interface Memo {
  readonly stage: number;
  readonly values: Values;
}

type Now = HeroContext<Input, Memo>;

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

const machine = heroSetup<Input, Memo>()
  .extend({ guards: { isFinal: ({ context }) => ARGUMENT_STAGES[context.memo.stage] === 'final' } })
  .createMachine({
    id: 'hero.argument',
    context: opening<Memo>({ stage: 0, values: new Values() }),
    initial: 'arguing',
    states: {
      arguing: {
        meta: { ask: askRound },
        exit: {
          type: 'remember',
          params: ({ context, event }) => ({ values: new Values({ ...context.memo.values.all, ...event.values.all }) }),
        },
        on: { rolled: [{ guard: { type: 'is', params: ['calm'] }, target: 'over' }, { target: 'escalating' }] },
      },
      escalating: {
        entry: { type: 'remember', params: ({ context }) => ({ stage: context.memo.stage + 1 }) },
        always: [
          { guard: 'isFinal', target: 'over' },
          { target: 'arguing', actions: { type: 'record', params: ({ context }) => argued(context, false) } },
        ],
      },
      over: { type: 'final', entry: { type: 'record', params: ({ context }) => argued(context, true) } },
    },
  });

export const argument: HeroProcedure<Input> = { machine, input, title: () => 'Argument' };
