import { RANKS } from '../rqg/particulars.ts';
import type { Magnitude } from './attempt.ts';
import { ownFormulas } from './body.ts';
import type { Pact, Share } from './events.ts';
import { ownMastery } from './mastery.ts';
import type { HeroSheet } from './state.ts';

/** `breaking` is the text's. `percent`, the part of each WILL that is lent, is only our default. */
export const SOUL_PACTS: Record<Share['extent'], { label: string; breaking: Magnitude; percent: number }> = {
  limited: { label: 'Limited', breaking: 'major', percent: 25 },
  greater: { label: 'Greater', breaking: 'huge', percent: 50 },
  whole: { label: 'Whole', breaking: 'incredible', percent: 100 },
};

export function lentWill(will: number, percent: number): number {
  return Math.round((will * percent) / 100);
}

/** What one party puts into a Soul Pact. */
export function shareOf(sheet: HeroSheet, extent: Share['extent'], percent: number, runes: readonly string[]): Share {
  const { will } = sheet.hero;
  const masteries = runes.map((rune) => ({ rune, rating: ownMastery(sheet.hero, rune).rating }));
  return { extent, will, lends: lentWill(will, percent), masteries, formulas: ownFormulas(sheet) };
}

/** Those who hold a Power Pact with this hero. Initiation into a cult is one. */
export function patronsOf({ cults, hero }: HeroSheet): string[] {
  return [
    ...[...cults.values()].flatMap(({ name, rank }) => (RANKS.indexOf(rank) >= RANKS.indexOf('initiate') ? name : [])),
    ...[...hero.pacts.values()].flatMap(({ kind, partner }) => (kind === 'power' ? partner : [])),
  ];
}

export interface Partner {
  readonly name: string;
  readonly chaotic: boolean;
  /** A friend of the hero's patrons. */
  readonly associated: boolean;
}

/** The patrons who would resent a new pact. They mind a Word Pact only if it is with Chaos. */
export function jealousOf(sheet: HeroSheet, kind: Pact['kind'], { name, chaotic, associated }: Partner): string[] {
  const resented = !associated && (chaotic || kind !== 'word');
  return resented ? patronsOf(sheet).filter((patron) => patron !== name) : [];
}
