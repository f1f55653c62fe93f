import { sum } from '#dice/dice.ts';
import { parseNotation } from '#dice/notation.ts';

/** The least, mean and most that some dice give, if they can be rolled. */
export function spreadOf(dice: string): { least: number; mean: number; most: number } | undefined {
  const read = parseNotation(dice);
  if ('error' in read) return undefined;
  const least = read.added.length - sum(read.subtracted) + read.plus;
  const most = sum(read.added) - read.subtracted.length + read.plus;
  return { least, mean: (least + most) / 2, most };
}

/** A half rounds up, so 3D6 is 11. */
export function averageOf(dice: string): number | undefined {
  const spread = spreadOf(dice);
  return spread && Math.max(1, Math.ceil(spread.mean));
}
