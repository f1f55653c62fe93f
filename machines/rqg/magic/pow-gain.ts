import { handfulOf } from '#dice/notation.ts';
import { work } from '#dice/working.ts';
import { groupBy } from '#engine/collections.ts';
import type { Message } from '#engine/message.ts';
import { firmly } from '#engine/procedure.ts';
import { LAST_ROLLED_ON, type Outcome, type Prompt } from '#engine/prompt.ts';
import { done, is } from '#engine/statechart.ts';
import { evolved } from '#engine/world.ts';
import { CATEGORIES, categoryModifier } from '#games/rqg/core/characteristics.ts';
import { editable, editableDice, editableNumber } from '#games/rqg/core/editables.ts';
import { RQG } from '#games/rqg/core/phrases.ts';
import type { PointEvent } from '#games/rqg/core/points.ts';
import { maximumOf, pointsOf, setPoints, withoutEffects } from '#games/rqg/core/points.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { objectionsToLearning } from '#games/rqg/core/triggers.ts';
import { type MagicContext, type MagicHappening, procedure } from '#games/rqg/magic/define.ts';

const OUTCOMES: readonly Outcome[] = [
  { id: 'improves', label: 'Improves', tone: 'good' },
  { id: 'stays', label: 'No change', tone: 'neutral' },
];

const ROLL_ON = 'Roll it all';

function askRoll({ sheet, table }: MagicContext): Prompt {
  const [ceiling, pow = 0] = [editableNumber(table, 'pow-ceiling'), sheet.characteristics.POW];
  const isPriest = [...sheet.cults.values()].some(({ rank }) => rank === 'priest' || rank === 'lord-priest');
  const working = work(
    [{ label: `(${ceiling} − ${pow}) × 5`, value: (ceiling - pow) * 5 }],
    [],
    [{ label: 'Priest', value: isPriest ? editableNumber(table, 'pow-priest') : 0 }],
  );
  const gains = [
    { id: 'die', label: editable(table, 'pow-rolled').replace('-', '−') },
    { id: 'flat', label: `A sure ${editableNumber(table, 'pow-flat')}` },
  ];
  return {
    kind: 'roll',
    id: 'roll',
    title: 'POW gain',
    fields: [{ kind: 'one', key: 'gain', label: 'If it improves, gain', options: gains }],
    roll: () => ({
      dice: [100],
      working,
      grading: { outcomes: OUTCOMES, grade: ([roll = 0], chance) => (roll <= chance ? 'improves' : 'stays') },
    }),
    rollOn: ROLL_ON,
  };
}

/** What else moves with POW, which no event says since it is derived. */
function followersOf(before: RqgSheet, after: RqgSheet): Message[] {
  const [was = 0, is = 0] = [before, after].map((sheet) => maximumOf(withoutEffects(sheet), 'hit')?.result);
  const moves = groupBy(
    CATEGORIES,
    (category) =>
      categoryModifier(category, after.characteristics) - categoryModifier(category, before.characteristics),
  );
  return [
    ...(was === is ? [] : [RQG.numberMoved('Full hit points', was, is)]),
    ...[...moves].flatMap(([by, categories]) => (by === 0 ? [] : RQG.skillsMoved(by, ...categories))),
  ];
}

/** The new magic points come with the next day's. */
function gain(context: MagicContext, points: number): MagicHappening[] {
  const from = context.sheet.characteristics.POW ?? 0;
  const risen = { type: 'rqg.characteristic-set', name: 'POW', from, to: from + points } as const;
  const after = { ...context, sheet: evolved(context, context.sheet, [risen]) };
  const detail = RQG.lines(...followersOf(context.sheet, after.sheet));
  return points > 0
    ? [
        risen,
        { upshot: { text: RQG.numberMoved('POW', from, risen.to), detail, tone: 'good' } },
        ...setPoints(after, 'magic', pointsOf(context, 'magic')).map(
          (event) => ({ ...event, from: undefined }) as PointEvent,
        ),
      ]
    : [{ upshot: { text: RQG.unchanged('POW') } }];
}

export const powGain = procedure({
  id: 'magic.pow-gain',
  title: () => 'POW gain',
  refusal: (world) => (world.sheet.isPowChecked ? objectionsToLearning.ask(world)[0] : firmly('POW has no check.')),
  actions: {
    spendCheck: ({ sheet }) => [{ type: 'magic.pow-rolled', earlier: sheet.powRolls }],
    gainFlat: (context) => gain(context, editableNumber(context.table, 'pow-flat')),
    gainRolled: (context, { total }) => gain(context, total),
  },
  guards: { choseFlatGain: (_, { values }) => values.text('gain') === 'flat' },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll D100, at or under (21 − POW) × 5. A priest adds 20. The check is spent either way.',
      meta: { ask: askRoll },
      exit: 'spendCheck',
      on: {
        rolled: [{ guard: is('improves'), description: 'if it improves', target: 'improving' }, { target: 'done' }],
      },
    },
    improving: {
      description: 'If it improves, you may take a sure 1.',
      always: [
        { guard: 'choseFlatGain', description: 'if you take the fixed gain', target: 'done', actions: 'gainFlat' },
        { target: 'rollingGain' },
      ],
    },
    rollingGain: {
      description: 'Otherwise it gains 1D3 − 1.',
      meta: {
        ask: ({ table }) => ({
          kind: 'roll',
          id: 'gain',
          title: 'POW gains',
          roll: () => handfulOf(editableDice(table, 'pow-rolled')),
          rollOn: LAST_ROLLED_ON,
        }),
      },
      on: { rolled: { target: 'done', actions: 'gainRolled' } },
    },
    done,
  },
});
