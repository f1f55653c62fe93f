import type { Message } from '#engine/message.ts';
import type { RqgSheet } from '../core/state.ts';

export const MANIFESTATION_DICE = ['d20', 'd10+10'] as const;

export interface Manifestation {
  readonly id: string;
  readonly dice: (typeof MANIFESTATION_DICE)[number];
  readonly cause: Message;
  /** The last day on which it is not overdue. */
  readonly deadline: number;
  readonly timesResisted: number;
}

/** A `written` one came with the character. */
export const FEATURE_SOURCES = ['pow-test', 'sum-test', 'vanished-rune', 'written'] as const;

export interface Feature {
  readonly id: string;
  readonly source: (typeof FEATURE_SOURCES)[number];
  /** Missing while the Feature is owed. */
  readonly text?: string;
}

/** How the weeks are spent, kept so that each week can start from the last one's. */
export interface Approach {
  readonly worship: string;
  readonly preparation: number;
  readonly bonus: number;
}

export interface Atonement {
  readonly weeksLeft: number;
  readonly weeksSpent: number;
  readonly approach: Approach;
}

export interface ChaosState {
  readonly taboos: number;
  /** Those waiting, oldest first. */
  readonly manifestations: ReadonlyMap<string, Manifestation>;
  readonly features: ReadonlyMap<string, Feature>;
  /** The runs in which Chaos rose far enough for a POW test that has not been rolled. */
  readonly powTests: ReadonlySet<string>;
  /** What was corrupted when last settled, and what has been picked since. They only break ties: see `corruptionOf`. */
  readonly wasCorrupted: ReadonlySet<string>;
  readonly picked: ReadonlySet<string>;
  /** The days on which a Chaotic Inspiration keeps corrupted intentions away. */
  readonly shelter?: { readonly from: number; readonly to: number };
  readonly frightIn?: number;
  readonly atonement?: Atonement;
  /** The latest unbroken stretch of weeks spent atoning. It outlasts the atonement, for companions to catch up with. */
  readonly atonedFrom?: number;
  readonly atonedThrough?: number;
  /** How many have been begun, which tells one from the next. */
  readonly atonements: number;
}

export type ChaosSheet = RqgSheet & ChaosState;

export const blankChaos: ChaosState = {
  taboos: 0,
  manifestations: new Map(),
  features: new Map(),
  powTests: new Set(),
  wasCorrupted: new Set(),
  picked: new Set(),
  atonements: 0,
};
