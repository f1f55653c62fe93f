import { sum } from '#dice/dice.ts';
import { type Working, work } from '#dice/working.ts';
import { changesTo, type Present } from '../core/chance.ts';
import { maximumOf, pointsOf } from '../core/points.ts';
import { type Location, shareOf } from './bodies.ts';
import { CONDITIONS, type Condition } from './events.ts';
import type { CombatSheet, Wound } from './state.ts';

// A body as it stands, and what follows from its wounds.

export interface Bodily extends Present {
  readonly sheet: CombatSheet;
}

export interface Site extends Location {
  /** Undefined while the sheet lacks its hit points. */
  readonly full?: number;
  readonly wounds: readonly Wound[];
  readonly harm: number;
  readonly isBleeding: boolean;
}

export function woundsIn({ wounds }: CombatSheet, location: string): Wound[] {
  return [...wounds.values()].filter((wound) => wound.location === location);
}

/** Whether a location's wounds total so many times its hit points. */
export const reaches = ({ full, harm }: Pick<Site, 'full' | 'harm'>, times: number): boolean =>
  full !== undefined && harm >= times * full;

export const isUseless = (site: Site): boolean => site.part === 'limb' && reaches(site, 1);

export function sitesOf(present: Bodily): Site[] {
  const { sheet } = present;
  const total = maximumOf(present, 'hit')?.result;
  return sheet.body.map((location) => {
    const { name, part, hitPoints, offset = 0 } = location;
    const full = hitPoints ?? (total === undefined ? undefined : Math.max(1, shareOf(total) + offset));
    const wounds = woundsIn(sheet, name);
    const harm = sum(wounds.map(({ points }) => points));
    const isBleeding = part !== 'limb' && reaches({ full, harm }, 2) && !sheet.stanched.has(name);
    return { ...location, full, wounds, harm, isBleeding };
  });
}

export function siteOf(present: Bodily, name: string): Site | undefined {
  return sitesOf(present).find((site) => site.name === name);
}

export function armourOn(present: Bodily, { armour }: Location): Working {
  const magic = changesTo(present, 'armour').map(({ label, add = 0 }) => ({ label, value: add }));
  return work([{ label: 'Worn', value: armour }, ...magic]);
}

const isFatal = (site: Site): boolean => site.part !== 'limb' && reaches(site, 3);

export const hasFatalWound = (present: Bodily): boolean => sitesOf(present).some(isFatal);

/** Worst first. Death stands alone. */
export function conditionsOf(present: Bodily): Condition[] {
  const sites = sitesOf(present);
  const any = (times: number, ...parts: readonly Location['part'][]): boolean =>
    sites.some((site) => parts.includes(site.part) && reaches(site, times));
  if (present.sheet.hasDied || sites.some(isFatal)) return ['dead'];

  const [hit, magic] = (['hit', 'magic'] as const).map((pool) =>
    maximumOf(present, pool)?.result ? pointsOf(present, pool) : Number.POSITIVE_INFINITY,
  ) as [number, number];
  const holds: Partial<Record<Condition, boolean>> = {
    dying: hit <= 0,
    unconscious: any(1, 'head') || any(2, 'abdomen', 'chest') || hit === 1 || hit === 2 || magic === 0,
    shock: sites.some((site) => present.sheet.shocked.has(site.name) && reaches(site, 2)),
    bleeding: sites.some(({ isBleeding }) => isBleeding),
    'cannot act': any(1, 'chest') && !any(2, 'chest'),
    fallen: any(1, 'abdomen', 'chest') && !any(2, 'abdomen', 'chest'),
  };
  return CONDITIONS.filter((condition) => holds[condition]);
}

export const isDead = (present: Bodily): boolean => conditionsOf(present).includes('dead');

/** The condition that keeps a character out of a fight, if one does. */
export function disabledBy(present: Bodily): Condition | undefined {
  return conditionsOf(present).find((condition) => condition !== 'bleeding' && condition !== 'fallen');
}

/** What that costs is the table's to say, so no chance follows from it. */
export function cannotStand(present: Bodily): boolean {
  const legs = sitesOf(present).filter(({ part, name }) => part === 'limb' && /leg/i.test(name));
  const lost = legs.filter(isUseless).length;
  return conditionsOf(present).includes('fallen') || (lost > 0 && 2 * lost >= legs.length);
}

/** The vital locations that will kill if nobody treats them, with the minutes that takes. */
export function mortalWounds(present: Bodily): { readonly location: string; readonly minutes: number }[] {
  return (isDead(present) ? [] : sitesOf(present))
    .filter((site) => site.part !== 'limb' && reaches(site, 1) && !present.sheet.stanched.has(site.name))
    .map(({ name, part }) => ({ location: name, minutes: part === 'head' ? 5 : 10 }));
}

export const LOOKS = ['unhurt', 'hurt', 'badly hurt', 'down', 'dead'] as const;

export type Look = (typeof LOOKS)[number];

/** What anyone can see of a character's state. */
export function lookOf(present: Bodily): Look {
  const disabled = disabledBy(present);
  if (disabled) return disabled === 'dead' ? 'dead' : 'down';
  const [left, full = left] = [pointsOf(present, 'hit'), maximumOf(present, 'hit')?.result];
  if (left >= full) return 'unhurt';
  return left <= full / 2 || sitesOf(present).some((site) => reaches(site, 1)) ? 'badly hurt' : 'hurt';
}
