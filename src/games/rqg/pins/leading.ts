import { highestFirst, namesOf } from '../core/abilities.ts';
import { CHAOS } from '../core/runes.ts';
import { rollable } from '../core/search.ts';
import { isShield } from '../core/skills.ts';
import type { RqgSheet } from '../core/state.ts';
import type { PinnedSheet } from './layer.ts';

/** Three rows of two, which leaves the first screen of a phone room for what is due. */
const ROOM = 6;
const STAPLES = ['Dodge', 'Scan'];

/** Everything that a tap can roll. A name that is both a weapon's and a skill's means the weapon. */
export function rollNames(sheet: RqgSheet): string[] {
  return [...new Set([...sheet.weapons.keys(), ...rollable(sheet), ...Object.keys(sheet.characteristics)])];
}

/** Names by how often they come up, given newest first. The newer wins a tie. */
export function mostUsed(rolled: readonly string[]): string[] {
  const uses = (name: string): number => rolled.filter((each) => each === name).length;
  return [...new Set(rolled)].sort((a, b) => uses(b) - uses(a));
}

/** Some names in the places that they `had`. A newcomer takes the place of one that has left. */
export function inPlaces(names: readonly string[], had: readonly string[]): string[] {
  const newcomers = names.filter((name) => !had.includes(name));
  return [...had.flatMap((name) => (names.includes(name) ? name : (newcomers.shift() ?? []))), ...newcomers];
}

/** Every pin, and in the room that is left a weapon, what is `used` most, and what a new adventurer would reach for. */
export function leadingRolls(sheet: PinnedSheet, used: readonly string[]): string[] {
  const known = new Set(rollNames(sheet));
  const pins = [...sheet.pins].filter((name) => known.has(name));
  const arms = [...sheet.weapons.values()].flatMap(({ name, skill }) => (isShield(skill) ? [] : name));
  const weapon = [...pins, ...used].find((name) => arms.includes(name)) ?? arms[0];
  const best = (kind: 'rune' | 'passion' | 'skill'): string[] =>
    highestFirst(sheet, namesOf(sheet, kind)).filter((name) => name !== CHAOS);
  const wielded = new Set([...sheet.weapons.values()].map(({ skill }) => skill));
  const others = [
    weapon,
    ...used,
    ...STAPLES.filter((name) => sheet.abilities.has(name)),
    best('rune')[0],
    best('passion')[0],
    ...best('skill').filter((name) => !wielded.has(name)),
  ].filter((name): name is string => known.has(name ?? ''));
  return [...new Set([...pins, ...others])].slice(0, Math.max(ROOM, pins.length));
}
