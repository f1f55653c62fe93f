import type { Field } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { capitalised, counted } from '#engine/words.ts';
import { ABSORBS, boxesOf, changeStress, slotsOf, stressOf } from '#games/fate/sheet.ts';
import type { Hit, Slot } from '#games/fate/state.ts';
import type { FateContext, FateSetup, Memo } from '../setup.ts';

export const shiftsField = (initial = 1): Field => ({
  kind: 'number',
  key: 'shifts',
  label: 'Shifts',
  min: 1,
  max: 99,
  initial,
  presets: [1, 2, 3, 4],
});

const hitOf = ({ memo }: FateContext): Hit => memo.hits[0] as Hit;

/** As many boxes as the hit needs and the track has. */
function boxesFor(context: FateContext): number {
  const { sheet, table } = context;
  const { track, shifts } = hitOf(context);
  return Math.min(shifts, boxesOf(sheet, track) - stressOf(sheet, table, track));
}

function lessened(context: FateContext, by: number): Partial<Memo> {
  const { track, shifts } = hitOf(context);
  return { hits: [...(shifts > by ? [{ track, shifts: shifts - by }] : []), ...context.memo.hits.slice(1)] };
}

function askHow(context: FateContext): Prompt {
  const { track, shifts } = hitOf(context);
  const boxes = boxesFor(context);
  const left = (by: number): string => (by >= shifts ? 'Absorbs it all.' : `Leaves ${counted(shifts - by, 'shift')}.`);
  return {
    kind: 'choice',
    id: 'absorb',
    title: `Absorb ${counted(shifts, `${track} shift`)}`,
    choices: [
      ...(boxes > 0 ? [{ id: 'stress', label: `Mark ${boxes} stress`, detail: left(boxes) }] : []),
      ...slotsOf(context.sheet, [track])
        .filter((slot) => !context.sheet.consequences.has(slot))
        .map((slot) => ({ id: slot, label: `${capitalised(slot)} consequence`, detail: left(ABSORBS[slot]) })),
      { id: 'out', label: 'Be taken out', detail: 'Your opponent says what becomes of you.' },
    ],
  };
}

function askConsequence({ memo }: FateContext): Prompt {
  return {
    kind: 'form',
    id: 'consequence',
    title: `${capitalised(memo.slot)} consequence`,
    fields: [{ kind: 'text', key: 'text', label: 'What it is' }],
    submit: 'Take it',
  };
}

/** Takes the hits that the run owes as stress and consequences, until none is left or the character is taken out. */
export function absorbing<Input>(chart: FateSetup<Input>) {
  return chart.createStateConfig({
    initial: 'countingShifts',
    states: {
      countingShifts: { always: [{ guard: 'hitRemains', target: 'choosingHow' }, { target: 'standing' }] },
      choosingHow: {
        meta: { ask: askHow },
        on: {
          chosen: [
            { guard: { type: 'is', params: ['stress'] }, target: 'markingStress' },
            { guard: { type: 'is', params: ['out'] }, target: 'takenOut' },
            { target: 'takingConsequence' },
          ],
        },
      },
      markingStress: {
        entry: chart.enqueueActions(({ context, enqueue }) => {
          const boxes = boxesFor(context);
          enqueue({
            type: 'record',
            params: [changeStress(context.sheet, context.table, hitOf(context).track, boxes)],
          });
          enqueue({ type: 'remember', params: lessened(context, boxes) });
        }),
        always: 'countingShifts',
      },
      takingConsequence: {
        entry: { type: 'remember', params: ({ event }) => ({ slot: event.outcome as Slot }) },
        meta: { ask: askConsequence },
        exit: [
          {
            type: 'record',
            params: ({ context: { memo, sheet }, event }) => [
              {
                type: 'fate.consequence-set',
                slot: memo.slot,
                from: sheet.consequences.get(memo.slot) ?? '',
                to: event.values.text('text'),
              },
            ],
          },
          { type: 'remember', params: ({ context }) => lessened(context, ABSORBS[context.memo.slot]) },
        ],
        on: { entered: 'countingShifts' },
      },
      takenOut: { type: 'final', entry: { type: 'record', params: [{ type: 'fate.taken-out' }] } },
      standing: { type: 'final' },
    },
  });
}
