import type { Prompt } from '#engine/prompt.ts';
import { done, is } from '#engine/statechart.ts';
import { capitalised, counted } from '#engine/words.ts';
import { sharedStep } from '#games/fate/define.ts';
import { UPSHOTS } from '#games/fate/phrases.ts';
import { ABSORBS, boxesOf, changeStress, slotsOf, stressOf } from '#games/fate/sheet.ts';
import type { Hit, Slot } from '#games/fate/state.ts';
import { wounded } from '#packs/play/host.ts';
import type { FateContext, Memo } from '../prompts/memo.ts';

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
  function left(by: number): string {
    if (by >= shifts) return 'Absorbs it all.';
    return shifts - by <= boxes
      ? `Then ${shifts - by} stress absorbs the rest.`
      : `Leaves ${counted(shifts - by, 'shift')}.`;
  }
  const consequences = slotsOf(context.sheet, [track])
    .filter((slot) => !context.sheet.consequences.has(slot))
    .map((slot) => ({
      id: slot,
      label: `${capitalised(slot)} consequence`,
      detail: left(ABSORBS[slot]),
      isUntold: true,
    }));
  const stress = { id: 'stress', label: `Mark ${boxes} stress`, detail: 'Absorbs it all.', isUntold: true };
  const tooLittle = `Leaves ${counted(shifts - boxes, 'shift')}.${consequences.length > 0 ? ' A consequence first may save a box.' : ''}`;
  return {
    kind: 'choice',
    id: 'absorb',
    title: `Absorb ${counted(shifts, `${track} shift`)}`,
    choices: [
      ...(boxes === shifts ? [stress] : []),
      ...consequences,
      ...(boxes > 0 && boxes < shifts ? [{ ...stress, detail: tooLittle }] : []),
      { id: 'out', label: 'Be taken out', detail: 'Your opponent says what becomes of you.', isUntold: true },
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

export const absorbing = sharedStep<unknown, Memo>('Any hit must be absorbed, shift by shift.')({
  actions: {
    markStress(context) {
      const boxes = boxesFor(context);
      return [
        changeStress(context.sheet, context.table, hitOf(context).track, boxes),
        wounded.raise({ damage: boxes }),
        { remember: lessened(context, boxes) },
      ];
    },
    pickSlot: (_, { outcome }) => [{ remember: { slot: outcome as Slot } }],
    writeConsequence(context, { values }) {
      const { slot } = context.memo;
      const from = context.sheet.consequences.get(slot) ?? '';
      return [
        { type: 'fate.consequence-set', slot, from, to: values.text('text'), scene: context.table.scene },
        wounded.raise({ damage: Math.min(ABSORBS[slot], hitOf(context).shifts) }),
        { remember: lessened(context, ABSORBS[slot]) },
      ];
    },
    beTakenOut: ({ table: { scene } }) => [
      { type: 'fate.taken-out', scene },
      { upshot: { text: UPSHOTS.takenOut, detail: UPSHOTS.opponents, tone: 'dire' } },
    ],
  },
  guards: { aHitRemains: ({ memo }) => memo.hits.length > 0 },
  initial: 'countingShifts',
  states: {
    countingShifts: {
      description: 'Count the shifts that are left.',
      always: [{ guard: 'aHitRemains', target: 'choosingHow' }, { target: 'done' }],
    },
    choosingHow: {
      description: 'Choose how to take them.',
      meta: { ask: askHow },
      on: {
        chosen: [
          { guard: is('stress'), description: 'if you take stress', target: 'markingStress' },
          { guard: is('out'), description: 'if you are taken out', target: 'takenOut' },
          { target: 'takingConsequence' },
        ],
      },
    },
    markingStress: { description: 'Each box of stress absorbs one.', entry: 'markStress', always: 'countingShifts' },
    takingConsequence: {
      description: 'A consequence absorbs 2, 4 or 6.',
      entry: 'pickSlot',
      meta: { ask: askConsequence },
      exit: 'writeConsequence',
      on: { entered: 'countingShifts' },
    },
    takenOut: {
      description: 'If you cannot or will not absorb them all, you are taken out.',
      type: 'final',
      entry: 'beTakenOut',
    },
    done,
  },
});
