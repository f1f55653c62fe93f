import { signed } from '#dice/working.ts';
import { counted } from '#engine/words.ts';

const LADDER = [
  'Horrifying',
  'Catastrophic',
  'Terrible',
  'Poor',
  'Mediocre',
  'Average',
  'Fair',
  'Good',
  'Great',
  'Superb',
  'Fantastic',
  'Epic',
  'Legendary',
];

export const LOWEST_RUNG = -4;
export const HIGHEST_RUNG = 8;

/** `Good (+3)`. Past either end of the ladder there is only the number. */
export function rung(value: number): string {
  const name = LADDER[value - LOWEST_RUNG];
  return name ? `${name} (${signed(value)})` : signed(value);
}

export const RESULTS = { fail: 'Fail', tie: 'Tie', success: 'Success', style: 'Success with style' } as const;
export type Result = keyof typeof RESULTS;

export function resultOf(shifts: number): Result {
  if (shifts <= 0) return shifts < 0 ? 'fail' : 'tie';
  return shifts < 3 ? 'success' : 'style';
}

/** `Success by 2 shifts`. */
export function describeResult(result: Result, shifts: number): string {
  const byDice = shifts !== 0 && result === resultOf(shifts);
  return byDice ? `${RESULTS[result]} by ${counted(Math.abs(shifts), 'shift')}` : RESULTS[result];
}

export const SKILLS = [
  'Academics',
  'Athletics',
  'Burglary',
  'Contacts',
  'Crafts',
  'Deceive',
  'Drive',
  'Empathy',
  'Fight',
  'Investigate',
  'Lore',
  'Notice',
  'Physique',
  'Provoke',
  'Rapport',
  'Resources',
  'Shoot',
  'Stealth',
  'Will',
];
