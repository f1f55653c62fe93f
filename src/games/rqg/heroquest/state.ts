import type { Message } from '#engine/message.ts';
import type { Table } from '#engine/table.ts';
import type { ChaosSheet } from '../chaos/state.ts';
import type { Rank } from '../core/particulars.ts';
import type { EventNamed, HeldMark, Lesson, Note, Pact, Quest } from './events.ts';

export interface Rating {
  readonly rating: number;
  readonly reason: Message;
}

/** One Rune's mastery is the higher of these two. */
export interface Mastery {
  /** Where it was last put outright. Left out, it is the mortal baseline. */
  readonly floor?: Rating;
  /** The best grant since then. */
  readonly grant?: Rating;
  readonly twisted?: boolean;
}

export interface Stakes {
  readonly interest: number;
  readonly people: number;
}

export interface Hero {
  readonly opted: boolean;
  /** Its player has said no, so the party's heroquesting asks nothing of it. */
  readonly optedOut?: boolean;
  readonly will: number;
  /** The rank whose bonus is in that WILL. */
  readonly rank: Rank;
  /** The god who has met this Hero in person. */
  readonly god?: string;
  /** Not a mortal, so its Runes may be Aspects. */
  readonly divine: boolean;
  readonly spirit: number;
  /** Spirit has reached 0 since the last Success. */
  readonly wasBroken: boolean;
  /** The extra starting Spirit that each has given. */
  readonly responsibility: number;
  readonly hate: number;
  readonly love: boolean;
  /** `before` is the sheet as it set out, against which its winnings and losses are told. */
  readonly quest?: Quest & Stakes & { readonly before: HeroSheet };
  readonly pastQuests: readonly EventNamed<'hero.quest-ended'>[];
  readonly masteries: ReadonlyMap<string, Mastery>;
  /** What race or cult gives has been entered, or a mastery typed in its place. */
  readonly hasOrigins?: boolean;
  readonly concentration?: Message;
  /** What ends when that concentration does. */
  readonly held: readonly HeldMark[];
  /** The last scene in which a spirit combat was lost. */
  readonly beatenIn?: number;
  /** By attacker, the last scene in which it was resisted. */
  readonly defences: ReadonlyMap<string, number>;
  /** By Rune, how its last trait roll stands. */
  readonly traits: ReadonlyMap<string, EventNamed<'hero.trait-set'>>;
  readonly notes: ReadonlyMap<string, Note>;
  readonly pacts: ReadonlyMap<string, Pact>;
  readonly lessons: ReadonlyMap<string, Lesson>;
}

export type HeroSheet = ChaosSheet & { readonly hero: Hero };

/** A hero at a table's present. */
export interface Present {
  readonly sheet: HeroSheet;
  readonly table: Table;
}

export const blankHero: Hero = {
  opted: false,
  will: 0,
  rank: 'none',
  divine: false,
  spirit: 0,
  wasBroken: false,
  responsibility: 0,
  hate: 0,
  love: false,
  pastQuests: [],
  held: [],
  masteries: new Map(),
  defences: new Map(),
  traits: new Map(),
  notes: new Map(),
  pacts: new Map(),
  lessons: new Map(),
};

export function isHeroquester(sheet: HeroSheet): boolean {
  return sheet.hero.opted;
}

/** The party has taken up heroquesting, and this adventurer has yet to answer. */
export function awaitsWill({ sheet, table }: { sheet: HeroSheet; table: { readonly partyOpted: boolean } }): boolean {
  return table.partyOpted && sheet.role === 'party' && !sheet.isNotebook && !sheet.hero.opted && !sheet.hero.optedOut;
}
