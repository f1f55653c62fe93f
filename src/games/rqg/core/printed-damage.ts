import { formatNotation, parseNotation } from '#dice/notation.ts';
import type { Characteristics } from './characteristics.ts';
import type { WrittenUse } from './particulars.ts';
import { type Bonus, bonusDice, bonusOf, usualBonus } from './weapons.ts';

// A stat block prints a weapon's dice and the damage bonus as one. The sheet keeps them apart, so that the bonus
// follows STR and SIZ.

export type Damage = Pick<WrittenUse, 'damage' | 'addsBonus' | 'halved'>;

export function withBonus(damage: string, bonus: Bonus): Damage {
  return { damage, addsBonus: bonus !== 'none', ...(bonus === 'half' && { halved: true }) };
}

/** `d8 + 1` as the books print it, `1D8+1`. What is not dice stays as it is. */
export function printedDice(written: string): string {
  if ('error' in parseNotation(written)) return written;
  const compact = written.toUpperCase().replace(/\s/g, '').replace(/[−–]/g, '-');
  return compact.replace(/(?<!\d)D/g, '1D');
}

function printedBonus(characteristics: Characteristics, bonus: Bonus): string {
  const dice = printedDice(formatNotation(bonusDice(characteristics, withBonus('', bonus))));
  return dice === '0' ? '' : dice.replace(/^(?!-)/, '+');
}

const STATED = /(?:^|\+)(?:(1[/⁄]2|½|half)?db(\/2)?)(?![a-z\d/])/i;

/** A damage that names its bonus, as `1D8+1+db` and `1D10+db/2` do. */
export function statedDamage(written: string): Damage | undefined {
  const compact = written.replace(/\s/g, '');
  const [term, before, after] = STATED.exec(compact) ?? [];
  if (term === undefined) return undefined;
  return withBonus(printedDice(compact.replace(term, '') || '0'), before || after ? 'half' : 'whole');
}

/** Undefined if the characteristics do not account for it: there is a die too many, or a melee weapon has no bonus. */
export function apartFromBonus(printed: string, weapon: string, characteristics: Characteristics): Damage | undefined {
  const terms = printed.split(/(?=[-+])/);
  for (const bonus of ['whole', 'half'] as const) {
    const at = terms.lastIndexOf(printedBonus(characteristics, bonus));
    if (at > 0) return withBonus(terms.toSpliced(at, 1).join(''), bonus);
  }
  if (terms.slice(1).some((term) => term.includes('D'))) return undefined;
  if (printedBonus(characteristics, 'whole') === '') return withBonus(printed, usualBonus(weapon));
  return usualBonus(weapon) === 'whole' ? undefined : withBonus(printed, 'none');
}

export const NO_BONUS = 'no bonus';

/** The usual printed form where that reads back the same. Otherwise the bonus is named, or a note says there is none. */
export function printedDamage(use: Damage, weapon: string, scores: Characteristics): [damage: string, note?: string] {
  const [own, bonus] = [printedDice(use.damage), bonusOf(use)];
  if ('error' in parseNotation(own)) return [own];
  const printed = own + printedBonus(scores, bonus);
  const back = apartFromBonus(printed, weapon, scores);
  if (back?.damage === own && bonusOf(back) === bonus) return [printed];
  return bonus === 'none' ? [own, NO_BONUS] : [`${own}+db${bonus === 'half' ? '/2' : ''}`];
}
