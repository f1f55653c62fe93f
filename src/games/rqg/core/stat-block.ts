import { formatNotation } from '#dice/notation.ts';
import { capitalised, labelledLines } from '#engine/words.ts';
import { ratingOf } from './abilities.ts';
import { CATEGORIES, CHARACTERISTICS } from './characteristics.ts';
import { MAGIC_NAMES, MAGICS, nameSpell, RANK_NAMES, type Weapon } from './particulars.ts';
import { maximumOf, type Pool, pointsOf, withoutEffects } from './points.ts';
import type { Ability, RqgSheet } from './state.ts';
import { bonusDice } from './weapons.ts';

function poolText(sheet: RqgSheet, pool: Pool): string[] {
  const natural = withoutEffects(sheet);
  const [full, left] = [maximumOf(natural, pool)?.result, pointsOf(natural, pool)];
  return full === undefined ? [] : [left < full ? `${left}/${full}` : `${full}`];
}

function weaponTable(sheet: RqgSheet): string[] {
  function withBonus(weapon: Weapon): string {
    const bonus = formatNotation(bonusDice(sheet.characteristics, weapon))
      .replace(/^(−?)D/, '$11D')
      .replace('−', '-');
    return weapon.damage + (bonus === '0' ? '' : bonus.replace(/^(?!-)/, '+'));
  }
  const cellsOf = (weapon: Weapon): string[] => [
    weapon.skill === weapon.name ? weapon.name : `${weapon.name} [${weapon.skill}]`,
    String(ratingOf(sheet, weapon.skill)),
    withBonus(weapon),
  ];
  const rows = [['Weapon', '%', 'Damage'], ...[...sheet.weapons.values()].map(cellsOf)];
  const width = Math.max(...rows.map(([name = '']) => name.length));
  return sheet.weapons.size > 0
    ? ['', ...rows.map(([name = '', chance = '', damage]) => `${name.padEnd(width)}  ${chance.padEnd(3)}  ${damage}`)]
    : [];
}

/** The sheet in the usual printed layout, with Totals and without temporary effects. Importing it gives the same. */
export function statBlock(sheet: RqgSheet): string {
  const ratings = (wanted: (ability: Ability) => boolean): string[] =>
    [...sheet.abilities].filter(([, ability]) => wanted(ability)).map(([name]) => `${name} ${ratingOf(sheet, name)}%`);
  const [cults, spells] = [[...sheet.cults.values()], [...sheet.spells.values()]];
  const lists: (readonly [string, readonly string[]])[] = [
    ['Hit Points', poolText(sheet, 'hit')],
    ['Magic Points', poolText(sheet, 'magic')],
    ['Reputation', sheet.reputation > 0 ? [`${sheet.reputation}%`] : []],
    ['Cults', cults.map(({ name, rank }) => (rank === 'none' ? name : `${RANK_NAMES[rank]} of ${name}`))],
    ['Rune Points', cults.map(({ name }) => `${poolText(sheet, { cult: name })} (${name})`)],
    ['Runes', ratings(({ kind }) => kind === 'rune')],
    ['Passions', ratings(({ kind }) => kind === 'passion')],
    ...MAGICS.map(
      (magic) => [MAGIC_NAMES[magic], spells.filter((spell) => spell.magic === magic).map(nameSpell)] as const,
    ),
    ...CATEGORIES.map(
      (category) =>
        [
          `${capitalised(category).replace(/s$/, '')} skills`,
          ratings((ability) => ability.kind === 'skill' && ability.category === category),
        ] as const,
    ),
  ];
  return [
    sheet.name,
    '',
    CHARACTERISTICS.map((name) => `${name} ${(sheet.characteristics[name] ?? '?') || '—'}`).join('  '),
    ...labelledLines(lists),
    ...weaponTable(sheet),
    '',
  ].join('\n');
}
