import { FAVOURABLE } from '#engine/forecast.ts';
import type { WholeThread } from '#log/thread.ts';
import { stepOf } from '#play/step.ts';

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

/** Left out are rolls that were struck, that the gamemaster decided, or that could go only one way. */
export function luckOf(thread: WholeThread<unknown>): { readonly real: Luck; readonly app: Luck } {
  const [real, app] = [noRolls(), noRolls()];
  thread.entries.forEach((entry, index) => {
    const { answer, shown } = stepOf(entry) ?? {};
    if (!answer || !shown?.odds || !shown.tone || shown.odds === 1) return;
    if (thread.struck(entry) || answer.override?.outcome !== undefined) return;
    const luck = answer.real ? real : app;
    luck.rolls++;
    luck.won += Number(FAVOURABLE.includes(shown.tone));
    luck.expected += shown.odds;
    luck.variance += shown.odds * (1 - shown.odds);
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
