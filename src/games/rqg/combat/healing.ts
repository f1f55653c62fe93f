import { restorePoints } from '../core/points.ts';
import type { BodilyEvent } from './define.ts';
import type { Wound } from './state.ts';
import { type Bodily, isDead, reaches, siteOf, woundsIn } from './wounds.ts';

/** Some points of healing, spent on wounds in the order given, and never more than each wound. */
export function heal(present: Bodily, wounds: readonly Wound[], points: number): BodilyEvent[] {
  let left = isDead(present) ? 0 : points;
  return wounds.flatMap(({ id, location, points: from }): BodilyEvent[] => {
    const by = Math.min(left, from);
    left -= by;
    return by > 0 ? [{ type: 'combat.healed', id, location, from, by }] : [];
  });
}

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
export function healBody(present: Bodily): BodilyEvent[] {
  const { sheet } = present;
  return isDead(present)
    ? []
    : [
        ...restorePoints(present, 'hit'),
        ...heal(present, [...sheet.wounds.values()], Number.POSITIVE_INFINITY),
        ...[...sheet.maimed].flatMap((location) => mend(present, location)),
      ];
}
