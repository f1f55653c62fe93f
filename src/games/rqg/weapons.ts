import { combined, formatNotation, NO_DICE, parseNotation } from '#dice/notation.ts';
import { damageBonus } from './attributes.ts';
import { characteristicsOf, type Present } from './chance.ts';
import type { Weapon } from './particulars.ts';

/** A weapon's dice with the damage bonus as it stands. Damage that is not dice, such as "Special", is left as written. */
export function damageOf(present: Present, { damage, addsBonus }: Weapon): string {
  const own = parseNotation(damage);
  if ('error' in own) return damage;
  return formatNotation(combined(own, (addsBonus && damageBonus(characteristicsOf(present))) || NO_DICE));
}
