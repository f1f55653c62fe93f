import type { Character } from '#engine/character.ts';
import type { Table } from '#engine/table.ts';
import type { Raised } from '#engine/world.ts';
import type { Commit } from '#log/commit.ts';
import { randomHex } from '#log/id.ts';
import type { Entry, Thread } from '#log/thread.ts';

// A passing is a sheet's commit of what some time did to it. Its claims say so, because threads sync one by one, and the
// table's own commit may be a long way behind.

const BECAUSE = 'because ';
const DAYS = 'days ';

export const DATE_SET = 'table.date-set';

/** Some time that has passed, and the commit that brought it. */
export interface Move {
  readonly cause: string;
  readonly raised: Raised;
  /** The sheet that it passes for, if not today's. */
  readonly sheet?: Character;
  readonly isOfDays?: boolean;
}

/** The days that a passing covers: from where the one before had got to, if its phone held one. */
export interface Days {
  readonly since?: number;
  readonly to: number;
}

export const causeClaim = (cause: string): string => BECAUSE + cause;

/** The table's commits that a passing was written for, where it was written after them. */
export const causesOf = ({ claims = [] }: Commit): string[] =>
  claims.flatMap((claim) => (claim.startsWith(BECAUSE) && claim.split(' ')[1]) || []);

export function daysIn({ claims }: Commit): Days | undefined {
  const [, since, to] = claims?.find((claim) => claim.startsWith(DAYS))?.split(' ') ?? [];
  return to ? { since: since ? Number(since) : undefined, to: Number(to) } : undefined;
}

/** Whether a commit has been neither struck nor dropped. */
export const counts = (thread: Thread<unknown>, entry: Entry): boolean =>
  !thread.struck(entry) && thread.eventsOf(entry).length === entry.events.length;

const seatings = new WeakMap<Thread<unknown>, { readonly held: string; readonly entries: readonly Entry[] }>();

/** A sheet's commits since it came to its present table. Another table's dates say nothing of this one's. */
export function sinceSeated(sheet: Thread<unknown>): readonly Entry[] {
  const held = `${sheet.count} ${sheet.entries.length}`;
  if (seatings.get(sheet)?.held !== held) {
    const moved = sheet.entries.findLastIndex((entry) => holds(entry, 'character.moved') && counts(sheet, entry));
    seatings.set(sheet, { held, entries: sheet.entries.slice(moved + 1) });
  }
  return seatings.get(sheet)?.entries ?? [];
}

const lastOfDays = (sheet: Thread<unknown>): Commit | undefined =>
  sinceSeated(sheet).findLast((entry) => daysIn(entry.commit) && counts(sheet, entry))?.commit;

/** The day that a sheet's passings have brought it to. */
export function dayReached(sheet: Thread<unknown>): number | undefined {
  const last = lastOfDays(sheet);
  return last && daysIn(last)?.to;
}

/** Whether a sheet has had days that its table has yet to hear of. */
export function isAhead(sheet: Thread<unknown>, { day, rewoundIn }: Table): boolean {
  return (dayReached(sheet) ?? day) > day && rewoundIn <= (lastOfDays(sheet)?.when.scene ?? 0);
}

/** It is nobody's rival, since a date that is set back lets the same days pass again. */
export const daysClaim = (sheet: Thread<unknown>, to: number): string =>
  `${DAYS}${dayReached(sheet) ?? ''} ${to} ${randomHex(3)}`;

export const holds = ({ events }: Entry, type: string): boolean => events.some((event) => event.type === type);

/** Whether a commit was written for one of the table's that holds a type of event. */
export function follows(table: Thread<Table>, commit: Commit, type: string): boolean {
  const causes = causesOf(commit).flatMap((id) => table.entry(id) ?? []);
  return [...causes, ...(table.runs.get(commit.run ?? '') ?? [])].some((entry) => holds(entry, type));
}

/** It only takes others back, so its date says nothing of when the character played. */
export const isTakingBack = ({ retracts, drops }: Commit): boolean => Boolean(retracts ?? drops);

/** Phones work the same time out side by side, and afresh. Only the working that stands is part of the story. */
export function isSuperseded(sheet: Thread<unknown>, entry: Entry): boolean {
  const { commit } = entry;
  if (commit.step || (!commit.claims && !commit.drops)) return false;
  if (!commit.run) return Boolean(commit.drops) || (causesOf(commit).length > 0 && !counts(sheet, entry));
  return daysIn(commit) !== undefined && !counts(sheet, entry) && sheet.struck(entry) !== 'undone';
}
