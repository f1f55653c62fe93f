import { oppositeOf } from '../core/runes.ts';
import { type Adventurer, type Rated, withSkillRenamed } from './common/adventurer.ts';

/** It finds what it changes by name, so that it can be made again on a new reading of an edited text. */
export type Correction = (found: Adventurer) => Adventurer;

type List = { [Key in keyof Adventurer]-?: Adventurer[Key] extends { name: string }[] ? Key : never }[keyof Adventurer];
type EntryOf<Key extends List> = Adventurer[Key][number];

export const setting =
  (change: Partial<Adventurer>): Correction =>
  (found) => ({ ...found, ...change });

/** Puts an entry in the place of the one called `old`, or at the end. With no entry, that one is left out. */
export function replacing<Key extends List>(list: Key, old: string | undefined, entry?: EntryOf<Key>): Correction {
  return (found) => {
    const entries: { name: string }[] = found[list];
    const isReplaced = ({ name }: { name: string }): boolean => name === old || name === entry?.name;
    const at = entries.findIndex(isReplaced);
    const kept = entries.filter((each) => !isReplaced(each));
    return { ...found, [list]: entry ? kept.toSpliced(at < 0 ? kept.length : at, 0, entry) : kept };
  };
}

/** A skill's weapons follow it to its new name, and a Rune's opposite moves with it if the two made 100. */
export function replacingAbility(old: Rated | undefined, ability: Rated): Correction {
  return (found) => {
    const opposite = found.abilities.find(({ name }) => name === oppositeOf(ability.name));
    const follows = opposite && old?.name === ability.name && old.rating + opposite.rating === 100;
    const paired = follows
      ? replacing('abilities', opposite.name, { ...opposite, rating: Math.max(0, 100 - ability.rating) })(found)
      : found;
    const weapons = found.weapons.map((weapon) => withSkillRenamed(weapon, old?.name ?? ability.name, ability.name));
    return { ...replacing('abilities', old?.name, ability)(paired), weapons };
  };
}

export const leavingOutAbility =
  (name: string): Correction =>
  (found) => ({ ...replacing('abilities', name)(found), leftOut: [...(found.leftOut ?? []), name] });

export const corrected = (found: Adventurer, corrections: readonly Correction[]): Adventurer =>
  corrections.reduce((each, correct) => correct(each), found);
