import { highestFirst, namesOf, ratingOf } from '../core/abilities.ts';
import { CHAOS } from '../core/runes.ts';
import type { Affinity } from '../core/state.ts';
import type { ChaosEvent } from './events.ts';
import type { ChaosSheet } from './state.ts';

/** The Chaos ratings at which one more Rune and one more Passion are corrupted. */
export const CORRUPTION_STEPS: readonly number[] = [6, 31, 61, 91];

export function chaosOf(sheet: ChaosSheet): number {
  return ratingOf(sheet, CHAOS);
}

export interface Corruption {
  /** Highest first. While there is a tie, the one entered first stands in. */
  readonly corrupted: readonly string[];
  /** The abilities that the player must pick among, if any. */
  readonly tied: readonly string[];
}

export function corruptionOf(sheet: ChaosSheet, kind: Affinity['kind']): Corruption {
  const places = CORRUPTION_STEPS.filter((step) => chaosOf(sheet) >= step).length;
  const compare = (a: string, b: string): number =>
    ratingOf(sheet, b) - ratingOf(sheet, a) ||
    Number(sheet.picked.has(b)) - Number(sheet.picked.has(a)) ||
    Number(sheet.wasCorrupted.has(b)) - Number(sheet.wasCorrupted.has(a));
  const names = namesOf(sheet, kind);
  const ranked = names.toSorted(compare);
  const [lastIn, firstOut] = [ranked[places - 1], ranked[places]];
  const isTied = lastIn !== undefined && firstOut !== undefined && compare(lastIn, firstOut) === 0;
  return {
    corrupted: highestFirst(
      sheet,
      names.filter((name) => ranked.indexOf(name) < places),
    ),
    tied: isTied ? ranked.filter((name) => compare(name, lastIn) === 0) : [],
  };
}

export function allCorrupted(sheet: ChaosSheet): string[] {
  return [...corruptionOf(sheet, 'rune').corrupted, ...corruptionOf(sheet, 'passion').corrupted];
}

/** The next tie that the player has to break. */
export function nextTie(sheet: ChaosSheet): readonly string[] {
  const runes = corruptionOf(sheet, 'rune').tied;
  return runes.length > 0 ? runes : corruptionOf(sheet, 'passion').tied;
}

/** Writes down how the corrupted set has changed, so that later ties know what was corrupted already. */
export function updateCorruption(sheet: ChaosSheet): ChaosEvent[] {
  const now = allCorrupted(sheet);
  const corrupted = now.filter((name) => !sheet.wasCorrupted.has(name));
  const freed = [...sheet.wasCorrupted].filter((name) => !now.includes(name));
  return corrupted.length + freed.length + sheet.picked.size > 0
    ? [{ type: 'chaos.corruption-settled', corrupted, freed }]
    : [];
}

export function isSheltered({ shelter }: ChaosSheet, day: number): boolean {
  return shelter !== undefined && shelter.from <= day && day <= shelter.to;
}

/** The rolls of an ability that raise a manifestation if they succeed. It hangs from the sheet's rating. */
export function chaosWindow(sheet: ChaosSheet, day: number, ability: string): { from: number; to: number } | undefined {
  if (isSheltered(sheet, day) || !allCorrupted(sheet).includes(ability)) return undefined;
  const rating = ratingOf(sheet, ability);
  return { from: rating - chaosOf(sheet), to: rating };
}
