import { capitalised, labelledLines } from '#engine/words.ts';
import { ratingOf } from './core/abilities.ts';
import type { Characteristic } from './core/characteristics.ts';
import { CATEGORIES, CHARACTERISTICS } from './core/characteristics.ts';
import { oneLine } from './core/names.ts';
import { MAGIC_NAMES, MAGICS, nameSpell, RANK_NAMES } from './core/particulars.ts';
import { maximumOf, type Pool, pointsOf, withoutEffects } from './core/points.ts';
import { printedDice } from './core/printed-damage.ts';
import type { Ability, RqgSheet } from './core/state.ts';
import type { WholeSheet } from './models.ts';
import { lunars, nameItem } from './possessions/layer.ts';
import { locationTable, weaponTable } from './stat-tables.ts';

function poolText(sheet: RqgSheet, pool: Pool): string[] {
  const natural = withoutEffects(sheet);
  const [full, left] = [maximumOf(natural, pool)?.result, pointsOf(natural, pool)];
  return full === undefined ? [] : [left < full ? `${left}/${full}` : `${full}`];
}

function scoreText({ characteristics, characteristicDice }: WholeSheet, name: Characteristic): string {
  const dice = characteristicDice[name];
  return [name, ...(dice ? [printedDice(dice)] : []), (characteristics[name] ?? '?') || '—'].join(' ');
}

/** Where an entry has a comma of its own, a semicolon ends each. */
const punctuated = (entries: readonly string[]): readonly string[] =>
  entries.some((entry) => entry.includes(',')) ? [`${entries.join('; ')};`] : entries;

function possessionLines(sheet: WholeSheet): string[] {
  const stores = [...sheet.stores.values()].map(
    ({ name, kind }) => `${name} (${kind}, ${poolText(sheet, { store: name })} MP)`,
  );
  return labelledLines([
    ['Magic Items', stores],
    ['Gear', punctuated([...sheet.gear.values()].map(nameItem))],
    ['Money', sheet.money > 0 ? [lunars(sheet.money)] : []],
    ['Ransom', sheet.ransom === undefined ? [] : [lunars(sheet.ransom)]],
  ]);
}

/** The sheet in the usual printed layout, with Totals and without temporary effects. */
export function printedSheet(sheet: WholeSheet, isExport = false): string {
  const ratings = (wanted: (ability: Ability) => boolean): string[] =>
    [...sheet.abilities].filter(([, ability]) => wanted(ability)).map(([name]) => `${name} ${ratingOf(sheet, name)}%`);
  const [cults, spells] = [[...sheet.cults.values()], [...sheet.spells.values()]];
  const lists: (readonly [string, readonly string[]])[] = [
    ['Hit Points', poolText(sheet, 'hit')],
    ['Magic Points', poolText(sheet, 'magic')],
    ['Move', sheet.move ? [sheet.move] : []],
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
    CHARACTERISTICS.map((name) => scoreText(sheet, name)).join('  '),
    ...labelledLines(lists),
    ...possessionLines(sheet),
    ...weaponTable(sheet, isExport),
    ...locationTable(sheet),
    '',
  ].join('\n');
}

export const featuresOf = ({ features }: WholeSheet): string[] =>
  [...features.values()].flatMap(({ text }) => (text ? oneLine(text) : []));

/** For other tools and other tables. Importing it gives the same. */
export function statBlock(sheet: WholeSheet): string {
  const features = featuresOf(sheet);
  const lines = labelledLines([['Chaotic Features', features.length > 0 ? [`${features.join('; ')};`] : []]]);
  return [printedSheet(sheet, true), ...lines].join('\n');
}
