import { sum } from '#dice/dice.ts';
import { type Term, type Working, work } from '#dice/working.ts';
import { changesTo, characteristicsOf, type Present } from '../core/chance.ts';
import type { Characteristics } from '../core/characteristics.ts';
import { isMissile, type Use } from '../core/weapons.ts';

export const RANKS_IN_A_ROUND = 12;
export const READYING = 5;
export const METRES_A_RANK = 3;

const DEX_TOPS = [5, 8, 12, 15, 18];
const SIZ_TOPS = [6, 14, 21];
/** What stands in for a characteristic that the sheet does not have yet. */
const ORDINARY = 10;

export function dexOf(present: Present): number {
  return characteristicsOf(present).DEX ?? ORDINARY;
}

const rankBy = (tops: readonly number[], value: number): number => tops.filter((top) => value <= top).length;

export function ranksBy({ DEX = ORDINARY, SIZ = ORDINARY }: Characteristics): Record<'DEX' | 'SIZ', number> {
  return { DEX: rankBy(DEX_TOPS, DEX), SIZ: rankBy(SIZ_TOPS, SIZ) };
}

export const dexRank = (present: Present): Term => ({ label: 'DEX', value: ranksBy(characteristicsOf(present)).DEX });
export const sizRank = (present: Present): Term => ({ label: 'SIZ', value: ranksBy(characteristicsOf(present)).SIZ });

/** What a wielder adds to a melee weapon's own rank. Stat blocks call it the base strike rank. */
export const meleeRank = (characteristics: Characteristics): number => sum(Object.values(ranksBy(characteristics)));

export type Act =
  | { readonly kind: 'attack'; readonly use: Use }
  | { readonly kind: 'spirit magic'; readonly points: number }
  | { readonly kind: 'Rune magic' | 'something else' };

function termsOf(present: Present, act: Act): Term[] {
  if (act.kind === 'Rune magic') return [{ label: act.kind, value: 1 }];
  if (act.kind === 'spirit magic')
    return [dexRank(present), { label: 'Magic points after the first', value: act.points - 1 }];
  if (act.kind !== 'attack' || isMissile(act.use)) return [dexRank(present)];
  const own = { label: act.use.weapon, value: act.use.rank ?? 0 };
  return act.use.isWholeRank ? [own] : [dexRank(present), sizRank(present), own];
}

/** When an act comes, which is never before 1. Past 12, it is in the next round. */
export function rankOf(present: Present, act: Act, delays: readonly Term[] = []): Working {
  const magic = changesTo(present, 'strike rank').map(({ label, add = 0 }) => ({ label, value: add }));
  const working = work(termsOf(present, act), [], [...delays, ...magic]);
  return { ...working, result: Math.max(1, working.result) };
}

/** Its rank, and for a missile that repeats those of the further shots that fit in the round. */
export function ranksOf(present: Present, act: Act, delays: readonly Term[] = []): number[] {
  const ranks = [rankOf(present, act, delays).result];
  const between = READYING + dexRank(present).value;
  if (act.kind === 'attack' && act.use.repeats)
    for (let next = (ranks[0] as number) + between; next <= RANKS_IN_A_ROUND; next += between) ranks.push(next);
  return ranks;
}
