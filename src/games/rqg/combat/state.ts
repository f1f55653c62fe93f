import type { Character } from '#engine/character.ts';
import type { Characteristic } from '../core/characteristics.ts';
import type { RqgSheet } from '../core/state.ts';
import { type Body, HUMANOID } from './bodies.ts';

export interface Wound {
  readonly id: string;
  readonly location: string;
  readonly points: number;
  /** It has had its one First Aid. */
  readonly isAided?: boolean;
}

export interface CombatState {
  readonly body: Body;
  /** Oldest first. */
  readonly wounds: ReadonlyMap<string, Wound>;
  // Each of these holds the names of locations.
  readonly maimed: ReadonlySet<string>;
  readonly shocked: ReadonlySet<string>;
  readonly stanched: ReadonlySet<string>;
  /** It died of its lost hit points. Death from one wound follows from that wound as it stands. */
  readonly hasDied: boolean;
  /** The first of the table's rounds whose end it has yet to bleed or die at. */
  readonly inPerilFrom?: number;
  /** The hit points that each weapon has lost. */
  readonly weaponDamage: ReadonlyMap<string, number>;
  readonly defences?: { readonly fight: string; readonly round: number; readonly count: number };
  readonly lastTarget?: string;
  readonly lastWeapon?: string;
  /** By id, the weapon or defence of each fumble whose result is still owed. */
  readonly fumbles: ReadonlyMap<string, string>;
  /** What went wrong at the latest of them, and in which of the table's rounds. */
  readonly mishap?: { readonly text: string; readonly round?: number };
  /** For a creature in the bestiary, what its characteristics are rolled on. */
  readonly characteristicDice: Readonly<Partial<Record<Characteristic, string>>>;
}

export type CombatSheet = Character & RqgSheet & CombatState;

export const unhurt: CombatState = {
  body: HUMANOID,
  wounds: new Map(),
  maimed: new Set(),
  shocked: new Set(),
  stanched: new Set(),
  hasDied: false,
  weaponDamage: new Map(),
  fumbles: new Map(),
  characteristicDice: {},
};
