import type { OwnEvent } from './events.ts';
import { evolveHero } from './fold.ts';
import { makeRoom, ownMastery } from './mastery.ts';
import { REASONS } from './phrases.ts';
import { racialOpposites } from './runes.ts';
import type { HeroSheet, Rating } from './state.ts';

export interface Grant extends Rating {
  readonly rune: string;
  /** It stands in for the mortal baseline, and takes nothing from any other grant. */
  readonly baseline?: boolean;
  readonly twisted?: boolean;
}

export const TIED = 60;
export const ALLIED = 80;

export const RACES: ReadonlyMap<string, readonly string[]> = new Map([
  ['Human', ['Man']],
  ['Troll', ['Man', 'Darkness']],
  ['Elf', ['Man', 'Plant']],
  ['Dwarf', ['Man', 'Stasis']],
  ['Wind Child', ['Man', 'Air']],
  ['Agimori', ['Man', 'Fire']],
  ['Broo', ['Beast', 'Chaos']],
]);

export function raceGrants(race: string, tied: readonly string[]): Grant[] {
  const distant = tied.flatMap(racialOpposites).filter((rune) => !tied.includes(rune));
  return [
    ...tied.map((rune) => ({ rune, rating: TIED, reason: REASONS.birth(race) })),
    ...distant.map((rune) => ({ rune, rating: 5, reason: REASONS.foreign(race), baseline: true })),
  ];
}

export const ASPECTS = ['embodied', 'major', 'minor'] as const;

/** What each rank gives in its god's Runes. A Rune that the god embodies is at least a major one. */
export const CULT_GRANTS = [
  { id: 'initiate', label: 'Initiate', minor: 0, major: 15, embodied: 15 },
  { id: 'priest', label: 'Priest or acolyte', minor: 0, major: 20, embodied: 20 },
  { id: 'lord', label: 'Rune Lord or High Priest', minor: 20, major: 30, embodied: 30 },
  { id: 'lord-priest', label: 'Rune Lord-High Priest', minor: 30, major: 40, embodied: 50 },
  { id: 'hero', label: 'Hero', minor: 0, major: 50, embodied: TIED },
  { id: 'major-hero', label: 'Major Hero', minor: 0, major: TIED, embodied: ALLIED },
] as const;

export function cultGrants(
  god: string,
  rank: string,
  runesIn: (aspect: (typeof ASPECTS)[number]) => readonly string[],
): Grant[] {
  const row = CULT_GRANTS.find(({ id }) => id === rank) ?? CULT_GRANTS[0];
  return ASPECTS.flatMap((aspect) =>
    runesIn(aspect).map((rune) => ({ rune, rating: row[aspect], reason: REASONS.rank(row.id, god) })),
  );
}

export function shamanGrants(greatSpirit: string, itsRunes: readonly string[]): Grant[] {
  const reason = REASONS.allied(greatSpirit);
  return [
    { rune: 'Spirit', rating: 50, reason: REASONS.shaman },
    ...itsRunes.map((rune) => ({ rune, rating: 30, reason })),
  ];
}

const SPELL_PER_POINT = 10;

export function sorceryGrant(spell: string, rune: string, skill: number): Grant {
  return { rune, rating: Math.min(30, Math.floor(skill / SPELL_PER_POINT)), reason: REASONS.sorcery(spell, skill) };
}

export function sorceryLimit(mastery: number): number {
  return SPELL_PER_POINT * mastery;
}

function eventsOf({ hero }: HeroSheet, { rune, rating, reason, baseline, twisted }: Grant): OwnEvent[] {
  if (baseline) return hero.masteries.get(rune)?.floor ? [] : [{ type: 'hero.baseline-lowered', rune, rating, reason }];
  const now = ownMastery(hero, rune).rating;
  // A grant under the baseline is kept, since a race may yet lower that.
  if (now === 0 || rating <= (hero.masteries.has(rune) ? now : 0)) return [];
  const granted: OwnEvent = { type: 'hero.mastery-granted', rune, rating, reason };
  return twisted
    ? [granted, { type: 'hero.rune-twisted', rune, on: true }]
    : [granted, ...makeRoom(hero, rune, rating)];
}

/** Each grant counts only where it is the highest. None restores a Severed Rune. */
export function grant(sheet: HeroSheet, grants: readonly Grant[]): OwnEvent[] {
  const events: OwnEvent[] = [];
  for (const each of grants) events.push(...eventsOf(events.reduce(evolveHero, sheet), each));
  return events;
}
