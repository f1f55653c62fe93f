import * as v from 'valibot';
import type { Reply } from '#engine/prompt.ts';
import { changePoints } from '#games/fate/sheet.ts';
import {
  askInvoke,
  askReroll,
  askRoll,
  askVerdict,
  boosted,
  effortIn,
  type Rolling,
  stuntsIn,
  thrown,
} from './prompts/roll.ts';
import { owedFor, payFor } from './prompts/stunt-prices.ts';
import { type FateHappening, type FateProcedure, fateOpening, fateSetup, type Memo, unlessInPlay } from './setup.ts';
import { absorbing } from './steps/absorbing.ts';
import { marking, markingAtOnce } from './steps/marking.ts';

const input = v.object({ skill: v.string() });
type Input = v.InferOutput<typeof input>;

const isPaid = ({ values }: Reply): boolean => values.text('payment') === 'point';

const invoke = [
  {
    type: 'record',
    params: ({ context, event }: { context: Rolling; event: Reply }): FateHappening[] => [
      { type: 'fate.invoked', aspect: event.values.text('aspect'), reroll: event.outcome === 'reroll' },
      isPaid(event) && changePoints(context.sheet, -1, 'The invoke'),
    ],
  },
  {
    type: 'remember',
    params: ({
      context: {
        memo: { effort },
      },
      event,
    }: {
      context: Rolling;
      event: Reply;
    }): Partial<Memo> =>
      isPaid(event) ? { effort: { ...effort, paidFor: [...effort.paidFor, event.values.text('aspect')] } } : {},
  },
] as const;

const chart = fateSetup<Input>();

const machine = chart.createMachine({
  id: 'fate.roll',
  context: fateOpening,
  initial: 'rolling',
  states: {
    rolling: {
      meta: { ask: askRoll },
      exit: [
        {
          type: 'remember',
          params: ({ context, event }) => ({
            effort: effortIn(context, event),
            ...owedFor(stuntsIn(context, event.values)),
          }),
        },
        { type: 'record', params: ({ context, event }) => payFor(context.sheet, stuntsIn(context, event.values)) },
        markingAtOnce(chart),
      ],
      on: { rolled: 'weighingResult' },
    },
    weighingResult: {
      meta: { ask: askVerdict },
      on: {
        chosen: [
          { guard: { type: 'is', params: ['invoke'] }, target: 'invoking' },
          {
            guard: { type: 'is', params: ['mark'] },
            target: 'resolving',
            actions: {
              type: 'remember',
              params: ({ context }) => ({ marks: [...context.memo.marks, 'Success at a cost'] }),
            },
          },
          { target: 'resolving' },
        ],
      },
    },
    invoking: {
      meta: { ask: askInvoke },
      on: {
        chosen: [
          { guard: { type: 'is', params: ['bonus'] }, target: 'addingTwo', actions: invoke },
          { guard: { type: 'is', params: ['reroll'] }, target: 'rerolling', actions: invoke },
          { target: 'weighingResult' },
        ],
      },
    },
    addingTwo: {
      entry: { type: 'remember', params: ({ context }) => ({ effort: boosted(context.memo.effort) }) },
      always: 'weighingResult',
    },
    rerolling: {
      meta: { ask: askReroll },
      exit: {
        type: 'remember',
        params: ({ context, event }) => ({ effort: { ...context.memo.effort, ...thrown(event) } }),
      },
      on: { rolled: 'weighingResult' },
    },
    // The roll is settled before a full clock is faced, even if that takes the character.
    resolving: {
      entry: {
        type: 'record',
        params: ({ context, event }) => {
          const { total, against, result } = context.memo.effort;
          return [{ type: 'fate.roll-stood', total, against, result, atCost: event.outcome !== 'stand' }];
        },
      },
      always: 'absorbing',
    },
    absorbing: { ...absorbing(chart), onDone: 'marking' },
    marking: { ...marking(chart), onDone: 'done' },
    done: { type: 'final' },
  },
});

export const roll: FateProcedure<Input> = {
  machine,
  input,
  title: ({ input }) => input.skill,
  announce: ({ input }) => input.skill,
  refusal: unlessInPlay,
};
