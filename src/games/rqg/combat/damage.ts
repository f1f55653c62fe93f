import { sum } from '#dice/dice.ts';
import { combined, formatNotation, handfulOf, NO_DICE, type Notation, parseNotation } from '#dice/notation.ts';
import type { Term } from '#dice/working.ts';
import { type HouseRule, playsWith, type Table } from '#engine/table.ts';
import { changesTo, characteristicsOf } from '../core/chance.ts';
import type { RqgSheet } from '../core/state.ts';
import { bonusDice, type Use } from '../core/weapons.ts';
import type { Strength } from './results.ts';

export const CRITICAL_ROLLS_BONUS: HouseRule = {
  id: 'critical-rolls-bonus',
  label: 'A critical hit rolls its damage bonus',
  otherwise: 'The bonus does its maximum, like the weapon’s dice.',
};

/** Some of a blow's damage, and where it comes from. */
export interface Part {
  readonly label: string;
  readonly dice: Notation;
}

const flat = (plus: number): Notation => ({ ...NO_DICE, plus });
const atMost = ({ added, subtracted, plus }: Notation): Notation => flat(sum(added) - subtracted.length + plus);
const isNothing = ({ added, subtracted, plus }: Notation): boolean =>
  added.length + subtracted.length === 0 && plus === 0;

function weaponParts(own: Notation, { type }: Use, strength: Strength): Part[] {
  const first =
    strength === 'critical' ? { label: 'Weapon at its most', dice: atMost(own) } : { label: 'Weapon', dice: own };
  return type === 'crush' || strength === 'normal' ? [first] : [first, { ...first, label: 'Weapon again' }];
}

function bonusParts(bonus: Notation, { type }: Use, strength: Strength, rollsBonus: boolean): Part[] {
  const rolled = { label: 'Bonus', dice: bonus };
  if (bonus.subtracted.length > 0 || strength === 'normal') return [rolled];
  const most = { label: 'Bonus at its most', dice: atMost(bonus) };
  const first = strength === 'critical' && !rollsBonus ? most : rolled;
  return type === 'crush' ? [first, { ...most, label: 'Crush' }] : [first];
}

/** The parts of a blow in the order they are rolled. There are none for a weapon whose damage is not dice. */
export function damageParts(
  present: { sheet: RqgSheet; table: Table },
  use: Use,
  strength: Strength,
): Part[] | undefined {
  const magic = changesTo(present, 'damage').filter(
    ({ target }) => !('name' in target) || [undefined, use.weapon].includes(target.name),
  );
  const written = parseNotation(use.damage);
  const own = parseNotation(magic.findLast(({ dice }) => dice)?.dice ?? use.damage);
  if ('error' in own) return undefined;
  return [
    ...weaponParts(own, use, strength),
    ...bonusParts(
      bonusDice(characteristicsOf(present), use),
      use,
      strength,
      playsWith(present.table, CRITICAL_ROLLS_BONUS),
    ),
    ...magic.map(({ label, add = 0, again }) => ({
      label,
      dice: again && !('error' in written) ? written : flat(add),
    })),
  ].filter(({ dice }) => !isNothing(dice));
}

export const diceOf = (parts: readonly Part[]): Notation => combined(...parts.map(({ dice }) => dice));

export const hasDice = (parts: readonly Part[]): boolean => handfulOf(diceOf(parts)).dice.length > 0;

export const nameParts = (parts: readonly Part[]): string =>
  parts.map(({ label, dice }) => `${label}: ${formatNotation(dice)}`).join(', ');

/** What each part came to, from the faces of all of them: first those that add, then those that take away. */
export function termsOf(parts: readonly Part[], faces: readonly number[]): Term[] {
  const adding = faces.slice(0, diceOf(parts).added.length);
  const taking = faces.slice(adding.length);
  return parts.map(({ label, dice: { added, subtracted, plus } }) => ({
    label,
    value: sum(adding.splice(0, added.length)) - sum(taking.splice(0, subtracted.length)) + plus,
  }));
}

/** An ordinary blow's dice, with the bonus and the spells as they stand. Damage that is not dice is left as written. */
export function damageOf(present: { sheet: RqgSheet; table: Table }, use: Use): string {
  const parts = damageParts(present, use, 'normal');
  return parts ? formatNotation(diceOf(parts)) : use.damage;
}
