import * as v from 'valibot';
import { work } from '#dice/working.ts';
import type { Values } from '#engine/field.ts';
import { opening } from '#engine/procedure.ts';
import { amount, type Outcome, type Prompt, type Roll } from '#engine/prompt.ts';
import { raiseChaos } from '#games/rqg/chaos/taint.ts';
import { categoryOf, ratingOf } from '#games/rqg/core/abilities.ts';
import { change } from '#games/rqg/core/changes.ts';
import { categoryModifier, characteristicsBehind } from '#games/rqg/core/characteristics.ts';
import { knowing, learned, learningFields } from '#games/rqg/core/learning.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import type { RqgEvent } from '#games/rqg/rules.ts';
import { updatingCorruption } from '../chaos/steps/settling-corruption.ts';
import { testingForFeature } from '../chaos/steps/testing-for-feature.ts';
import { type RqgContext, type RqgProcedure, rqgSetup } from './setup.ts';

/** With no ability, every check is rolled in one pass. */
const input = v.object({ ability: v.optional(v.string()) });
type Input = v.InferOutput<typeof input>;

interface Memo {
  readonly ability: string;
  readonly gain: string;
}

type Now = RqgContext<Input, Memo>;

const FLAT_GAIN = 3;

const OUTCOMES: readonly Outcome[] = [
  { id: 'improves', label: 'Improves', tone: 'good' },
  { id: 'stays', label: 'No change', tone: 'neutral' },
];

function waiting({ sheet, input }: Pick<Now, 'sheet' | 'input'>): string[] {
  return [...sheet.checks].filter((name) => input.ability === undefined || name === input.ability);
}

const needsOf = ({ sheet, memo }: Now): string[] => characteristicsBehind(categoryOf(sheet, memo.ability));

// Only the sheet's own numbers are read here: no temporary effect helps or hinders learning.
function experienceRoll(context: Now, values: Values): Roll {
  const { sheet, memo } = knowing(context, needsOf(context), values);
  const modifier = categoryModifier(categoryOf(sheet, memo.ability), sheet.characteristics);
  return {
    dice: [100],
    working: work(
      [{ label: memo.ability, value: ratingOf(sheet, memo.ability) }],
      [],
      [{ label: 'Category modifier', value: -modifier }],
    ),
    unit: ' to beat',
    grading: {
      outcomes: OUTCOMES,
      grade: ([roll = 0], toBeat) => (roll > toBeat || roll + modifier >= 100 ? 'improves' : 'stays'),
    },
  };
}

const rollOnFor = ({ input }: Now): string | undefined => (input.ability === undefined ? 'Roll them all' : undefined);

function askRoll(context: Now): Prompt {
  const gains = [
    { id: 'die', label: '1D6' },
    { id: 'flat', label: `A sure ${FLAT_GAIN}` },
  ];
  return {
    kind: 'roll',
    id: 'roll',
    title: `Experience in ${context.memo.ability}`,
    fields: [
      ...learningFields(context.sheet, needsOf(context)),
      { kind: 'one', key: 'gain', label: 'If it improves, gain', options: gains, initial: context.memo.gain },
    ],
    roll: (values) => experienceRoll(context, values),
    rollOn: rollOnFor(context),
  };
}

function gain(context: Now, points: number): RqgEvent[] {
  const { sheet, memo } = context;
  return memo.ability === CHAOS ? raiseChaos(context, points) : change(sheet, memo.ability, points);
}

const chart = rqgSetup<Input, Memo>();

const machine = chart
  .extend({
    guards: {
      hasAnotherCheck: ({ context }) => waiting(context).length > 0,
      choseFlatGain: ({ context }) => context.memo.gain === 'flat',
    },
  })
  .createMachine({
    id: 'rqg.experience',
    context: opening<Memo>({ ability: '', gain: 'die' }),
    initial: 'takingNextCheck',
    states: {
      takingNextCheck: {
        always: [
          {
            guard: 'hasAnotherCheck',
            target: 'rolling',
            actions: { type: 'remember', params: ({ context }) => ({ ability: waiting(context)[0] }) },
          },
          { target: 'testingForFeature' },
        ],
      },
      rolling: {
        meta: { ask: askRoll },
        exit: [
          { type: 'remember', params: ({ event }) => ({ gain: event.values.text('gain') }) },
          {
            type: 'record',
            params: ({ context, event }) => [
              ...learned(context.sheet, needsOf(context), event.values),
              {
                type: 'rqg.experience-rolled',
                ability: context.memo.ability,
                earlier: context.sheet.experienceRolls.get(context.memo.ability) ?? 0,
                learned: event.outcome === 'improves',
              },
            ],
          },
        ],
        on: {
          rolled: [{ guard: { type: 'is', params: ['improves'] }, target: 'improving' }, { target: 'takingNextCheck' }],
        },
      },
      improving: {
        always: [
          {
            guard: 'choseFlatGain',
            target: 'takingNextCheck',
            actions: { type: 'record', params: ({ context }) => gain(context, FLAT_GAIN) },
          },
          { target: 'rollingGain' },
        ],
      },
      rollingGain: {
        meta: {
          ask: (context) => ({ ...amount('gain', `${context.memo.ability} gains`, [6]), rollOn: rollOnFor(context) }),
        },
        on: {
          rolled: {
            target: 'takingNextCheck',
            actions: { type: 'record', params: ({ context, event }) => gain(context, event.total) },
          },
        },
      },
      testingForFeature: { ...testingForFeature(chart), onDone: 'updatingCorruption' },
      updatingCorruption: { ...updatingCorruption(chart), onDone: 'done' },
      done: { type: 'final' },
    },
  });

export const experience: RqgProcedure<Input> = {
  machine,
  input,
  title: ({ input }) => (input.ability ? 'Experience roll' : 'Experience rolls'),
  refusal(world) {
    if (waiting(world).length === 0) return { reason: 'There is no experience check to roll.', firm: true };
    return world.sheet.atonement && { reason: 'Experience waits until the atonement is over.' };
  },
};
