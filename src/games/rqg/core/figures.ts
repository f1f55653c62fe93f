import { formatNotation, type Notation } from '#dice/notation.ts';
import { adding, work } from '#dice/working.ts';
import { type Figure, type Figures, inWords } from '#engine/figures.ts';
import { capitalised, nameKey } from '#engine/words.ts';
import { ratingOf } from './abilities.ts';
import { damageBonus, healingRate, spiritDamage } from './attributes.ts';
import { chanceOf, characteristicOf, characteristicsOf } from './chance.ts';
import { CATEGORIES, type Category, CHARACTERISTICS, categoryModifier, modifierWorking } from './characteristics.ts';
import { nameSpell, RANK_NAMES } from './particulars.ts';
import { maximumOf, type Pool, pointsOf, poolName, poolsOf, withoutEffects } from './points.ts';
import { CHAOS } from './runes.ts';
import type { RqgSheet } from './state.ts';

type RqgFigure = Figure<RqgSheet>;

const weaponSkills = ({ weapons }: RqgSheet): string[] =>
  [...weapons.values()].flatMap(({ skill, more = [] }) => [skill, ...more.map((use) => use.skill)]);

const lentRating = ({ lentSkills }: RqgSheet, name: string): number =>
  lentSkills.size > 0 ? (lentSkills.get(nameKey(name))?.rating ?? 0) : 0;

export function abilityFigure(name: string): RqgFigure {
  return {
    name,
    unit: '%',
    read: (sheet) =>
      sheet.abilities.has(name) || weaponSkills(sheet).includes(name)
        ? Math.max(ratingOf(sheet, name), lentRating(sheet, name))
        : undefined,
    working: (world) => chanceOf(world, name),
  };
}

const characteristics = CHARACTERISTICS.map(
  (name): RqgFigure => ({
    name,
    read: (sheet) => sheet.characteristics[name],
    working: (world) => characteristicOf(world, name),
  }),
);

function points(pool: Pool): RqgFigure {
  return {
    name: poolName(pool),
    read(sheet) {
      const natural = withoutEffects(sheet);
      return maximumOf(natural, pool) && pointsOf(natural, pool);
    },
    working(world) {
      const spent = (maximumOf(world, pool)?.result ?? 0) - pointsOf(world, pool);
      const working = adding(maximumOf(world, pool) ?? work([]), {
        label: spent > 0 ? 'Lost' : 'Gained',
        value: -spent,
      });
      // A working stops at 0, and hit points do not.
      return { ...working, result: pointsOf(world, pool) };
    },
  };
}

const asDice = (dice: Notation | undefined): string | undefined => dice && formatNotation(dice);

export function modifierFigure(category: Category): RqgFigure {
  return {
    name: `${capitalised(category)} modifier`,
    read: (sheet) => categoryModifier(category, sheet.characteristics),
    working: (world) => modifierWorking(category, characteristicsOf(world)),
  };
}

const particulars: RqgFigure[] = [
  { name: 'Damage bonus', read: (sheet) => asDice(damageBonus(sheet.characteristics)) },
  { name: 'Spirit damage', read: (sheet) => asDice(spiritDamage(sheet.characteristics)) },
  { name: 'Healing rate', read: (sheet) => healingRate(sheet.characteristics) },
  { name: 'Reputation', unit: '%', read: ({ reputation }) => reputation },
  { name: 'Move', read: ({ move }) => move || undefined },
  { name: 'Weapons', read: ({ weapons }) => inWords(weapons, ({ name, damage }) => `${name} ${damage}`) },
  { name: 'Spells', read: ({ spells }) => inWords(spells, nameSpell) },
  {
    name: 'Cults',
    read: ({ cults }) => inWords(cults, ({ name, rank, runePoints }) => `${name} (${RANK_NAMES[rank]}, ${runePoints})`),
  },
];

export const coreFigures: Figures<RqgSheet> = {
  on: (sheet) => [
    ...[...new Set([...sheet.abilities.keys(), ...weaponSkills(sheet)])]
      .filter((name) => name !== CHAOS)
      .map(abilityFigure),
    ...characteristics,
    ...poolsOf(sheet).map(points),
    ...CATEGORIES.map(modifierFigure),
    ...particulars,
    { name: 'Experience checks', read: ({ checks }) => checks.size },
  ],
  charts: () => [],
};
