import type { Sent } from './errand.ts';
import { firmly, type Refusal } from './procedure.ts';
import type { ChoicePrompt } from './prompt.ts';
import type { Ask, SharedEvent, Throw } from './shared-table.ts';
import type { Started, World } from './world.ts';

// An answer can be somebody else's to give, on their own phone. Its prompt stays an ordinary one, so it can always be typed in.

/** Whose phone is asked, and what it is asked to play: an errand, or a procedure that records `answerAsk`. */
export type Remote = Pick<Ask, 'character' | 'title' | 'procedure' | 'input'>;

/** The choice that a run hears when the other phone declines. */
export const PASS = 'pass';

/** The choice that it hears when an errand that reports no outcome has been done. */
export const AGREED = 'agreed';

export function askId(run: string, prompt: string): string {
  return `${run} ${prompt}`;
}

/** A choice that an errand's report makes. Its choices must include `PASS`. */
export function awaiting(
  character: string,
  { errand, input }: Sent,
  asking: Omit<ChoicePrompt, 'kind' | 'remote'>,
): ChoicePrompt {
  const remote = { character, title: errand.asking?.title ?? '', procedure: errand.id, input };
  return { kind: 'choice', ...asking, remote };
}

/** Rolling what was called for answers the call, whether or not the player started from its card. */
export function callsMetBy({ owner, table, input }: World & Started, procedure: string): Ask[] {
  return [...table.asks.values()]
    .filter((ask) => !ask.isAwaited && ask.character === owner && ask.procedure === procedure)
    .filter((ask) => JSON.stringify(ask.input) === JSON.stringify(input));
}

/** The reason that the gamemaster gave in calling for it, if any. */
export const calledFor = (opening: World & Started, procedure: string): string | undefined =>
  callsMetBy(opening, procedure).find(({ reason }) => reason)?.reason;

export function unlessAsked({ table, input }: World & Started<{ ask: string }>): Refusal | undefined {
  return table.asks.has(input.ask) ? undefined : firmly('This roll has been made, or called off.');
}

/** What the waiting prompt is told, which the whole table can read: a result, and never a rating. With none, it is passed up. */
export function answerAsk(ask: string, told?: Partial<Throw>): { atTable: SharedEvent } {
  return { atTable: { type: 'table.roll-answered', id: ask, thrown: told && { faces: [], values: {}, ...told } } };
}
