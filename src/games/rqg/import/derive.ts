import { HUMANOID } from '../combat/bodies.ts';
import { faultInBody } from '../combat/body-text.ts';
import type { Characteristics } from '../core/characteristics.ts';
import type { Weapon, WrittenUse } from '../core/particulars.ts';
import { apartFromBonus } from '../core/printed-damage.ts';
import { oppositeOf } from '../core/runes.ts';
import { baseChance, standardSkill } from '../core/skills.ts';
import type { Adventurer, FoundUse, FoundWeapon, Rated } from './common/adventurer.ts';

// What follows from an adventurer's other numbers. It is worked out last, so that it follows any correction.

/** A damage that the characteristics do not account for stands as printed. */
function useOf(use: FoundUse, weapon: string, characteristics: Characteristics): WrittenUse {
  const { addsBonus } = use;
  if (addsBonus !== undefined) return { ...use, addsBonus };
  return { ...use, addsBonus: false, ...apartFromBonus(use.damage, weapon, characteristics) };
}

export function weaponOf(found: FoundWeapon, { characteristics }: Adventurer): Weapon {
  const { name, hitPoints, more, spent: _spent, isUnusual: _isUnusual, ...first } = found;
  const settled = (use: FoundUse): WrittenUse => useOf(use, name, characteristics);
  return {
    name,
    ...settled(first),
    ...(hitPoints !== undefined && { hitPoints }),
    ...(more && { more: more.map(settled) }),
  };
}

/** Dodge and Jump take their base from DEX. */
export function baseOf({ name, base }: Rated, { characteristics }: Adventurer): number | undefined {
  const standard = standardSkill(name);
  return base !== undefined && typeof standard?.base === 'object' ? baseChance(standard, characteristics) : base;
}

export const soundBody = ({ body }: Adventurer): Adventurer['body'] => (faultInBody(body) ? HUMANOID : body);

/** The skills whose lists are headed by a modifier, which their ratings may or may not include. */
export function headedSkills({ abilities }: Adventurer): Rated[] {
  return abilities.filter(({ listedUnder }) => listedUnder);
}

export function withListModifiers(adventurer: Adventurer): Adventurer {
  const added = ({ listedUnder = 0, ...ability }: Rated): Rated =>
    listedUnder && ability.rating > 0 ? { ...ability, rating: Math.max(0, ability.rating + listedUnder) } : ability;
  return { ...adventurer, abilities: adventurer.abilities.map(added) };
}

/** Printed blocks give only the higher Rune of a pair. These are the other halves. */
export function unlistedOpposites({ abilities, leftOut = [] }: Adventurer): Rated[] {
  return abilities.flatMap(({ kind, name, rating }) => {
    const opposite = kind === 'rune' && rating > 0 && rating < 100 && oppositeOf(name);
    const isUnlisted = opposite && !leftOut.includes(opposite) && !abilities.some((other) => other.name === opposite);
    return isUnlisted ? [{ kind, name: opposite, rating: 100 - rating }] : [];
  });
}
