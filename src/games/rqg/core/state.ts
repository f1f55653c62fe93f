import type { Character } from '#engine/character.ts';
import type { Category, Characteristics } from './characteristics.ts';
import type { Effect } from './effects.ts';
import type { Particulars } from './particulars.ts';
import type { Points } from './points.ts';

export interface Affinity {
  readonly kind: 'rune' | 'passion';
  readonly rating: number;
}

/** A skill built from its parts. Its rating is its experience. */
export interface BuiltSkill {
  readonly kind: 'skill';
  readonly category: Category;
  readonly base: number;
  /** For Dodge and Jump, whose base is this multiple of DEX as it stands. */
  readonly timesDex?: number;
  readonly rating: number;
}

/** A skill given as a Total, which is its rating. It moves as characteristics stray from those it was typed against. */
export interface TypedSkill {
  readonly kind: 'skill';
  readonly category: Category;
  readonly against: Characteristics;
  readonly rating: number;
}

export type Skill = BuiltSkill | TypedSkill;
export type Ability = Affinity | Skill;

/** Someone else's skill, which is rolled in place of the character's own while it is the better. */
export interface LentSkill {
  readonly name: string;
  readonly rating: number;
  readonly lender: string;
}

export interface CoreState {
  readonly characteristics: Characteristics;
  /** Runes, Passions and skills by name, in the order they were entered. */
  readonly abilities: ReadonlyMap<string, Ability>;
  /** By the `nameKey` of the skill. */
  readonly lentSkills: ReadonlyMap<string, LentSkill>;
  readonly checks: ReadonlySet<string>;
  /** How many experience rolls each ability has had, which tells one check from the next. */
  readonly experienceRolls: ReadonlyMap<string, number>;
  /** Some of these may be over: see `activeEffects`. */
  readonly effects: ReadonlyMap<string, Effect>;
  /** The last scene in which an inspiration was tried. */
  readonly inspiredIn?: number;
}

export type RqgSheet = Character & CoreState & Particulars & Points;

export const blankCore: CoreState = {
  characteristics: {},
  abilities: new Map(),
  lentSkills: new Map(),
  checks: new Set(),
  experienceRolls: new Map(),
  effects: new Map(),
};
