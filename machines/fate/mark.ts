import * as v from 'valibot';
import { message } from '#engine/message.ts';
import { done } from '#engine/statechart.ts';
import { followUp } from '#engine/world.ts';
import { isFull, MOST_MARKS } from '#games/fate/corruption.ts';
import { command, procedure } from '#games/fate/define.ts';
import { FATE } from '#games/fate/phrases.ts';
import { memo, unlessInPlay } from './prompts/memo.ts';
import { marked, marking } from './steps/marking.ts';

/** With no marks, it deals with a clock that is already full. */
const input = v.object({
  cause: message,
  marks: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_MARKS)),
});

export const mark = procedure({
  id: 'fate.mark',
  input,
  examples: () => [0, 1, 2].map((marks) => ({ cause: FATE.spell, marks })),
  title: () => 'Corruption',
  refusal: unlessInPlay,
  memo,
  actions: {
    oweMarks: ({ input }) => [{ remember: { marks: Array.from({ length: input.marks }, () => input.cause) } }],
    carryMarks: (context) =>
      Array.from({ length: context.input.marks }, () => marked(context, context.input.cause, context.sheet.clock)),
  },
  guards: { clockIsFullAlready: ({ sheet, input }) => isFull(sheet) && input.marks > 0 },
  initial: 'looking',
  states: {
    looking: {
      description: 'Look at the clock.',
      tags: 'bookkeeping',
      always: [{ guard: 'clockIsFullAlready', target: 'carried' }, { target: 'marking' }],
    },
    marking: { ...marking, entry: 'oweMarks', onDone: 'done' },
    carried: {
      description: 'A mark on a clock that is full already waits, and lands once it has cleared.',
      type: 'final',
      entry: 'carryMarks',
    },
    done,
  },
});

export const markForAnyCause = command({
  id: 'fate.mark-for-any-cause',
  title: () => 'Corruption',
  refusal: unlessInPlay,
  form: () => ({
    title: 'Mark corruption',
    fields: [
      { kind: 'text', key: 'cause', label: 'Cause' },
      { kind: 'number', key: 'marks', label: 'Marks', min: 1, max: MOST_MARKS, initial: 1, presets: [1, 2, 3] },
    ],
    submit: 'Mark it',
  }),
  decide: (_, values) => [followUp(mark, { cause: values.text('cause'), marks: values.number('marks') })],
});
