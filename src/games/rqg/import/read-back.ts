import { PlayError } from '#engine/errors.ts';
import { nameKey } from '#engine/words.ts';
import { type Bodily, sitesOf } from '../combat/wounds.ts';
import { ratingOf } from '../core/abilities.ts';
import { withoutEffects } from '../core/points.ts';
import { printedDice } from '../core/printed-damage.ts';
import { bonusOf, usesOf } from '../core/weapons.ts';
import type { WholeSheet } from '../models.ts';
import { featuresOf, statBlock } from '../stat-block.ts';
import { printedRank, printedWeaponPoints } from '../stat-tables.ts';
import { sheetOf } from './events.ts';
import { readStatBlocks } from './stat-block/read.ts';

type Fact = readonly [name: string, ...values: unknown[]];

function factsOf(sheet: WholeSheet): Fact[] {
  const natural = withoutEffects(sheet) as Bodily;
  return [
    [sheet.name],
    ['Move', sheet.move],
    ...[...sheet.abilities].map(([name, { kind }]): Fact => [name, kind, ratingOf(sheet, name)]),
    ...[...sheet.cults.values()].map(({ name, rank, runePoints }): Fact => [name, rank, runePoints]),
    ...[...sheet.spells.values()].map(({ name, magic, points }): Fact => [name, magic, points]),
    ...[...sheet.weapons.values()].map(
      (weapon): Fact => [
        weapon.name,
        printedWeaponPoints(sheet, weapon),
        usesOf(weapon).map((use) => [
          nameKey(use.skill),
          printedDice(use.damage),
          bonusOf(use),
          use.grip,
          use.type,
          printedRank(sheet, use),
        ]),
      ],
    ),
    ...sitesOf(natural).map(({ name, from, to, part, armour, full }): Fact => [name, from, to, part, armour, full]),
    ...[...sheet.stores.values()].map(({ name, kind, points }): Fact => [name, kind, points]),
    ...[...sheet.gear.values()].map(({ name, count }): Fact => [name, count]),
    ...featuresOf(sheet).map((text): Fact => [text]),
  ];
}

const keyOf = ([name, ...values]: Fact): string => JSON.stringify([nameKey(name), values]);

/** A player can name a thing `5%, or so`, which no stat block can carry. These are the names that would be lost. */
export function misread(sheet: WholeSheet): string[] {
  const back = new Set<string>();
  try {
    for (const found of readStatBlocks(statBlock(sheet)))
      for (const fact of factsOf(sheetOf(found))) back.add(keyOf(fact));
  } catch (error) {
    if (!(error instanceof PlayError)) throw error;
  }
  return [...new Set(factsOf(sheet).flatMap((fact) => (back.has(keyOf(fact)) ? [] : fact[0])))];
}
