import type { Message } from '#engine/message.ts';
import { say } from '#engine/message.ts';
import type { HeroEvent } from './define.ts';
import type { OwnEvent } from './events.ts';
import { HERO, REASONS } from './phrases.ts';
import { HERO_RUNES, nameMastery, oppositeRune } from './runes.ts';
import type { Hero, Rating } from './state.ts';

export const BASELINE: Rating = { rating: 10, reason: REASONS.mortal };
const WHOLE = 100;

const higher = (best: Rating, other: Rating | undefined): Rating =>
  other && other.rating > best.rating ? other : best;

/** A hero's own mastery, without what a pact shares. */
export function ownMastery({ masteries }: Hero, rune: string): Rating {
  const { floor = BASELINE, grant } = masteries.get(rune) ?? {};
  return higher(floor, grant);
}

function sharedMasteries({ pacts }: Hero): (Rating & { rune: string })[] {
  return [...pacts.values()].flatMap(
    ({ partner, share }) => share?.masteries.map((each) => ({ ...each, reason: HERO.pact('soul', partner) })) ?? [],
  );
}

/** The opposite that this Rune shares 100% with, unless Chaos has twisted either. */
function rivalOf(hero: Hero, rune: string): string | undefined {
  const opposite = oppositeRune(rune);
  return opposite && [rune, opposite].every((each) => !hero.masteries.get(each)?.twisted) ? opposite : undefined;
}

/** The better of a hero's own mastery and what is shared, of which no more than `room` counts. Severed stays so. */
function withShares(hero: Hero, rune: string, room: number): Rating {
  const own = ownMastery(hero, rune);
  const offered = own.rating === 0 ? [] : sharedMasteries(hero).filter((shared) => shared.rune === rune);
  return offered
    .map(({ rating, reason }) =>
      rating > room
        ? { rating: room, reason: `${say(reason)}: ${room}% of their ${rating}% fits` }
        : { rating, reason },
    )
    .reduce(higher, own);
}

/** A share is only lent, so no opposite Rune gives way to it. Where both of a pair are shared, the higher comes first. */
export function masteryOf(hero: Hero, rune: string): Rating {
  const opposite = rivalOf(hero, rune);
  if (!opposite) return withShares(hero, rune, mostMastery(hero.divine));
  const beside = (each: string, other: string): Rating =>
    withShares(hero, each, WHOLE - ownMastery(hero, other).rating);
  const [own, other] = [beside(rune, opposite), beside(opposite, rune)];
  const isFirst = own.rating > other.rating || (own.rating === other.rating && rune < opposite);
  return isFirst ? own : withShares(hero, rune, WHOLE - other.rating);
}

/** The Runes whose mastery has a story, highest first. */
export function notableRunes(hero: Hero): string[] {
  const runes = new Set([...hero.masteries.keys(), ...sharedMasteries(hero).map(({ rune }) => rune)]);
  return [...runes].sort((a, b) => masteryOf(hero, b).rating - masteryOf(hero, a).rating);
}

/** Every Rune, the notable ones first. */
export function runesOf(hero: Hero): string[] {
  return [...new Set([...notableRunes(hero), ...HERO_RUNES])];
}

/** Only a god's Rune can be an Aspect. */
export function mostMastery(divine: boolean): number {
  return divine ? 999 : WHOLE;
}

/** What the opposite Rune must give up for this one to stand at `to`, unless Chaos has twisted either. */
export function makeRoom(hero: Hero, rune: string, to: number): OwnEvent[] {
  const opposite = rivalOf(hero, rune);
  if (!opposite) return [];
  const [from, room] = [ownMastery(hero, opposite).rating, Math.max(0, WHOLE - to)];
  const reason = REASONS.gaveWay(rune);
  return from > room ? [{ type: 'hero.mastery-set', rune: opposite, from, to: room, reason }] : [];
}

/** Says beforehand which Runes some events would make give way. */
export function warnOfRoom(events: readonly HeroEvent[]): string[] {
  return events.flatMap((event) =>
    event.type === 'hero.mastery-set'
      ? `Opposite Runes share 100%, so ${nameMastery(event.rune)} will fall from ${event.from}% to ${event.to}%.`
      : [],
  );
}

/** Where a gain or loss leaves a mastery: between Severed and the most that this hero can have. */
export function masteryAfter(hero: Hero, rune: string, by: number): number {
  const from = ownMastery(hero, rune).rating;
  return Math.max(0, Math.min(from + by, Math.max(from, mostMastery(hero.divine))));
}

export function changeMastery(hero: Hero, rune: string, wanted: number, reason: Message): OwnEvent[] {
  const [from, to] = [ownMastery(hero, rune).rating, masteryAfter(hero, rune, wanted)];
  if (to === from) return [];
  return [{ type: 'hero.mastery-changed', rune, from, by: to - from, reason }, ...makeRoom(hero, rune, to)];
}

export function setMastery(hero: Hero, rune: string, to: number, reason: Message): OwnEvent[] {
  const from = ownMastery(hero, rune).rating;
  return [{ type: 'hero.mastery-set', rune, from, to, reason }, ...makeRoom(hero, rune, to)];
}
