import type { Calendar } from './table.ts';

/** The calendar of a game that has none of its own. */
export const numberedDays: Calendar = {
  firstDay: 1,
  format: (day) => `Day ${day}`,
  leaps: [{ label: 'Next day', from: (day) => day + 1 }],
};
