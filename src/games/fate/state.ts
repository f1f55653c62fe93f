import * as v from 'valibot';
import type { Character } from '#engine/character.ts';
import { integer } from '#engine/events.ts';

export const ASPECT_KINDS = ['concept', 'trouble', 'relationship', 'free'] as const;
export type AspectKind = (typeof ASPECT_KINDS)[number];

export interface Corruption {
  /** Also the id of its stunt. */
  readonly id: string;
  /** The aspect's wording before. */
  readonly was: string;
  readonly benefit: string;
}

export interface Aspect {
  readonly id: string;
  readonly kind: AspectKind;
  /** Empty until it is written. */
  readonly text: string;
  readonly corruption?: Corruption;
}

export const TRACKS = ['physical', 'mental'] as const;
export type Track = (typeof TRACKS)[number];

export const hitSchema = v.object({ track: v.picklist(TRACKS), shifts: integer });
export type Hit = v.InferOutput<typeof hitSchema>;

export const stunt = v.object({
  id: v.string(),
  name: v.string(),
  text: v.string(),
  /** Empty if it can serve any skill. */
  skill: v.string(),
  /** It bends a rule, and so adds less. */
  exception: v.boolean(),
  corrupt: v.boolean(),
  /** The gamemaster gave it: it takes no free slot and no refresh. */
  gift: v.optional(v.boolean()),
  price: v.optional(v.union([v.literal('fate-point'), hitSchema])),
});

export type Stunt = v.InferOutput<typeof stunt>;

export const SLOTS = ['mild', 'moderate', 'severe', 'mild physical', 'mild mental'] as const;
export type Slot = (typeof SLOTS)[number];

export interface FateSheet extends Character {
  readonly aspects: ReadonlyMap<string, Aspect>;
  readonly skills: ReadonlyMap<string, number>;
  readonly stunts: ReadonlyMap<string, Stunt>;
  readonly fatePoints: number;
  readonly refresh: number;
  /** Stress counts only in the scene in which it was taken. */
  readonly stress: Readonly<Record<Track, number>> & { readonly scene: number };
  readonly consequences: ReadonlyMap<Slot, string>;
  /** The scene in which each was taken, or 0 at another table. One that was only written in has none. */
  readonly takenIn: ReadonlyMap<Slot, number>;
  /** Filled spaces. */
  readonly clock: number;
  /** Marks that were made apart and found the clock full. They land on the cleared one. */
  readonly carried: number;
  readonly timesFilled: number;
  /** The latest game session in which a mark was made, or 0. */
  readonly markedIn: number;
  /** How things stood before the latest game session changed them, for word of an earlier one's end that comes late. */
  readonly before?: Pick<FateSheet, 'fatePoints' | 'clock' | 'markedIn'> & { readonly session: number };
  /** The latest scene whose conflict the character left. */
  readonly out?: { readonly scene: number; readonly hasConceded: boolean };
  /** The compels that the gamemaster has offered from another phone, by id. */
  readonly compels: ReadonlyMap<string, { readonly aspect: string; readonly complication: string }>;
  /** Why the character is no longer played. */
  readonly gone?: 'lost' | 'sacrificed';
}

const STARTING_ASPECTS: readonly Aspect[] = [
  { id: 'concept', kind: 'concept', text: '' },
  { id: 'trouble', kind: 'trouble', text: '' },
  { id: 'relationship', kind: 'relationship', text: '' },
  { id: 'free 1', kind: 'free', text: '' },
  { id: 'free 2', kind: 'free', text: '' },
];

export const NO_STRESS = { scene: 0, physical: 0, mental: 0 };

export const blankSheet: Omit<FateSheet, keyof Character> = {
  aspects: new Map(STARTING_ASPECTS.map((aspect) => [aspect.id, aspect])),
  skills: new Map(),
  stunts: new Map(),
  fatePoints: 3,
  refresh: 3,
  stress: NO_STRESS,
  consequences: new Map(),
  takenIn: new Map(),
  compels: new Map(),
  clock: 0,
  carried: 0,
  timesFilled: 0,
  markedIn: 0,
};
