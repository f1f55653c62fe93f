/** Time spent in ritual preparation, and the bonus it gives. */
export const PREPARATIONS: readonly (readonly [time: string, bonus: number])[] = [
  ['30 minutes', 30],
  ['1 hour', 35],
  ['5 hours', 40],
  ['10 hours', 45],
  ['1 day', 50],
  ['2 days', 55],
  ['1 week', 60],
  ['2 weeks', 65],
  ['4 weeks', 70],
  ['A season', 75],
  ['1 year', 80],
  ['2 years', 85],
  ['5 years', 90],
  ['10 years', 95],
  ['20 years', 100],
];
