import {
  type Context,
  type Happening,
  opening,
  type Procedure,
  type Refusal,
  setupFor,
  type World,
} from '#engine/procedure.ts';
import type { Table, TableEvent } from '#engine/table.ts';
import { intactAspects, isFull, whyGone } from '#games/fate/corruption.ts';
import type { Result } from '#games/fate/ladder.ts';
import { type FateEvent, rules } from '#games/fate/rules.ts';
import type { FateSheet, Hit, Slot, Stunt } from '#games/fate/state.ts';

/** A roll that can still be changed by invoking. */
export interface Effort {
  /** All that is added to the dice. */
  readonly plus: number;
  readonly against: number;
  readonly total: number;
  readonly result: Result;
  /** The aspects that a fate point has been paid for. */
  readonly paidFor: readonly string[];
}

/** What Fate's statecharts remember. They all have one shape, so that they can share steps. */
export interface Memo {
  /** The cause of each mark still to be made. */
  readonly marks: readonly string[];
  /** What is left of each hit still to be absorbed. */
  readonly hits: readonly Hit[];
  readonly slot: Slot;
  readonly effort: Effort;
  /** The corruption stunt being written. */
  readonly draft?: { readonly stunt: Stunt; readonly when: 'milestone' | 'downtime' | 'creation' };
  /** The threads of those whom the run concerns. */
  readonly present: readonly string[];
}

export type FateWorld = World<FateSheet, Table>;
export type FateContext<Input = unknown> = Context<FateSheet, Table, Input, Memo>;
export type FateProcedure<Input> = Procedure<Input, FateSheet, Table>;
export type FateHappening = Happening<FateEvent, TableEvent>;

export const fateOpening = opening<Memo>({
  marks: [],
  hits: [],
  slot: 'mild',
  effort: { plus: 0, against: 0, total: 0, result: 'tie', paidFor: [] },
  present: [],
});

const base = setupFor(rules);

/** The `setup()` of every Fate statechart, with the guards that the shared steps use. */
export function fateSetup<Input>() {
  return base<Input, Memo>().extend({
    guards: {
      clockIsFull: ({ context }) => isFull(context.sheet),
      clockIsFullAndAnAspectIsLeft: ({ context }) => isFull(context.sheet) && intactAspects(context.sheet).length > 0,
      marksRemain: ({ context }) => context.memo.marks.length > 0,
      hitRemains: ({ context }) => context.memo.hits.length > 0,
    },
  });
}

export type FateSetup<Input> = ReturnType<typeof fateSetup<Input>>;

export function unlessInPlay({ sheet }: FateWorld): Refusal | undefined {
  const reason = whyGone(sheet);
  return reason ? { reason, firm: true } : undefined;
}
