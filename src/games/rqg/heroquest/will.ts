import { sum } from '#dice/dice.ts';
import { type Term, type Working, work } from '#dice/working.ts';
import { namesOf, ratingOf } from '../core/abilities.ts';
import { RANKS, type Rank } from '../core/particulars.ts';
import type { Hero, HeroSheet, Stakes } from './state.ts';

/** Only the highest bonus counts. `least` binds player characters alone. */
export const RANK_BONUSES: Record<Rank, { readonly label: string; readonly bonus: number; readonly least: number }> = {
  none: { label: 'No rank', bonus: 0, least: 0 },
  lay: { label: 'Lay member or student', bonus: 1, least: 0 },
  initiate: { label: 'Initiate or apprentice', bonus: 2, least: 13 },
  priest: { label: 'Rune Priest or shaman', bonus: 3, least: 15 },
  lord: { label: 'Rune Lord or sorcerer', bonus: 6, least: 20 },
  'lord-priest': { label: 'Rune Lord-High Priest or adept', bonus: 8, least: 20 },
  hero: { label: 'Hero', bonus: 10, least: 20 },
};

export function highestRank({ cults, hero }: HeroSheet): Rank {
  const held = [hero.rank, ...[...cults.values()].map(({ rank }) => rank)];
  return RANKS.findLast((rank) => held.includes(rank)) ?? 'none';
}

export function investedPow({ cults }: HeroSheet): number {
  return sum([...cults.values()].map(({ runePoints }) => runePoints));
}

export interface Standing {
  readonly player: boolean;
  readonly rank: Rank;
  readonly masteredSkills: number;
  readonly investedPow: number;
}

export function masteredSkills(sheet: HeroSheet): string[] {
  return namesOf(sheet, 'skill').filter((skill) => ratingOf(sheet, skill) >= 90);
}

/** What is added to the 3D6. */
export function willBonuses({ player, rank, masteredSkills, investedPow }: Standing): Term[] {
  return [
    { label: 'Player character', value: player ? 3 : 0 },
    { label: RANK_BONUSES[rank].label, value: RANK_BONUSES[rank].bonus },
    { label: 'Mastered skills past the fifth', value: Math.max(0, masteredSkills - 5) },
    { label: 'Invested POW', value: Math.floor(investedPow / 5) },
  ].filter(({ value }) => value > 0);
}

export function leastWill({ player, rank }: Standing): number {
  return player ? RANK_BONUSES[rank].least : 0;
}

/** What WILL gains when a god's acknowledgement replaces the bonus of the old rank. */
export function heroGain(hero: Hero): number {
  return RANK_BONUSES.hero.bonus - RANK_BONUSES[hero.rank].bonus;
}

export const MOST_INTEREST = 10;

export function stakesTerms({ interest, people }: Stakes): Term[] {
  return [
    { label: 'Personal interest', value: interest },
    { label: `${people} lives at stake`, value: Math.floor(Math.log2(Math.max(1, people))) },
  ].filter(({ value }) => value > 0);
}

export function willTerms({ will, quest }: Hero): Term[] {
  return [{ label: 'WILL', value: will }, ...(quest ? stakesTerms(quest) : [])];
}

/** WILL with what the quest adds to it. */
export function willOf(hero: Hero): number {
  return sum(willTerms(hero).map(({ value }) => value));
}

export const COURAGE: ReadonlyMap<string, string> = new Map([
  ['10', 'Get on with a dull job'],
  ['9', 'Stay awake when worn out'],
  ['8', 'Chance a bad wound, with healing near'],
  ['7', 'Chance death, with hope of resurrection'],
  ['6', 'Call for Divine Intervention'],
  ['5', 'Chance a death with no return'],
  ['4', 'Chance the loss of your soul'],
  ['3', 'Walk into sure death'],
  ['2', 'Keep moving on broken bones'],
  ['1', 'Keep silent under torture'],
  ['1/2', 'Walk into the sure loss of your soul'],
]);

export const ARGUMENT_STAGES = ['trifling', 'minor', 'major', 'extreme', 'final'] as const;

/** The chance that an argument goes no further. */
export function calmWorking(will: number, otherWill: number, modifier: number): Working {
  const wills = { label: `WILL ${will} and ${otherWill}, doubled`, value: -2 * (will + otherWill) };
  return work([{ label: 'Calm', value: 100 }, wills], [], [{ label: 'Harmony or Disorder', value: modifier }]);
}
