import { sum } from '#dice/dice.ts';
import type { Numbers } from '#engine/cells.ts';
import type { Preview } from '#engine/prompt.ts';
import { counted, listed } from '#engine/words.ts';
import { ELEMENTS, oppositeOf, PAIRS } from '../core/runes.ts';

// What a new adventurer is allowed. Taking less is never refused, since a player may stop at any point.

export function diceFor(characteristic: string): { readonly count: number; readonly plus: number } {
  return ['SIZ', 'INT'].includes(characteristic) ? { count: 2, plus: 6 } : { count: 3, plus: 0 };
}

const BEST_ROLL = 18;

export function tallyCharacteristics(typed: Numbers): Preview {
  const over = [...typed].flatMap(([name, value]) => (value > BEST_ROLL ? name : []));
  return over.length > 0 ? { refused: `The dice give ${listed(over)} ${BEST_ROLL} at most.` } : {};
}

/** Some things that are left to place, each with how many. */
function leftToPlace(...things: readonly (readonly [count: number, words: string])[]): Preview {
  const left = things.flatMap(([count, words]) => (count > 0 ? words : []));
  return { gist: left.length > 0 ? `Left to place: ${listed(left)}.` : 'All are placed.' };
}

export const ELEMENT_STARTS = [60, 40, 20];
export const PAIR = { start: 50, raised: 75 } as const;
const FREE_POINTS = 50;

/** Gives each rating the best of the starts that it reaches. What it has beyond that was bought with points. */
function place(
  ratings: readonly number[],
  starts: readonly number[],
  floor: number,
): { left: number[]; spent: number } {
  const left = [...starts];
  const costs = ratings
    .toSorted((a, b) => b - a)
    .map((rating) => {
      const at = left.findIndex((start) => start <= rating);
      return rating - (at < 0 ? floor : (left.splice(at, 1)[0] as number));
    });
  return { left, spent: sum(costs) };
}

export function tallyRunes(runes: Numbers): Preview {
  const rating = (rune: string): number => runes.get(rune) ?? 0;
  const elements = place(ELEMENTS.map(rating), ELEMENT_STARTS, 0);
  const higher = PAIRS.map((pair) => Math.max(PAIR.start, ...pair.map(rating)));
  const pairs = place(higher, [PAIR.raised, PAIR.raised], PAIR.start);
  const others = [...runes.keys()].filter((rune) => !ELEMENTS.includes(rune) && !oppositeOf(rune));
  const points = FREE_POINTS - elements.spent - pairs.spent - sum(others.map(rating));
  if (points < 0) return { refused: `That is ${counted(-points, 'point')} more than the ${FREE_POINTS} to spread.` };
  const starts = [...elements.left, ...pairs.left].map((start) => [1, String(start)] as const);
  return leftToPlace(...starts, [points, counted(points, 'point')]);
}

export const GAINS = { large: 25, small: 10 } as const;
const PICKS = { large: 4, small: 5 } as const;

export function tallyGains(gains: Numbers): Preview {
  const taken = [...gains.values()].filter(Boolean);
  if (taken.some((gain) => gain > GAINS.large)) return { refused: `No skill gains more than ${GAINS.large}.` };
  const larges = taken.filter((gain) => gain > GAINS.small).length;
  const [large, small] = [PICKS.large - larges, PICKS.small - (taken.length - larges)];
  if (large < 0 || large + small < 0)
    return { refused: `Only ${PICKS.large} skills gain ${GAINS.large}, and ${PICKS.small} more gain ${GAINS.small}.` };
  // A small gain past the fifth takes the place of a large one.
  const unused = large + Math.min(0, small);
  return leftToPlace([unused, `${unused} at +${GAINS.large}`], [small, `${small} at +${GAINS.small}`]);
}

export const INITIATE = { runePoints: 3, runeSpells: 3, spiritPoints: 5 } as const;

export function tallySpells(runeSpells: number, spiritPoints: number): Preview {
  const [spells, points] = [INITIATE.runeSpells - runeSpells, INITIATE.spiritPoints - spiritPoints];
  if (spells < 0) return { refused: `An initiate starts with ${INITIATE.runeSpells} Rune spells.` };
  if (points < 0) return { refused: `An initiate starts with ${INITIATE.spiritPoints} points of spirit magic.` };
  return leftToPlace([spells, counted(spells, 'Rune spell')], [points, `${counted(points, 'point')} of spirit magic`]);
}
