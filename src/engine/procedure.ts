import type * as v from 'valibot';
import type { AnyStateMachine } from 'xstate';
import type { Values } from './field.ts';
import type { Step } from './step.ts';
import { objectionsToActing } from './triggers.ts';
import type { Context, Opening, Started, World } from './world.ts';

export interface Refusal {
  readonly reason: string;
  /** There is nothing to play, so not even the gamemaster can allow it. */
  readonly firm?: boolean;
}

export const firmly = (reason: string): Refusal => ({ reason, firm: true });

/** How much say a character has in a procedure: none in a correction or a defence, and most in a use of WILL. */
export type Agency = 'clerical' | 'forced' | 'chosen' | 'willed';

/** When a rule applies, whether it is a procedure or a command. */
export interface Terms<Input, Where, Now> {
  /** It is stored with every run. */
  readonly id: string;
  /** The id that its runs were once stored under, shared with another procedure that takes other input. */
  readonly formerId?: string;
  /** Left out, it is `chosen` for a procedure and `clerical` for a command. */
  readonly agency?: Agency;
  /** `values` are those of its first answer, once there is one. */
  title(opening: Where & Started<Input>, values: Values): string;
  /** What a shared table is told its graded rolls are for. Without it, they stay between player and gamemaster. */
  announce?(opening: Where & Started<Input>): string | undefined;
  /** What a change that it sends to another phone is called, which the table can read. Left out, it is what it announces. */
  sentAs?(title: string, steps: readonly Step[]): string;
  /** Whoever it touches knows it for what it is, so their history may use its title. */
  readonly isOvert?: boolean;
  /** Its dice are not the last word, so the table is told only the `verdict` that it gives. */
  readonly givesVerdict?: boolean;
  /** Why the rules do not let it begin. */
  refusal?(opening: Where & Started<Input>): Refusal | undefined;
  /** Why it cannot go on from where it was parked, beyond a firm refusal that has arisen since. */
  lapsed?(now: Now, then: Now): string | false | undefined;
  /** Parked, it does not outlast its scene. */
  readonly endsWithScene?: boolean;
  /** Another phone's run may ask a character to start it. */
  readonly answersAnAsk?: boolean;
  /** Inputs that a player could start it with, for the tests that play at random. Left out, it takes none. */
  examples?(world: Where): readonly Input[];
}

/** A rule that the runner can play. A command is the simplest kind: it asks for one form at most. */
export interface Procedure<Input = unknown> extends Terms<Input, World, Context> {
  readonly machine: AnyStateMachine;
  readonly input: v.GenericSchema<unknown, Input>;
  readonly isCommand?: boolean;
  /** Its runs belong to the table's thread, and read no sheet of their own. */
  readonly isTables?: boolean;
}

/** Why a procedure cannot begin: for a reason of its own, or because the character cannot act at all. */
export function refusalOf(procedure: Procedure, opening: Opening): Refusal | undefined {
  const own = procedure.refusal?.(opening);
  if (own?.firm || procedure.isTables) return own;
  return objectionsToActing.ask(opening, agencyOf(procedure))[0] ?? own;
}

export const agencyOf = ({ agency, isCommand }: Procedure): Agency => agency ?? (isCommand ? 'clerical' : 'chosen');
