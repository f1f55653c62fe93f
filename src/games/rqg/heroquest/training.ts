import { ratingOf } from '../core/abilities.ts';
import { masteryOf } from './mastery.ts';
import type { HeroSheet } from './state.ts';

/** A special chance is a fifth of the rating. */
export const PER_SPECIAL = 5;

/** The rating at which a skill's special chance equals the mastery of its Rune. */
export function trainingCap({ hero }: HeroSheet, rune: string): number {
  return PER_SPECIAL * masteryOf(hero, rune).rating;
}

/** How much of what is on offer the Rune lets a skill take in. */
export function learnable(sheet: HeroSheet, skill: string, rune: string, offered: number): number {
  return Math.max(0, Math.min(offered, trainingCap(sheet, rune) - ratingOf(sheet, skill)));
}
