import * as v from 'valibot';
import type { Character } from '#engine/character.ts';
import { integer } from '#engine/events.ts';
import type { Score } from './scores.ts';
import { turn } from './table.ts';

export const MARK_KINDS = [
  'horns',
  'flame-eyes',
  'one-handed',
  'feathers',
  'raw-hunger',
  'gaunt',
  'visions',
  'extra-limb',
  'guilt',
  'undying',
  'written',
] as const;

export type MarkKind = (typeof MARK_KINDS)[number];

export const HANDS = ['left', 'right'] as const;
export type Hand = (typeof HANDS)[number];

/** A lasting change to a character. One with `after` shows only once that turn has passed. */
export const mark = v.object({
  id: v.string(),
  kind: v.picklist(MARK_KINDS),
  note: v.optional(v.string()),
  hand: v.optional(v.picklist(HANDS)),
  after: v.optional(turn),
});
export type Mark = v.InferOutput<typeof mark>;

/** `who` names someone without a sheet, whose troubles are kept on the caster's. */
const held = { id: v.string(), who: v.optional(v.string()) };

/** What a spell leaves running. */
export const aftereffect = v.variant('kind', [
  v.object({ ...held, kind: v.literal('lost-turn'), on: turn }),
  v.object({ ...held, kind: v.literal('slowed-time'), on: turn, actions: integer }),
  v.object({ ...held, kind: v.literal('free-action'), on: turn, actions: integer }),
  v.object({ ...held, kind: v.literal('flames') }),
  v.object({ ...held, kind: v.literal('acid'), burntOn: turn, burns: integer, dealt: integer }),
  v.object({ ...held, kind: v.literal('talons'), hand: v.picklist(HANDS), day: integer, kills: integer }),
  v.object({ ...held, kind: v.literal('goberries'), count: integer, day: integer }),
  v.object({ ...held, kind: v.literal('treasure'), worth: integer }),
  v.object({ ...held, kind: v.literal('omen'), of: v.picklist(['wrong', 'coming']) }),
]);

export type Aftereffect = v.InferOutput<typeof aftereffect>;
export type AftereffectOf<Kind extends Aftereffect['kind']> = Extract<Aftereffect, { kind: Kind }>;

export interface TombpunkSheet extends Character {
  /** A score is missing until a rule first needs it. */
  readonly scores: Readonly<Partial<Record<Score, number>>>;
  /** Gains and losses that came before their score was written. They are made once it is. */
  readonly pending: Readonly<Partial<Record<Score, number>>>;
  readonly marks: ReadonlyMap<string, Mark>;
  readonly aftereffects: ReadonlyMap<string, Aftereffect>;
  readonly dead: boolean;
}

export const blankSheet: Omit<TombpunkSheet, keyof Character> = {
  scores: {},
  pending: {},
  marks: new Map(),
  aftereffects: new Map(),
  dead: false,
};

export function isUndying({ marks }: TombpunkSheet): boolean {
  return [...marks.values()].some(({ kind }) => kind === 'undying');
}

/** A gain, cut so that Lifeblood stops at its full value, if that is known. */
export function upToFull({ scores }: TombpunkSheet, score: Score, from: number, by: number): number {
  const full = score === 'Lifeblood' ? scores['Full Lifeblood'] : undefined;
  return full === undefined ? by : Math.min(by, Math.max(0, full - from));
}

/** Where a gain or loss leaves a score: never below 0, nor the Lifeblood of the undying below 1. */
export function scoreAfter(sheet: TombpunkSheet, score: Score, from: number, by: number): number {
  const floor = score === 'Lifeblood' && isUndying(sheet) ? 1 : 0;
  return Math.max(Math.min(from, floor), from + by);
}
