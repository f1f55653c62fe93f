import { type Body, HUMANOID, usualPart } from './combat/bodies.ts';
import { writeBody } from './combat/body-text.ts';
import { weaponPointsOf } from './combat/defences.ts';
import type { CombatSheet } from './combat/state.ts';
import { meleeRank } from './combat/strike-ranks.ts';
import { type Bodily, sitesOf } from './combat/wounds.ts';
import { ratingOf } from './core/abilities.ts';
import { damageBonus } from './core/attributes.ts';
import type { Weapon } from './core/particulars.ts';
import { withoutEffects } from './core/points.ts';
import { printedDamage, printedDice } from './core/printed-damage.ts';
import { fullWeaponPoints, isMissile, type Use, usesOf } from './core/weapons.ts';

// The two tables of a stat block.

const BLANK = '—';

function laidOut(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number): number => Math.max(3, ...rows.map((row) => row[column]?.length ?? 0));
  const lineOf = (row: readonly string[]): string => row.map((cell, column) => cell.padEnd(width(column))).join('  ');
  return ['', ...rows.map((row) => lineOf(row).trimEnd())];
}

/** `Short Spear`, and `Short Spear (thrown)` for a further use. */
export const nameUse = ({ weapon, place, grip }: Use): string => (place === 0 ? weapon : `${weapon} (${grip})`);

/** The whole strike rank in melee, or a missile's rate. */
export function printedRank({ characteristics }: CombatSheet, use: Use): string {
  if (isMissile(use)) return use.repeats ? 'S/MR' : '1/MR';
  return use.rank === undefined ? BLANK : `${use.rank + (use.isWholeRank ? 0 : meleeRank(characteristics))}`;
}

export function printedWeaponPoints(sheet: CombatSheet, weapon: Weapon): string {
  const [full, left] = [fullWeaponPoints(weapon), weaponPointsOf(sheet, weapon.name)];
  if (full === undefined || (full === 0 && weapon.hitPoints === undefined)) return BLANK;
  return left < full ? `${left}/${full}` : `${full}`;
}

/** What a reader would not take from the weapon's name. */
function unusualIn({ weapon: name, skill, damage, addsBonus, grip, type, place }: Use): string[] {
  const bare = { name, skill, damage, addsBonus };
  const [byName, byGrip] = [usesOf(bare)[0], usesOf({ ...bare, grip })[0]];
  return [...(place === 0 && byName?.grip !== grip ? [grip] : []), ...(byGrip?.type === type ? [] : [type])];
}

/** Until a sheet has STR and SIZ there is no damage bonus to show, so only an export says what share a weapon takes. */
export function weaponTable(sheet: CombatSheet, isExport: boolean): string[] {
  const showsBonus = isExport || damageBonus(sheet.characteristics) !== undefined;
  const weapons = [...sheet.weapons.values()];
  const isDetailed = weapons.some((weapon) =>
    [weapon.hitPoints, weapon.rank, weapon.repeats, weapon.more, sheet.weaponDamage.get(weapon.name)].some(
      (written) => written !== undefined,
    ),
  );
  const rows = weapons.flatMap((weapon) =>
    usesOf(weapon).map((use) => {
      const name = nameUse(use);
      const [damage, ...notes] = showsBonus
        ? printedDamage(use, name, sheet.characteristics)
        : [printedDice(use.damage)];
      return [
        use.skill === name ? name : `${name} [${use.skill}]`,
        String(ratingOf(sheet, use.skill)),
        damage,
        ...(isDetailed ? [printedRank(sheet, use), printedWeaponPoints(sheet, weapon)] : []),
        [...unusualIn(use), ...notes].join(', '),
      ];
    }),
  );
  const notes = rows.some((row) => row.at(-1)) ? ['Notes'] : [];
  return rows.length > 0
    ? laidOut([['Weapon', '%', 'Damage', ...(isDetailed ? ['SR', 'Pts'] : []), ...notes], ...rows])
    : [];
}

const isBareHuman = (body: Body): boolean => writeBody(body) === writeBody(HUMANOID);

/** An unarmoured human body goes without saying. */
export function locationTable(sheet: CombatSheet): string[] {
  const twoDigits = (face: number): string => `${face}`.padStart(2, '0');
  const rows = sitesOf(withoutEffects(sheet) as Bodily).map(({ name, part, from, to, armour, full }) => [
    part === usualPart(name) ? name : `${name} (${part})`,
    [...new Set([from, to])].map(twoDigits).join('–'),
    `${armour}/${full || BLANK}`,
  ]);
  return isBareHuman(sheet.body) ? [] : laidOut([['Location', 'D20', 'Armor/HP'], ...rows]);
}
