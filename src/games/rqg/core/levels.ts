import type { Grading } from '#engine/prompt.ts';

/** From worst to best. */
export const LEVELS = ['fumble', 'failure', 'success', 'special', 'critical'] as const;

export type Level = (typeof LEVELS)[number];

const SUCCESSES: readonly Level[] = ['success', 'special', 'critical'];

export function isSuccess(level: string): boolean {
  return SUCCESSES.includes(level as Level);
}

export function criticalOn(chance: number): number {
  return Math.max(1, Math.floor((chance + 10) / 20));
}

export function specialOn(chance: number): number {
  return Math.floor((chance + 2) / 5);
}

function fumbleFrom(chance: number): number {
  return Math.min(100, 101 - Math.floor((110 - chance) / 20));
}

export function levelOf(roll: number, chance: number): Level {
  if (roll >= fumbleFrom(chance)) return 'fumble';
  if (roll >= 96) return 'failure';
  if (roll <= criticalOn(chance)) return 'critical';
  if (roll <= specialOn(chance)) return 'special';
  return roll <= Math.max(5, chance) ? 'success' : 'failure';
}

/** Above 0 if the first level is the better. */
export function compareLevels(first: Level, second: Level): number {
  return LEVELS.indexOf(first) - LEVELS.indexOf(second);
}

export const WINNERS = ['first', 'second', 'tie', 'nobody'] as const;

export type Winner = (typeof WINNERS)[number];

export function winnerOf(first: Level, second: Level): Winner {
  if (!isSuccess(first) && !isSuccess(second)) return 'nobody';
  if (first === second) return 'tie';
  return compareLevels(first, second) > 0 ? 'first' : 'second';
}

/** What comes off each of some opposed chances because the highest is over 100. */
export function excessOver100(chances: readonly number[], sparesHighest: boolean): number[] {
  const highest = Math.max(...chances);
  return chances.map((chance) => (sparesHighest && chance === highest ? 0 : Math.max(0, highest - 100)));
}

export const FIVE_LEVELS: Grading = {
  outcomes: [
    { id: 'critical', label: 'Critical', tone: 'triumph' },
    { id: 'special', label: 'Special', tone: 'great' },
    { id: 'success', label: 'Success', tone: 'good' },
    { id: 'failure', label: 'Failure', tone: 'bad' },
    { id: 'fumble', label: 'Fumble', tone: 'dire' },
  ],
  grade: ([roll = 0], chance) => levelOf(roll, chance),
};
