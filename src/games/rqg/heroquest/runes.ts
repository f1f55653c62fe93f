import { nameKey } from '#engine/words.ts';
import { known } from '../core/names.ts';
import { CHAOS, RUNES } from '../core/runes.ts';

export const HERO_RUNES: readonly string[] = [
  ...RUNES,
  ...[CHAOS, 'Light', 'Luck', 'Fate', 'Magic', 'Mastery', 'Undeath'],
].toSorted();

/** Unlike the affinities of the sheet, Man and Beast are no pair here. */
const PAIRS = [
  ['Darkness', 'Light'],
  ['Death', 'Fertility'],
  ['Disorder', 'Harmony'],
  ['Fate', 'Luck'],
  ['Illusion', 'Truth'],
  ['Movement', 'Stasis'],
];

const opposedIn = (pairs: readonly string[][], rune: string): string[] =>
  pairs.filter((pair) => pair.includes(rune)).flatMap((pair) => pair.filter((other) => other !== rune));

export function oppositeRune(rune: string): string | undefined {
  return opposedIn(PAIRS, rune)[0];
}

/** The Runes that a race Tied to this one is born far from. */
export function racialOpposites(rune: string): string[] {
  return opposedIn([...PAIRS, ['Darkness', 'Fire']], rune);
}

/** The Rune that a typed name means. One that we do not know stays as it was typed. */
export function runeNamed(typed: string): string {
  return HERO_RUNES.find((rune) => nameKey(rune) === nameKey(typed)) ?? known('rune', typed) ?? typed;
}

export const nameMastery = (rune: string): string => (rune === 'Mastery' ? 'The Mastery Rune' : `${rune} mastery`);

export interface Tier {
  readonly name: string;
  readonly from: number;
  /** The printed range of its multiplier. */
  readonly multipliers: readonly string[];
}

const span = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, index) => String(from + index));

const SEVERED: Tier = { name: 'Severed', from: 0, multipliers: ['0'] };

const TIERS: readonly Tier[] = [
  { name: 'Faint', from: 1, multipliers: ['1/4'] },
  { name: 'Minor', from: 20, multipliers: ['1/2'] },
  { name: 'Major', from: 40, multipliers: ['1'] },
  { name: 'Tied', from: 60, multipliers: span(2, 5) },
  { name: 'Allied', from: 80, multipliers: span(6, 9) },
  { name: 'Embodied', from: 100, multipliers: span(10, 20) },
  { name: 'Aspect', from: 101, multipliers: span(10, 20) },
];

export function tierOf(mastery: number): Tier {
  return TIERS.findLast(({ from }) => mastery >= from) ?? SEVERED;
}

/** The multiplier for invoking a Rune. Tied and Allied climb a step for every 5 points. */
export function associationOf(mastery: number): string {
  const { from, multipliers } = tierOf(mastery);
  const step = mastery >= 60 && mastery < 100 ? Math.floor((mastery - from) / 5) : 0;
  return multipliers[step] as string;
}
