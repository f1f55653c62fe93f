import { withEntry } from '#engine/collections.ts';
import type { SheetChange } from '#engine/triggers.ts';
import { nameKey } from '#engine/words.ts';
import { nameOnSheet, ratingOf } from '../core/abilities.ts';
import { RANKS } from '../core/particulars.ts';
import type { LentSkill } from '../core/state.ts';
import type { Magnitude } from './attempt.ts';
import { noted, ownFormulas } from './body.ts';
import type { OwnEvent, Pact, Share } from './events.ts';
import { masteryOf, notableRunes, ownMastery } from './mastery.ts';
import { HERO, MARKS } from './phrases.ts';
import type { Hero, HeroSheet, Present } from './state.ts';
import { isHeroquester } from './state.ts';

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
export function shareOf(
  sheet: HeroSheet,
  extent: Share['extent'],
  percent: number,
  { runes, skills }: Record<'runes' | 'skills', readonly string[]>,
): Share {
  const { will } = sheet.hero;
  const masteries = runes.map((rune) => ({ rune, rating: ownMastery(sheet.hero, rune).rating }));
  return {
    extent,
    will,
    lends: lentWill(will, percent),
    masteries,
    formulas: ownFormulas(sheet),
    skills: skills.map((name) => ({ name, rating: ratingOf(sheet, name) })),
  };
}

/** The best of each skill that Soul Pacts share. */
export function lentSkillsOf({ pacts }: Hero): Map<string, LentSkill> {
  const lent = [...pacts.values()].flatMap(
    ({ partner, share }) => share?.skills?.map((skill) => ({ ...skill, lender: partner })) ?? [],
  );
  return new Map(lent.sort((a, b) => a.rating - b.rating).map((skill) => [nameKey(skill.name), skill]));
}

/** The sealing of a pact, with each rating that its share raises. */
export function pactMade(sheet: HeroSheet, pact: Pact): OwnEvent {
  const joined = { ...sheet.hero, pacts: withEntry(sheet.hero.pacts, pact.id, pact) };
  const skills = (pact.share?.skills ?? []).map(({ name, rating: to }) => ({
    name,
    from: Math.max(ratingOf(sheet, nameOnSheet(sheet, name) ?? name), sheet.lentSkills.get(nameKey(name))?.rating ?? 0),
    to,
  }));
  const masteries = notableRunes(joined).map((rune) => ({
    name: HERO.mastery(rune),
    from: masteryOf(sheet.hero, rune).rating,
    to: masteryOf(joined, rune).rating,
  }));
  const raises = [...masteries, ...skills].filter(({ from, to }) => to > from);
  return { type: 'hero.pact-made', pact, ...(raises.length > 0 && { raises }) };
}

export function pactedCults({ cults }: HeroSheet): string[] {
  return [...cults.values()].flatMap(({ name, rank }) =>
    RANKS.indexOf(rank) >= RANKS.indexOf('initiate') ? name : [],
  );
}

/** A Power Pact cannot be broken before the wronged party has cursed, and an initiate's with a god is no exception. */
export function retribution({ sheet: after }: Present, { event, before }: SheetChange<HeroSheet>): OwnEvent[] {
  if (!isHeroquester(after) || before.cults === after.cults || event.type === 'rqg.entry-renamed') return [];
  const spurned = pactedCults(before).filter((cult) => !pactedCults(after).includes(cult));
  return spurned.map((cult) => noted(`spurned ${cult}`, 'curse', MARKS.curseFrom(MARKS.retribution, cult)));
}

/** Those who hold a Power Pact with this hero. Initiation into a cult is one. */
export function patronsOf(sheet: HeroSheet): string[] {
  return [
    ...pactedCults(sheet),
    ...[...sheet.hero.pacts.values()].flatMap(({ kind, partner }) => (kind === 'power' ? partner : [])),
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

export function leavingWarning({ sheet }: Present, cult: string): string | undefined {
  return isHeroquester(sheet) && pactedCults(sheet).includes(cult)
    ? 'Leaving this cult brings its curse. If only the name is wrong, retype it.'
    : undefined;
}
