import type { Numbers } from '#engine/cells.ts';
import { PAIRS } from '../core/runes.ts';
import { withOpposites } from './plan.ts';

// What is more likely miskeyed than on the paper. Whatever the sheet `had` already is not asked about again.

/** The pad moves on after two digits, so 110 keyed without 100+ is an 11, and a 0 in the next box. */
export function doubtRatings(keyed: Numbers, had: Numbers, baseOf = (_name: string): number => 0): string | undefined {
  const doubts = [...keyed].flatMap(([name, rating]) => {
    if (rating === had.get(name)) return [];
    if (rating < baseOf(name)) return `${name} ${rating}% is below its base of ${baseOf(name)}%.`;
    return rating < 10 ? `${name} is only ${rating}%.` : [];
  });
  return doubts.length > 0 ? `${doubts.join(' ')} For three digits, tap 100+ first.` : undefined;
}

export function doubtRunes(keyed: Numbers, had: Numbers): string | undefined {
  const [saved, alone] = [withOpposites(keyed), new Map(keyed)];
  const doubts = PAIRS.flatMap(([left, right]) => {
    const [first, second] = [keyed.get(left), keyed.get(right)];
    if (first === undefined || second === undefined) return [];
    // The two of a pair check each other.
    alone.delete(left);
    alone.delete(right);
    if (first + second === 100 || (first === had.get(left) && second === had.get(right))) return [];
    const lowered = saved.get(right) === second ? '' : ` ${right} would be ${saved.get(right)}%.`;
    return `${left} ${first}% and ${right} ${second}% make ${first + second}, not 100.${lowered}`;
  });
  return [...doubts, doubtRatings(alone, had)].filter(Boolean).join(' ') || undefined;
}
