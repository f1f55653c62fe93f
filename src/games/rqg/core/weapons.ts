import type { Notation } from '#dice/notation.ts';
import { NO_DICE } from '#dice/notation.ts';
import { plain } from '#engine/words.ts';
import { damageBonus } from './attributes.ts';
import type { Characteristics } from './characteristics.ts';
import { commonWeapon } from './common-weapons.ts';
import type { DAMAGE_TYPES, GRIPS, Particulars, Weapon, WrittenUse } from './particulars.ts';

export type Bonus = 'whole' | 'half' | 'none';

export function bonusOf({ addsBonus, halved }: Pick<Weapon, 'addsBonus' | 'halved'>): Bonus {
  if (!addsBonus) return 'none';
  return halved ? 'half' : 'whole';
}

/** How much of the damage bonus a weapon of this name or skill takes, unless the player says otherwise. */
export function usualBonus(...names: readonly string[]): Bonus {
  const words = plain(names.join(' '));
  if (/bow\b|\barbalest\b/.test(words)) return 'none';
  return /sling\b|\b(javelin|dart|thrown|throwing)\b/.test(words) ? 'half' : 'whole';
}

/** A weapon's share of the damage bonus. Half is had by halving each die's sides. */
export function bonusDice(characteristics: Characteristics, weapon: Pick<Weapon, 'addsBonus' | 'halved'>): Notation {
  const whole = (weapon.addsBonus && damageBonus(characteristics)) || NO_DICE;
  const halve = (dice: readonly number[]): number[] => dice.map((sides) => sides / 2);
  return weapon.halved ? { ...whole, added: halve(whole.added), subtracted: halve(whole.subtracted) } : whole;
}

/** One way to use a weapon, with nothing left out but a strike rank that nobody knows. */
export interface Use extends WrittenUse {
  readonly grip: (typeof GRIPS)[number];
  readonly type: (typeof DAMAGE_TYPES)[number];
  readonly repeats: boolean;
  readonly weapon: string;
  /** Its place among the weapon's uses. */
  readonly place: number;
  /** `Short Spear, two-handed`, where the weapon has several. */
  readonly label: string;
}

export function usualGrip(...names: readonly string[]): Use['grip'] {
  const words = plain(names.join(' '));
  if (/bow\b|sling\b|\barbalest\b/.test(words)) return 'shot';
  if (/\b(javelin|dart|thrown|throwing)\b/.test(words)) return 'thrown';
  return /\b2h\b/.test(words) ? 'two-handed' : 'one-handed';
}

export function usualType(name: string): Use['type'] {
  if (/mace|maul|club|hammer|staff|shield|sling|fist|kick|butt\b|rock|trample/.test(plain(name))) return 'crush';
  return /spear|pike|bow\b|dart|rapier|horn|gore|sting/.test(plain(name)) ? 'impale' : 'slash';
}

export function usesOf({ name, more = [], hitPoints: _hitPoints, ...first }: Weapon): Use[] {
  const common = commonWeapon(name);
  return [first, ...more].map((use, place) => {
    const guessed = usualGrip(name, use.skill);
    const grip = use.grip ?? (guessed === 'one-handed' ? (common?.grip ?? guessed) : guessed);
    const usual = common?.more?.find((each) => each.grip === grip) ?? common;
    return {
      ...use,
      weapon: name,
      place,
      label: more.length > 0 ? `${name}, ${grip}` : name,
      grip,
      type: use.type ?? usual?.type ?? usualType(name),
      rank: use.rank ?? usual?.rank,
      repeats: use.repeats ?? (grip === 'shot' && !/crossbow|arbalest/.test(plain(name))),
    };
  });
}

export const allUses = ({ weapons }: Particulars): Use[] => [...weapons.values()].flatMap(usesOf);

export const isMissile = ({ grip }: Pick<Use, 'grip'>): boolean => grip === 'thrown' || grip === 'shot';

/** A weapon's hit points when it is whole, if anyone knows them. */
export const fullWeaponPoints = ({ name, hitPoints }: Weapon): number | undefined =>
  hitPoints ?? commonWeapon(name)?.hitPoints;
