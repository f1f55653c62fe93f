import * as v from 'valibot';
import { parseNotation } from '#dice/notation.ts';
import type { Fault } from '#packs/format/faults.ts';
import { byName, flag, LASTINGS, listOf, name, oneOf, shape, text, whole } from '#packs/format/schema.ts';
import { readBody } from '../combat/body-text.ts';
import type { CommonWeapon } from '../core/common-weapons.ts';
import { readMultiplier } from '../core/effects.ts';
import { DAMAGE_TYPES, GRIPS } from '../core/particulars.ts';
import type { Recipe } from '../magic/recipes.ts';
import { targetNamed } from './names.ts';

const change = shape({
  on: name,
  add: v.optional(whole(-999, 999)),
  multiply: v.optional(v.union([name, v.number()], 'Expected a number, such as 2 or 1/2.')),
});

const spell = shape({
  points: v.optional(whole(1, 99)),
  magic: v.optional(oneOf(['spirit', 'rune'])),
  variable: v.optional(flag),
  resisted: v.optional(flag),
  lasts: v.optional(oneOf(['roll', ...LASTINGS])),
  changes: v.optional(listOf(change)),
  text: v.optional(text),
});

const weapon = shape({
  damage: name,
  type: v.optional(oneOf(DAMAGE_TYPES)),
  grip: v.optional(oneOf(GRIPS)),
  rank: v.optional(whole(0, 12)),
  points: v.optional(whole(0, 999)),
  bonus: v.optional(oneOf(['whole', 'half', 'none'])),
  skill: v.optional(name),
});

const origins = v.optional(
  byName(shape({ bonuses: v.optional(byName(whole(-999, 999))), passions: v.optional(listOf(name)) })),
);

export const listsSchema = shape({
  spells: v.optional(byName(spell)),
  weapons: v.optional(byName(weapon)),
  bodies: v.optional(byName(listOf(text))),
  homelands: origins,
  occupations: origins,
  cults: origins,
});

export type Lists = v.InferOutput<typeof listsSchema>;

export function checkLists({ spells = {}, weapons = {}, bodies = {} }: Lists): Fault[] {
  return [
    ...Object.entries(spells).flatMap(([name, { changes = [] }]) =>
      changes.flatMap(({ add, multiply }, place) => {
        const isSound = multiply === undefined ? add !== undefined : readMultiplier(String(multiply)) !== undefined;
        return isSound
          ? []
          : {
              path: ['spells', name, 'changes', place],
              message: 'This needs “add”, or a “multiply” such as 2 or 1/2.',
            };
      }),
    ),
    ...Object.entries(weapons).flatMap(([name, { damage }]) => {
      const dice = parseNotation(damage);
      return 'error' in dice ? { path: ['weapons', name, 'damage'], message: dice.error } : [];
    }),
    ...Object.entries(bodies).flatMap(([name, lines]) => {
      const { error } = readBody(lines.join('\n'));
      return error ? { path: ['bodies', name], message: error, isOfKey: true } : [];
    }),
  ];
}

export function recipesIn({ spells = {} }: Lists): Recipe[] {
  return Object.entries(spells).map(
    ([name, { points = 1, magic, variable, resisted, lasts = 'scene', changes = [], text }]) => ({
      name,
      changes: changes.map(({ on, add, multiply }) => ({
        target: targetNamed(on),
        add,
        multiply: readMultiplier(String(multiply)),
      })),
      lasts,
      cost: { points, of: magic === 'rune' ? 'Rune' : 'magic' },
      isVariable: variable,
      isResisted: resisted,
      note: text,
    }),
  );
}

export function weaponsIn({ weapons = {} }: Lists): CommonWeapon[] {
  return Object.entries(weapons).map(([name, { points, bonus, ...use }]) => ({
    ...use,
    name,
    hitPoints: points,
    addsBonus: bonus ? bonus !== 'none' : use.grip !== 'shot',
    halved: (bonus ? bonus === 'half' : use.grip === 'thrown') || undefined,
  }));
}
