import { listed, plain } from '#engine/words.ts';
import { commonWeapon } from '../../core/common-weapons.ts';
import { withBonus } from '../../core/printed-damage.ts';
import { usualBonus, usualGrip, usualType } from '../../core/weapons.ts';
import type { Adventurer, Rated } from '../common/adventurer.ts';

// What a block leaves unsaid about its weapons.

/** An attack with only a chance is still a weapon, if its name is a common one's and no other row gives its dice. */
export function addCommonWeapons(attacks: readonly Rated[], found: Adventurer): void {
  for (const { name } of attacks) {
    const common = commonWeapon(name);
    if (!common || found.weapons.some((each) => each.skill === name || commonWeapon(each.name) === common)) continue;
    const { damage } = common.more?.find(({ grip }) => grip === usualGrip(name)) ?? common;
    found.weapons.push({ name, skill: name, ...withBonus(damage, usualBonus(name)) });
    found.assumed.push(`${name} has no dice, so it is given the usual ${damage}.`);
  }
}

const BLADE = /sword|axe\b|scimitar|sickle|scythe/;

/** A weapon slashes when nothing says otherwise, which decides what its special hits do. */
export function noteAssumedTypes({ weapons, assumed }: Adventurer): void {
  const names = weapons
    .filter(({ name, type }) => !type && !commonWeapon(name) && usualType(name) === 'slash' && !BLADE.test(plain(name)))
    .map(({ name }) => name);
  if (names.length > 0) assumed.push(`No type of damage is given for ${listed(names)}, so it is taken to be slashing.`);
}
