import { adding, type Working } from '#dice/working.ts';
import type { Table } from '#engine/table.ts';
import { chanceOf, PARRYING } from '../core/chance.ts';
import { isShield } from '../core/skills.ts';
import { fullWeaponPoints, isMissile, usesOf } from '../core/weapons.ts';
import type { CombatEvent } from './events.ts';
import type { CombatSheet } from './state.ts';
import { disabledBy } from './wounds.ts';

const LATER_DEFENCE = -20;

interface Defender {
  readonly sheet: CombatSheet;
  readonly table: Table;
}

/** One way in which a character can defend. */
export interface Guard {
  readonly id: string;
  readonly defence: 'parry' | 'dodge';
  readonly skill: string;
  readonly weapon?: string;
}

/** What is left of a weapon's hit points. One that nobody knows them for has none. */
export function weaponPointsOf({ weapons, weaponDamage }: CombatSheet, name = ''): number {
  const weapon = weapons.get(name);
  return Math.max(0, ((weapon && fullWeaponPoints(weapon)) ?? 0) - (weaponDamage.get(name) ?? 0));
}

export function isBroken(sheet: CombatSheet, name: string): boolean {
  return (sheet.weaponDamage.get(name) ?? 0) > 0 && weaponPointsOf(sheet, name) === 0;
}

export function isShieldOf(sheet: CombatSheet, name = ''): boolean {
  return /shield/i.test(name) || isShield(sheet.weapons.get(name)?.skill ?? '');
}

export function guardsOf({ weapons }: CombatSheet): Guard[] {
  const parries = [...weapons.values()].flatMap((weapon): Guard[] => {
    const use = usesOf(weapon).find((each) => !isMissile(each));
    return use ? [{ id: `parry ${weapon.name}`, defence: 'parry', skill: use.skill, weapon: weapon.name }] : [];
  });
  return [...parries, { id: 'dodge', defence: 'dodge', skill: 'Dodge' }];
}

export function defencesMade({ sheet: { defences }, table }: Defender): number {
  return defences && defences.fight === table.fight?.key && defences.round === table.round ? defences.count : 0;
}

export function guardWorking(defender: Defender, { defence, skill }: Guard, opponent?: string): Working {
  const chance = chanceOf(defender, skill, { circumstances: defence === 'parry' ? [PARRYING] : [], opponent });
  return adding(chance, { label: 'Earlier defences this round', value: LATER_DEFENCE * defencesMade(defender) });
}

/** The likeliest of those that would stop something, and of equals a shield. Only a shield is put in a missile's way. */
export function bestGuard(defender: Defender, againstMissile = false): Guard | undefined {
  const { sheet } = defender;
  const isOfUse = ({ weapon }: Guard): boolean =>
    !weapon || (weaponPointsOf(sheet, weapon) > 0 && (!againstMissile || isShieldOf(sheet, weapon)));
  const worth = (guard: Guard): number =>
    guardWorking(defender, guard).result + Number(isShieldOf(sheet, guard.weapon)) / 2;
  const useful = guardsOf(sheet).filter((guard) => isOfUse(guard) && chanceOf(defender, guard.skill).result > 0);
  return disabledBy(defender) ? undefined : useful.sort((a, b) => worth(b) - worth(a))[0];
}

/** Defences are counted only where there are rounds to count them in. */
export function countDefence({ fight, round }: Table): CombatEvent[] {
  return fight ? [{ type: 'combat.defended', fight: fight.key, round }] : [];
}
