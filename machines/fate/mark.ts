import * as v from 'valibot';
import { message } from '#engine/message.ts';
import { done } from '#engine/statechart.ts';
import { followUp } from '#engine/world.ts';
import { MOST_MARKS } from '#games/fate/corruption.ts';
import { command, procedure } from '#games/fate/define.ts';
import { FATE } from '#games/fate/phrases.ts';
import { memo, unlessInPlay } from './prompts/memo.ts';
import { marking } from './steps/marking.ts';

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
  },
  initial: 'marking',
  states: { marking: { ...marking, entry: 'oweMarks', onDone: 'done' }, done },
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
