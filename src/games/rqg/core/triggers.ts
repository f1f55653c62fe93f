import type { Refusal } from '#engine/procedure.ts';
import type { Roll } from '#engine/prompt.ts';
import { query, trigger } from '#engine/triggers.ts';
import type { LogEvent } from '#log/types.ts';
import type { RqgWorld } from './define.ts';

// Where house rules and add-ons join the core, which knows none of them.

/** A roll that may be of a Rune or a Passion is about to be offered. */
export const aboutToRoll = trigger('rqg: about to roll');

export const abilityRolled = trigger<{ readonly ability: string; readonly roll: number; readonly level: string }>(
  'rqg: ability rolled',
);

/** By experience, or by being typed. */
export const ratingRose = trigger<{ readonly ability: string; readonly from: number }>('rqg: rating rose');

/** A run has made the last of its changes to Runes and Passions. */
export const ratingsChanged = trigger('rqg: ratings changed');

/** The faces on which a roll of an ability means something more. */
export const rollWindow = query<string, NonNullable<Roll['window']>>('rqg: roll window');

/** Why a character at 0 hit points does not die of it. */
export const objectionsToDying = query<void, string>('rqg: objections to dying');

/** What an add-on keeps on a sheet, as the events that would put it on a copy. */
export const copying = query<void, readonly LogEvent[]>('rqg: copying');

/** The circumstances that hold whenever Rune magic is cast. */
export const runeMagicCircumstances = query<void, string>('rqg: circumstances of Rune magic');

export const objectionsToLearning = query<void, Refusal>('rqg: objections to learning');

/** What a player should know before leaving a cult. */
export const warningsOnLeaving = query<string, string>('rqg: warnings on leaving');

/** Why a parked run that is learning from a check, or from something else, can no longer do so. */
export function whyLearningLapsed(now: RqgWorld, then: RqgWorld, checked = ''): string | false | undefined {
  if (then.sheet.checks.has(checked) && !now.sheet.checks.has(checked)) return `The check on ${checked} has gone.`;
  return objectionsToLearning.ask(then).length === 0 && objectionsToLearning.ask(now)[0]?.reason;
}
