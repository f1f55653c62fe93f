import { cellKey, type Numbers } from '#engine/cells.ts';
import type { Preview } from '#engine/prompt.ts';
import { PAIRS } from '../core/runes.ts';
import { withOpposites } from './plan.ts';

// What is more likely miskeyed than on the paper. Whatever the sheet `had` already is not asked about again.

type Doubt = NonNullable<Preview['doubt']>;

/** Several are told together, at the cell of the first. */
const together = (doubts: readonly Doubt[], ...advice: string[]): Doubt | undefined =>
  doubts[0] && { text: [...doubts.map(({ text }) => text), ...advice].join(' '), cell: doubts[0].cell };

/** The pad moves on after two digits, so 110 keyed without 100+ is an 11, and a 0 in the next box. */
export function doubtRatings(keyed: Numbers, had: Numbers, baseOf = (_name: string): number => 0): Doubt | undefined {
  const doubts = [...keyed].flatMap(([name, rating]) => {
    if (rating === had.get(name)) return [];
    const cell = cellKey(name);
    if (rating < baseOf(name)) return { text: `${name} ${rating}% is below its base of ${baseOf(name)}%.`, cell };
    return rating < 10 ? { text: `${name} is only ${rating}%.`, cell } : [];
  });
  return together(doubts, 'For three digits, tap 100+ first.');
}

export function doubtRunes(keyed: Numbers, had: Numbers): Doubt | undefined {
  const [saved, alone] = [withOpposites(keyed), new Map(keyed)];
  const doubts = PAIRS.flatMap(([left, right]) => {
    const [first, second] = [keyed.get(left), keyed.get(right)];
    if (first === undefined || second === undefined) return [];
    // The two of a pair check each other.
    alone.delete(left);
    alone.delete(right);
    if (first + second === 100 || (first === had.get(left) && second === had.get(right))) return [];
    const lowered = saved.get(right) === second ? '' : ` ${right} would be ${saved.get(right)}%.`;
    const text = `${left} ${first}% and ${right} ${second}% make ${first + second}, not 100.${lowered}`;
    return { text, cell: cellKey(right) };
  });
  return together(doubts.concat(doubtRatings(alone, had) ?? []));
}
