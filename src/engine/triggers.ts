import type { LogEvent } from '#log/types.ts';
import type { Character } from './character.ts';
import type { Agency, Refusal } from './procedure.ts';
import type { Link, RollMade } from './prompt.ts';
import type { Opening, Raised, World } from './world.ts';

// A rule names the points at which other rules may join in, and never learns which did.

/** A point in play that other rules can follow with happenings of their own. */
export interface Trigger<Cause> {
  readonly id: string;
  raise(cause: Cause): Raised;
}

/** A point at which a rule asks what other rules have to add, such as an objection. It changes nothing. */
export interface Query<Cause, Answer> {
  readonly id: string;
  ask(world: World, cause: Cause): Answer[];
}

/** One rule's attachment to a trigger or a query. */
export interface Handler {
  readonly to: string;
  handle(world: World | Opening, cause: unknown): readonly unknown[];
}

export function responsesTo<Response>(id: string, world: World, cause: unknown): Response[] {
  return world.game.handlers.flatMap(({ to, handle }) => (to === id ? handle(world, cause) : [])) as Response[];
}

export function trigger<Cause = void>(id: string): Trigger<Cause> {
  return { id, raise: (cause) => ({ trigger: id, cause }) };
}

export function query<Cause, Answer>(id: string): Query<Cause, Answer> {
  return { id, ask: (world, cause) => responsesTo(id, world, cause) };
}

/** An event has just been made on a sheet, by any rule. Replay raises nothing: it finds what followed in the log. */
export interface SheetChange<Sheet = Character, Event = LogEvent> {
  readonly event: Event;
  readonly before: Sheet;
}

export const sheetChanged = trigger<SheetChange>('sheet changed');

/** Why a character can take up no procedure of a kind. */
export const objectionsToActing = query<Agency, Refusal>('objections to acting');

/** A character has been made with numbers already on its sheet, for which no rule has yet been played. */
export const characterArrived = trigger('character arrived');

/** What can be played first to better a roll, given the names in its `of`. */
export const aidsToRoll = query<readonly string[], Link>('aids to roll');

/** A character has made a roll that has a name and a result. */
export const rollMade = trigger<RollMade>('roll made');

// Time that has moved on is raised for each character: at once, or when a phone that holds one hears of it.

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Events of an earlier day that arrived once the days had passed, and what their passing has `given` without them. */
export interface Missed<Sheet = Character, Event = LogEvent> extends Span {
  /** The sheet that the first of them was played on. */
  readonly before: Sheet;
  readonly today: Sheet;
  readonly events: readonly Event[];
  /** Those of an earlier day that were undone only once the days had passed. */
  readonly undone: readonly Event[];
  readonly given: readonly Event[];
}

export const daysPassed = trigger<Span>('days passed');
/** Its handlers see the sheet as it would be with nothing yet played today. */
export const daysMissed = trigger<Missed>('days missed');
/** A round ended on a phone that lacked the sheet. `next` is the one that then began. */
export const roundMissed = trigger<{ readonly next: number }>('round missed');
export const scenesEnded = trigger<Span>('scenes ended');
export const sessionsEnded = trigger<Span>('game sessions ended');

/** Each count that a table keeps, with the event that moves it and what that raises. */
export const PASSINGS = [
  { unit: 'scene', movedBy: 'table.scene-began', passed: scenesEnded },
  { unit: 'day', movedBy: 'table.date-set', passed: daysPassed },
  { unit: 'session', movedBy: 'table.session-began', passed: sessionsEnded },
] as const;
