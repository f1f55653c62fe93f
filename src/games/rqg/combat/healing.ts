import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import { evolved } from '#engine/world.ts';
import { changePoints, pointsOf, restorePoints } from '../core/points.ts';
import type { BodilyEvent, CombatWorld } from './define.ts';
import { errand } from './define.ts';
import type { Wound } from './state.ts';
import type { Site } from './wounds.ts';
import { type Bodily, conditionsOf, isDead, reaches, siteOf, sitesOf, woundsIn } from './wounds.ts';

/** Some points of healing, spent on wounds in the order given, and never more than each wound. */
function spent(wounds: readonly Wound[], points: number): BodilyEvent[] {
  let left = points;
  return wounds.flatMap(({ id, location, points: from }): BodilyEvent[] => {
    const by = Math.min(left, from);
    left -= by;
    return by > 0 ? [{ type: 'combat.healed', id, location, from, by }] : [];
  });
}

export const heal = (present: Bodily, wounds: readonly Wound[], points: number): BodilyEvent[] =>
  isDead(present) ? [] : spent(wounds, points);

export const healLocation = (present: Bodily, location: string, points: number): BodilyEvent[] =>
  heal(present, woundsIn(present.sheet, location), points);

/** Only a vital location that is badly hurt needs it. */
export function stanch(present: Bodily, location: string): BodilyEvent[] {
  const site = siteOf(present, location);
  const needsIt = site && site.part !== 'limb' && reaches(site, 1) && !present.sheet.stanched.has(location);
  return needsIt && !isDead(present) ? [{ type: 'combat.stanched', location }] : [];
}

export function mend(present: Bodily, location: string): BodilyEvent[] {
  return present.sheet.maimed.has(location) && !isDead(present) ? [{ type: 'combat.mended', location }] : [];
}

/** Clears wounds, general damage and maiming. */
export const healBody = (present: Bodily): BodilyEvent[] => (isDead(present) ? [] : restoreBody(present));

/** The same, even for the dead. */
export function restoreBody(present: Bodily): BodilyEvent[] {
  const { wounds, maimed } = present.sheet;
  return [
    ...restorePoints(present, 'hit'),
    ...spent([...wounds.values()], Number.POSITIVE_INFINITY),
    ...[...maimed].map((location) => ({ type: 'combat.mended', location }) as const),
  ];
}

/** Some healing, and then how it leaves the character. */
export function withOutcome(world: CombatWorld, healing: readonly BodilyEvent[]): BodilyEvent[] {
  const after = { ...world, sheet: evolved(world, world.sheet, healing) };
  const ended = conditionsOf(world).filter((condition) => !conditionsOf(after).includes(condition));
  return healing.length > 0 ? [...healing, { type: 'combat.rallied', total: pointsOf(after, 'hit'), ended }] : [];
}

/** Where healing is needed most: what bleeds, then the deepest hurt for its size. */
export function hurtSites(present: Bodily): Site[] {
  const depth = ({ harm, full = harm, isBleeding }: Site): number => harm / full + (isBleeding ? 100 : 0);
  return sitesOf(present)
    .filter(({ name, harm }) => harm > 0 || present.sheet.maimed.has(name))
    .sort((a, b) => depth(b) - depth(a));
}

export const worstSite = (present: Bodily): Site | undefined => hurtSites(present)[0];

/** The wounds that can still have First Aid, the worst location's first. */
export const unaided = (present: Bodily): Wound[] =>
  (isDead(present) ? [] : hurtSites(present)).flatMap(({ wounds }) => wounds.filter(({ isAided }) => !isAided));

/** With no wound it is the first that can have it, in the location if one is named. Points below 0 are a fumble's. */
export const takingFirstAid = errand({
  id: 'combat.taking-first-aid',
  input: v.object({ wound: v.optional(v.string()), location: v.optional(v.string()), points: integer }),
  decide(opening) {
    const { wound: id, location, points } = opening.input;
    if (points < 0) return changePoints(opening, 'hit', points);
    const wound = unaided(opening).find((each) => (id ? each.id === id : !location || each.location === location));
    if (!wound) return [];
    const aided = { type: 'combat.aided', id: wound.id, location: wound.location } as const;
    return withOutcome(opening, [aided, ...heal(opening, [wound], points), ...stanch(opening, wound.location)]);
  },
});
