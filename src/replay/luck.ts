import type { Line } from '#play/outline.ts';

/** How some rolls went, against the exact odds that were shown before each. */
export interface Luck {
  rolls: number;
  /** How many went the player's way. */
  won: number;
  expected: number;
  variance: number;
  /** Wins above or below those expected, after each roll. */
  readonly course: { readonly moment: number; readonly value: number }[];
}

const noRolls = (): Luck => ({ rolls: 0, won: 0, expected: 0, variance: 0, course: [] });

export function luckOf(lines: readonly Line[]): { readonly real: Luck; readonly app: Luck } {
  const [real, app] = [noRolls(), noRolls()];
  lines.forEach(([, , , , , roll], index) => {
    if (!roll) return;
    const [odds, isWon, isReal] = roll;
    const luck = isReal ? real : app;
    luck.rolls++;
    luck.won += Number(isWon);
    luck.expected += odds;
    luck.variance += odds * (1 - odds);
    luck.course.push({ moment: index + 1, value: luck.won - luck.expected });
  });
  return { real, app };
}

/** Below this variance, the count of wins is too far from a bell curve to judge by standard deviations. */
const LEAST_VARIANCE = 3;

export function verdictOn({ won, expected, variance }: Luck): string {
  if (variance < LEAST_VARIANCE) return 'Too few to judge.';
  const deviations = Math.abs(won - expected) / Math.sqrt(variance);
  const word = won > expected ? 'lucky' : 'unlucky';
  if (deviations < 1) return 'Much as the odds said.';
  return deviations < 2 ? `A little ${word}, as fair dice often are.` : `Remarkably ${word}.`;
}
