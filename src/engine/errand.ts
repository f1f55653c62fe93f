import type * as v from 'valibot';
import type { LogEvent } from '#log/types.ts';
import type { Throw } from './shared-table.ts';
import type { Happening, Started, World } from './world.ts';

/**
 * The part of a rule that reads another character's sheet. It is decided wherever that sheet is: at once on this
 * phone, and otherwise on theirs, once its player agrees. So the sheet never travels.
 */
export interface Errand<Input = unknown, Where = World, Happened = Happening> {
  /** It is stored with every request. */
  readonly id: string;
  readonly input: v.GenericSchema<unknown, Input>;
  /** What its player is asked, where what it would do does not say enough. */
  readonly asking?: { readonly title: string; readonly help: string; readonly accept: string };
  /** It leaves nothing to decide, so the gamemaster's phone applies it to a foe unasked. */
  readonly isPlain?: boolean;
  /** The table must not learn of it, so it goes by way of the gamemaster's phone. */
  isSecret?(input: Input): boolean;
  decide(opening: Where & Started<Input>): readonly Happened[];
  /** What a run that waits for it is told, from the sheet as it was before. The whole table can read this. */
  report?(opening: Where & Started<Input>): Partial<Throw>;
}

/** An errand with what it is to be decided on. */
export interface Sent {
  readonly errand: Errand;
  readonly input: unknown;
}

export function sent<Input>(errand: Errand<Input>, input: Input): Sent {
  return { errand, input };
}

/** How a step holds an errand whose sheet is not here, until the runner makes a request of it. */
export type Pending = LogEvent & Sent;

export const pending = (errand: Sent): Pending => ({ type: 'errand', ...errand });

export const isPending = (event: LogEvent): event is Pending => event.type === 'errand';
