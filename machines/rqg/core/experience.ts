import * as v from 'valibot';
import { work } from '#dice/working.ts';
import type { Values } from '#engine/field.ts';
import { firmly } from '#engine/procedure.ts';
import { amount, type Outcome, type Prompt, type Roll } from '#engine/prompt.ts';
import { is, type Remember } from '#engine/statechart.ts';
import { categoryOf, ratingOf } from '#games/rqg/core/abilities.ts';
import { change, highestRating } from '#games/rqg/core/changes.ts';
import { categoryModifier, characteristicsBehind } from '#games/rqg/core/characteristics.ts';
import type { RqgHappening } from '#games/rqg/core/define.ts';
import { procedure, type RqgContext } from '#games/rqg/core/define.ts';
import { knowing, learned, learningFields } from '#games/rqg/core/learning.ts';
import { RQG } from '#games/rqg/core/phrases.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { objectionsToLearning, ratingRose, ratingsChanged, whyLearningLapsed } from '#games/rqg/core/triggers.ts';

/** With no ability, every check is rolled in one pass. */
const input = v.object({ ability: v.optional(v.string()) });
type Input = v.InferOutput<typeof input>;

interface Memo {
  readonly ability: string;
  readonly gain: string;
  /** The checks that are spent, each with the rating that it had and what it has gained. */
  readonly rolled: readonly { readonly ability: string; readonly from: number; readonly by: number }[];
}

type Now = RqgContext<Input, Memo>;

const FLAT_GAIN = 3;

/** From the low rolls to the high, as their bands lie. */
const outcomesFor = (ability: string): Outcome[] => [
  { id: 'stays', label: 'No change', tone: 'neutral' },
  { id: 'improves', label: 'Improves', tone: ability === CHAOS ? 'bad' : 'good' },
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
  const [title, spent] = [`Experience in ${context.memo.ability}`, context.memo.rolled.length];
  const count = spent + waiting(context).length;
  return {
    kind: 'roll',
    id: 'roll',
    title: count > 1 ? `${title} (${spent + 1} of ${count})` : title,
    fields: [
      ...learningFields(context.sheet, needsOf(context)),
      { kind: 'one', key: 'gain', label: 'If it improves, gain', options: gains, initial: context.memo.gain },
    ],
    roll: (values) => ({ ...experienceRoll(context, values), title }),
    rollOn: rollOnFor(context),
  };
}

function gain({ sheet, memo: { ability, rolled } }: Now, points: number): (RqgHappening | Remember<Memo>)[] {
  const from = ratingOf(sheet, ability);
  const by = Math.max(0, Math.min(points, highestRating(ability) - from));
  return [
    { remember: { rolled: [...rolled.slice(0, -1), { ability, from, by }] } },
    ...change(sheet, ability, points),
    ratingRose.raise({ ability, from }),
  ];
}

/** The gains are far apart among the rolls, so the last step gathers them. */
function sumUp({ memo: { rolled } }: Now): RqgHappening[] {
  const risen = rolled.filter(({ by }) => by > 0);
  const gains = risen.map(({ ability, from, by }) => RQG.ratingMoved(ability, from, from + by));
  const tone = risen.some(({ ability }) => ability !== CHAOS) ? 'good' : 'neutral';
  if (rolled.length < 2) return gains.map((text) => ({ upshot: { text, tone } }));
  const rest = rolled.flatMap(({ ability, by }) => (by > 0 ? [] : ability));
  const detail = RQG.lines(...gains, ...(rest.length > 0 ? [RQG.unchanged(...rest)] : []));
  return [{ upshot: { text: RQG.improved(gains.length), detail, tone } }];
}

export const experience = procedure({
  id: 'rqg.experience',
  input,
  examples: ({ sheet }) => [{}, ...[...sheet.checks].map((ability) => ({ ability }))],
  title: ({ input }) => (input.ability ? 'Experience roll' : 'Experience rolls'),
  refusal: (world) =>
    waiting(world).length === 0 ? firmly('There is no experience check to roll.') : objectionsToLearning.ask(world)[0],
  lapsed: (now, then) => whyLearningLapsed(now, then, now.memo.ability),
  memo: { ability: '', gain: 'die', rolled: [] } as Memo,
  actions: {
    takeCheck: (context) => [{ remember: { ability: waiting(context)[0] } }],
    spendCheck(context, { outcome, values }) {
      const {
        sheet,
        memo: { ability, rolled },
      } = context;
      return [
        {
          remember: {
            gain: values.text('gain'),
            rolled: [...rolled, { ability, from: ratingOf(sheet, ability), by: 0 }],
          },
        },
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
    sumUp,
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
      on: {
        rolled: [
          { guard: is('improves'), description: 'if it improves', target: 'improving' },
          { target: 'takingNextCheck' },
        ],
      },
    },
    improving: {
      description: 'If it improves, you may take a sure 3.',
      always: [
        {
          guard: 'choseFlatGain',
          description: 'if you take the fixed gain',
          target: 'takingNextCheck',
          actions: 'gainThree',
        },
        { target: 'rollingGain' },
      ],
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
      entry: ['sumUp', 'finishChanges'],
    },
  },
});
