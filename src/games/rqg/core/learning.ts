import type { Field, Values } from '#engine/field.ts';
import { listed } from '#engine/words.ts';
import { evolved } from '#engine/world.ts';
import { abilityOf, categoryOf, ratingOf } from './abilities.ts';
import { CHARACTERISTICS, characteristicsBehind, isCharacteristic } from './characteristics.ts';
import type { RqgWorld } from './define.ts';
import type { CoreEvent } from './events.ts';
import { standardSkill } from './skills.ts';
import type { RqgSheet } from './state.ts';

// A sheet starts empty. A roll asks for the numbers it needs on its own prompt, and records them with its result.

const keyOf = (name: string): string => `learn ${name}`;

function unknown(sheet: RqgSheet, names: readonly string[]): string[] {
  return names.filter((name) =>
    isCharacteristic(name)
      ? sheet.characteristics[name] === undefined
      : !sheet.abilities.has(name) && abilityOf(sheet, name).kind === 'skill',
  );
}

/** On a sheet that was made step by step, a standard skill that is not written down is at its base chance. */
const isMade = ({ characteristics, abilities }: RqgSheet): boolean =>
  CHARACTERISTICS.every((name) => characteristics[name] !== undefined) &&
  [...abilities.values()].some((ability) => 'base' in ability && ability.rating > 0);

function hintFor(sheet: RqgSheet, name: string): string {
  const hint = `Asked once, then kept on ${sheet.name}’s sheet.`;
  const missing = isCharacteristic(name) ? [] : unknown(sheet, characteristicsBehind(categoryOf(sheet, name)));
  const isBegun = Object.keys(sheet.characteristics).length > 0;
  return isBegun && missing.length > 0 ? `${hint} This leaves out ${listed(missing)}, which the sheet lacks.` : hint;
}

/** A field for each of these characteristics and skills that the sheet does not have yet. */
export function learningFields(sheet: RqgSheet, names: readonly string[]): Field[] {
  return unknown(sheet, names).map((name) => ({
    kind: 'number',
    key: keyOf(name),
    label: `Your ${name}`,
    hint: hintFor(sheet, name),
    advanced: standardSkill(name) !== undefined && isMade(sheet),
    min: 0,
    max: 999,
    initial: isCharacteristic(name) ? undefined : ratingOf(sheet, name),
  }));
}

export function learned(sheet: RqgSheet, names: readonly string[], values: Values): CoreEvent[] {
  return unknown(sheet, names).flatMap((name): CoreEvent[] => {
    const to = values.number(keyOf(name));
    if (isCharacteristic(name)) return [{ type: 'rqg.characteristic-set', name, to }];
    const skill = abilityOf(sheet, name);
    if (!('base' in skill)) return [];
    const { category, base } = skill;
    return to === ratingOf(sheet, name)
      ? [{ type: 'rqg.skill-built', ability: name, category, base, experience: 0 }]
      : [{ type: 'rqg.skill-set', ability: name, category, to }];
  });
}

/** The world as it will be once those fields are recorded, so that the odds follow what is typed. */
export function knowing<Now extends RqgWorld>(world: Now, names: readonly string[], values: Values): Now {
  return { ...world, sheet: evolved(world, world.sheet, learned(world.sheet, names, values)) };
}
