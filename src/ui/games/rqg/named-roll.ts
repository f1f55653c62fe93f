import type { CombatWorld } from '#games/rqg/combat/define.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { isCharacteristic } from '#games/rqg/core/characteristics.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { FIRST_AID, firstAid, patientsOf } from '#machines/rqg/combat/first-aid.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { characteristicRoll } from '#machines/rqg/core/characteristic-roll.ts';
import type { ActiveCharacter } from '#ui/kit/active-character.ts';

export interface NamedRoll {
  readonly chance: number;
  readonly detail?: string;
  roll(): Promise<void>;
}

/** The roll that a name means: a weapon's attack, a characteristic times 5, or an ability. */
export function namedRoll({ world, play }: ActiveCharacter<RqgSheet>, name: string): NamedRoll {
  const { weapons, abilities } = world().sheet;
  const weapon = weapons.get(name);
  if (weapon) {
    const chance = chanceOf(world(), weapon.skill, { weapon: name }).result;
    return { chance, detail: 'Attack', roll: () => play(attack, { weapon: name }) };
  }
  if (isCharacteristic(name)) {
    const chance = chanceOf(world(), { characteristic: name, times: 5 }).result;
    return { chance, detail: '× 5', roll: () => play(characteristicRoll, { characteristic: name }) };
  }
  if (name === FIRST_AID && patientsOf(world() as CombatWorld).length > 0)
    return { chance: chanceOf(world(), name).result, detail: 'Treat a wound', roll: () => play(firstAid, {}) };
  const detail = abilities.has(name) ? undefined : 'Not on the sheet';
  return { chance: chanceOf(world(), name).result, detail, roll: () => play(abilityRoll, { ability: name }) };
}
