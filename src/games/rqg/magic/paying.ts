import { sum } from '#dice/dice.ts';
import type { Present } from '../core/chance.ts';
import { changePoints, type PointEvent, type Pool, pointsOf } from '../core/points.ts';

/** A store is emptied first, and the caster makes up the rest. */
const drawnOn = (store?: string): Pool[] => (store ? [{ store }, 'magic'] : ['magic']);

export const magicAtHand = (present: Present, store?: string): number =>
  sum(drawnOn(store).map((pool) => pointsOf(present, pool)));

/** A cost that the gamemaster waves through takes what there is. */
export function payMagic(present: Present, points: number, store?: string): PointEvent[] {
  let owed = points;
  return drawnOn(store).flatMap((pool) => {
    const paid = Math.min(owed, pointsOf(present, pool));
    owed -= paid;
    return changePoints(present, pool, -paid);
  });
}
