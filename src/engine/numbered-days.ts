import type { Calendar } from './table.ts';

/** The calendar of a game that has none of its own. */
export const numberedDays: Calendar = {
  firstDay: 1,
  format: (day) => `Day ${day}`,
  leaps: [
    { label: 'Next day', from: (day) => day + 1 },
    { label: 'Next week', from: (day) => day + 7 },
  ],
  form: {
    fields: (day) => [{ kind: 'number', key: 'day', label: 'Day', min: 1, max: 99_999, initial: day }],
    dayOf: (values) => values.number('day'),
  },
};
