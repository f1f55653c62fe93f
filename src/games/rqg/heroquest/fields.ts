import { companionsOf } from '#engine/companions.ts';
import type { NumberField, OneField, Option } from '#engine/field.ts';
import type { HeroWorld } from './define.ts';
import { bars } from './fates.ts';
import { masteryOf, runesOf } from './mastery.ts';
import { times } from './multiple.ts';
import { associationOf } from './runes.ts';
import type { Hero } from './state.ts';
import { isHeroquester } from './state.ts';

export function runeOptions(hero: Hero, runes: readonly string[] = runesOf(hero)): Option[] {
  return runes.map((rune) => {
    const { rating } = masteryOf(hero, rune);
    return { id: rune, label: rune, detail: `${rating}% ${times(associationOf(rating))}` };
  });
}

/** The table's other heroquesters, less those of whom nothing is left to face. Anyone on another phone may be one. */
export function fellowOptions(world: HeroWorld): Option[] {
  return companionsOf(world).flatMap(({ id, name, sheet }) =>
    !sheet || (isHeroquester(sheet) && !bars(sheet, 'forced')) ? { id, label: name } : [],
  );
}

/** They have a sheet on this phone, and are not on the owner's side. */
export const isFoe = ({ sheet, others }: HeroWorld, id: string): boolean =>
  (others.get(id)?.role ?? sheet.role) !== sheet.role;

/** Picks another heroquester, or `''` for someone with no sheet. With nobody to pick, it is not asked. */
export function fellowField(
  world: HeroWorld,
  key: string,
  label: string,
  { isHostile = false } = {},
): OneField | false {
  const fellows = fellowOptions(world);
  // A companion is attacked, and another phone troubled, only by choice.
  const initial = fellows.find(({ id }) => world.others.has(id) && (!isHostile || isFoe(world, id)))?.id ?? '';
  const options = [...fellows, { id: '', label: 'Someone else' }];
  return fellows.length > 0 && { kind: 'one', key, label, options, initial };
}

export function countField(key: string, label: string, initial: number, more: Partial<NumberField> = {}): NumberField {
  return { kind: 'number', key, label, min: 0, max: 999, initial, ...more };
}
