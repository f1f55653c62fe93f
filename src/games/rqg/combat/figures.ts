import type { Figure, Figures } from '#engine/figures.ts';
import { listed } from '#engine/words.ts';
import { withoutEffects } from '../core/points.ts';
import { weaponPointsOf } from './defences.ts';
import type { CombatSheet } from './state.ts';
import { CONDITION_NAMES, withMinus } from './wording.ts';
import { type Bodily, conditionsOf, isDead, isUseless, type Site, sitesOf } from './wounds.ts';

const natural = (sheet: CombatSheet): Bodily => withoutEffects(sheet) as Bodily;

export const nameConditions = (present: Bodily): string[] =>
  conditionsOf(present).map((condition) => CONDITION_NAMES[condition]);

/** What is left of a limb. */
function harmTo({ maimed }: Bodily['sheet'], site: Site): 'maimed' | 'useless' | undefined {
  if (maimed.has(site.name)) return 'maimed';
  return isUseless(site) ? 'useless' : undefined;
}

/** The conditions, and then the limbs that are of no use. */
export function nameTroubles(present: Bodily): string[] {
  const limbs = isDead(present) ? [] : sitesOf(present).filter((site) => harmTo(present.sheet, site));
  return [...nameConditions(present), ...limbs.map((site) => `${site.name} ${harmTo(present.sheet, site)}`)];
}

export const hurtSites = (present: Bodily): Site[] =>
  sitesOf(present).filter(({ name, harm }) => harm > 0 || present.sheet.maimed.has(name));

/** `Left arm −3 of 4 (useless)`. */
export function nameWound(sheet: Bodily['sheet'], site: Site): string {
  const [{ name, harm, full = 0 }, state] = [site, harmTo(sheet, site)];
  return `${name} ${withMinus(full - harm)} of ${full}${state ? ` (${state})` : ''}`;
}

export const nameWounds = (present: Bodily): string[] =>
  hurtSites(present).map((site) => nameWound(present.sheet, site));

const FIGURES: Figure<CombatSheet>[] = [
  {
    name: 'Wounds',
    read: (sheet) => (sheet.wounded + sheet.maimed.size > 0 ? listed(nameWounds(natural(sheet))) : undefined),
  },
  {
    name: 'Condition',
    read: (sheet) => (sheet.wounded + sheet.spent.size > 0 && listed(nameConditions(natural(sheet)))) || undefined,
  },
  {
    name: 'Armour',
    read: ({ body }) =>
      body.some(({ armour }) => armour > 0) ? body.map(({ armour }) => armour).join(', ') : undefined,
  },
  {
    name: 'Damaged weapons',
    read: (sheet) =>
      listed(
        [...sheet.weaponDamage].flatMap(([name, lost]) => (lost > 0 ? `${name} ${weaponPointsOf(sheet, name)}` : [])),
      ) || undefined,
  },
];

export const combatFigures: Figures<CombatSheet> = { on: () => FIGURES, charts: () => [] };
