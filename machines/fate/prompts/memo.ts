import { Values } from '#engine/field.ts';
import type { Message } from '#engine/message.ts';
import type { Refusal } from '#engine/procedure.ts';
import type { Table } from '#engine/table.ts';
import type { Context } from '#engine/world.ts';
import { whyGone } from '#games/fate/corruption.ts';
import type { FateWorld } from '#games/fate/define.ts';
import type { Result } from '#games/fate/ladder.ts';
import type { FateSheet, Hit, Slot, Stunt } from '#games/fate/state.ts';

/** A roll that can still be changed by invoking. */
export interface Effort {
  /** All that is added to the dice. */
  readonly plus: number;
  readonly against: number;
  readonly faces: readonly number[];
  readonly total: number;
  readonly result: Result;
  /** The aspects that a fate point has been paid for. */
  readonly paidFor: readonly string[];
}

/** What Fate's statecharts remember. They all have one shape, so that they can share steps. */
export interface Memo {
  /** The cause of each mark still to be made. */
  readonly marks: readonly Message[];
  /** What is left of each hit still to be absorbed. */
  readonly hits: readonly Hit[];
  readonly slot: Slot;
  readonly effort: Effort;
  /** The corruption stunt being written. */
  readonly draft?: { readonly stunt: Stunt; readonly when: 'milestone' | 'downtime' | 'creation' };
  /** Who is to give their life, and for which aspect. */
  readonly sacrifice: Values;
}

export type FateContext<Input = unknown> = Context<FateSheet, Table, Input, Memo>;

export const memo: Memo = {
  marks: [],
  hits: [],
  slot: 'mild',
  effort: { plus: 0, against: 0, faces: [], total: 0, result: 'tie', paidFor: [] },
  sacrifice: new Values(),
};

export function unlessInPlay({ sheet }: FateWorld): Refusal | undefined {
  const reason = whyGone(sheet);
  return reason ? { reason, firm: true } : undefined;
}
