import type { Notation } from '#dice/notation.ts';
import { combined, formatNotation, NO_DICE, parseNotation } from '#dice/notation.ts';
import { plain } from '#engine/words.ts';
import { damageBonus } from './attributes.ts';
import { characteristicsOf, type Present } from './chance.ts';
import type { Characteristics } from './characteristics.ts';
import type { Weapon } from './particulars.ts';

export type Bonus = 'whole' | 'half' | 'none';

export function bonusOf({ addsBonus, halved }: Weapon): Bonus {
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

/** A weapon's dice with the damage bonus as it stands. Damage that is not dice, such as "Special", is left as written. */
export function damageOf(present: Present, weapon: Weapon): string {
  const own = parseNotation(weapon.damage);
  return 'error' in own ? weapon.damage : formatNotation(combined(own, bonusDice(characteristicsOf(present), weapon)));
}
