import type { Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { intactAspects, isFull, SPACES } from '#games/fate/corruption.ts';
import { askCorruption, corrupt } from '../prompts/corrupting.ts';
import type { FateContext, FateHappening, FateSetup } from '../setup.ts';

export const MOST_MARKS = 99;

// While a run was parked here, another may have dealt with the full clock.
const isStillOwed = ({ sheet }: FateContext): boolean => isFull(sheet) && intactAspects(sheet).length > 0;

function askAspect(context: FateContext): Prompt {
  return isStillOwed(context)
    ? { ...askCorruption(context.sheet), title: 'The clock is full' }
    : { kind: 'form', id: 'settled', title: 'That full clock has been dealt with', submit: 'Go on' };
}

function succumb(context: FateContext, values: Values): FateHappening[] {
  if (!isStillOwed(context)) return [];
  return [corrupt(context, values), { type: 'fate.clock-emptied', filling: context.sheet.timesFilled + 1 }];
}

const marked = ({ table }: FateContext, cause: string, from: number): FateHappening => ({
  type: 'fate.marked',
  cause,
  session: table.session,
  from,
});

/** Makes at once as many of the owed marks as the clock has room for, so that parking the run dodges none. */
export function markingAtOnce<Input>(chart: FateSetup<Input>) {
  return chart.enqueueActions(({ context, enqueue }) => {
    const { sheet, memo } = context;
    const room = Math.max(0, SPACES - sheet.clock);
    enqueue({
      type: 'record',
      params: memo.marks.slice(0, room).map((cause, index) => marked(context, cause, sheet.clock + index)),
    });
    enqueue({ type: 'remember', params: { marks: memo.marks.slice(room) } });
  });
}

/** Makes the marks that the run owes, one at a time, so that those after a full clock land on the cleared one. */
export function marking<Input>(chart: FateSetup<Input>) {
  return chart.createStateConfig({
    initial: 'readingClock',
    states: {
      readingClock: {
        always: [
          { guard: 'clockIsFullAndAnAspectIsLeft', target: 'corruptingAspect' },
          { guard: 'clockIsFull', target: 'lost' },
          { guard: 'marksRemain', target: 'fillingSpace' },
          { target: 'holding' },
        ],
      },
      fillingSpace: {
        entry: [
          {
            type: 'record',
            params: ({ context }) => [marked(context, context.memo.marks[0] ?? '', context.sheet.clock)],
          },
          { type: 'remember', params: ({ context }) => ({ marks: context.memo.marks.slice(1) }) },
        ],
        always: 'readingClock',
      },
      corruptingAspect: {
        meta: { ask: askAspect },
        exit: { type: 'record', params: ({ context, event }) => succumb(context, event.values) },
        on: { entered: 'readingClock' },
      },
      lost: {
        type: 'final',
        entry: { type: 'record', params: ({ context }) => [!context.sheet.gone && { type: 'fate.lost' }] },
      },
      holding: { type: 'final' },
    },
  });
}
