import type { Characteristic } from '../../core/characteristics.ts';

export const CHARACTERISTIC_NAMES: ReadonlyMap<Characteristic, string> = new Map([
  ['STR', 'strength'],
  ['CON', 'constitution'],
  ['SIZ', 'size'],
  ['DEX', 'dexterity'],
  ['INT', 'intelligence'],
  ['POW', 'power'],
  ['CHA', 'charisma'],
]);
