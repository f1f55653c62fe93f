import * as v from 'valibot';
import { work } from '#dice/working.ts';
import type { Values } from '#engine/field.ts';
import { firmly } from '#engine/procedure.ts';
import { amount, type Outcome, type Prompt, type Roll } from '#engine/prompt.ts';
import { is } from '#engine/statechart.ts';
import { categoryOf, ratingOf } from '#games/rqg/core/abilities.ts';
import { change } from '#games/rqg/core/changes.ts';
import { categoryModifier, characteristicsBehind } from '#games/rqg/core/characteristics.ts';
import type { RqgHappening } from '#games/rqg/core/define.ts';
import { procedure, type RqgContext } from '#games/rqg/core/define.ts';
import { knowing, learned, learningFields } from '#games/rqg/core/learning.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { objectionsToLearning, ratingRose, ratingsChanged, whyLearningLapsed } from '#games/rqg/core/triggers.ts';

/** With no ability, every check is rolled in one pass. */
const input = v.object({ ability: v.optional(v.string()) });
type Input = v.InferOutput<typeof input>;

interface Memo {
  readonly ability: string;
  readonly gain: string;
}

type Now = RqgContext<Input, Memo>;

const FLAT_GAIN = 3;

const outcomesFor = (ability: string): Outcome[] => [
  { id: 'improves', label: 'Improves', tone: ability === CHAOS ? 'bad' : 'good' },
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
      outcomes: outcomesFor(memo.ability),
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

function gain({ sheet, memo: { ability } }: Now, points: number): RqgHappening[] {
  return [...change(sheet, ability, points), ratingRose.raise({ ability, from: ratingOf(sheet, ability) })];
}

export const experience = procedure({
  id: 'rqg.experience',
  input,
  examples: ({ sheet }) => [{}, ...[...sheet.checks].map((ability) => ({ ability }))],
  title: ({ input }) => (input.ability ? 'Experience roll' : 'Experience rolls'),
  refusal: (world) =>
    waiting(world).length === 0 ? firmly('There is no experience check to roll.') : objectionsToLearning.ask(world)[0],
  lapsed: (now, then) => whyLearningLapsed(now, then, now.memo.ability),
  memo: { ability: '', gain: 'die' } as Memo,
  actions: {
    takeCheck: (context) => [{ remember: { ability: waiting(context)[0] } }],
    spendCheck(context, { outcome, values }) {
      const {
        sheet,
        memo: { ability },
      } = context;
      return [
        { remember: { gain: values.text('gain') } },
        ...learned(sheet, needsOf(context), values),
        {
          type: 'rqg.experience-rolled',
          ability,
          earlier: sheet.experienceRolls.get(ability) ?? 0,
          learned: outcome === 'improves',
        },
      ];
    },
    gainThree: (context) => gain(context, FLAT_GAIN),
    gainDie: (context, { total }) => gain(context, total),
    finishChanges: () => [ratingsChanged.raise()],
  },
  guards: {
    hasAnotherCheck: (context) => waiting(context).length > 0,
    choseFlatGain: ({ memo }) => memo.gain === 'flat',
  },
  initial: 'takingNextCheck',
  states: {
    takingNextCheck: {
      description: 'Take each checked ability in turn.',
      always: [{ guard: 'hasAnotherCheck', target: 'rolling', actions: 'takeCheck' }, { target: 'finished' }],
    },
    rolling: {
      description:
        'Roll D100 with the category modifier, to beat the rating or reach 100. The check is spent either way.',
      meta: { ask: askRoll },
      exit: 'spendCheck',
      on: { rolled: [{ guard: is('improves'), target: 'improving' }, { target: 'takingNextCheck' }] },
    },
    improving: {
      description: 'If it improves, you may take a sure 3.',
      always: [{ guard: 'choseFlatGain', target: 'takingNextCheck', actions: 'gainThree' }, { target: 'rollingGain' }],
    },
    rollingGain: {
      description: 'Otherwise it gains 1D6.',
      meta: {
        ask: (context) => ({ ...amount('gain', `${context.memo.ability} gains`, [6]), rollOn: rollOnFor(context) }),
      },
      exit: 'gainDie',
      on: { rolled: 'takingNextCheck' },
    },
    finished: {
      description: 'Once no check is left, see what follows from the new ratings.',
      type: 'final',
      entry: 'finishChanges',
    },
  },
});
