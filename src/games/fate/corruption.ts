import type { Table } from '#engine/table.ts';
import type { SheetEvent } from './events.ts';
import type { Aspect, Corruption, FateSheet } from './state.ts';

export const SPACES = 4;

export type Corrupted = Aspect & { readonly corruption: Corruption };

export const isFull = ({ clock }: FateSheet): boolean => clock >= SPACES;

export function intactAspects({ aspects }: FateSheet): Aspect[] {
  return [...aspects.values()].filter(({ corruption }) => !corruption);
}

export function corruptedAspects({ aspects }: FateSheet): Corrupted[] {
  return [...aspects.values()].filter((aspect): aspect is Corrupted => aspect.corruption !== undefined);
}

/** The aspects that may go next: a free one first, and the high concept last. */
export function corruptible(sheet: FateSheet): Aspect[] {
  const intact = intactAspects(sheet);
  const free = corruptedAspects(sheet).length === 0 ? intact.filter(({ kind }) => kind === 'free') : [];
  const lesser = intact.filter(({ kind }) => kind !== 'concept');
  return [free, lesser].find(({ length }) => length > 0) ?? intact;
}

export function owingStunts(sheet: FateSheet): Corrupted[] {
  return corruptedAspects(sheet).filter(({ corruption }) => !sheet.stunts.has(corruption.id));
}

/** What the next full clock will do. */
export function atStake(sheet: FateSheet): string {
  const [next] = corruptible(sheet);
  if (!next) return `take ${sheet.name}, for good`;
  return `corrupt ${next.kind === 'concept' ? 'the high concept' : 'an aspect'}`;
}

/** A warning, if so many more marks would fill the clock. */
export function warningOf(sheet: FateSheet, marks = 1): string | undefined {
  if (sheet.gone || marks === 0) return undefined;
  if (sheet.clock + marks < SPACES)
    return corruptedAspects(sheet).length > 0 && intactAspects(sheet).length === 0
      ? `No aspect is left. A full clock will ${atStake(sheet)}.`
      : undefined;
  return `${marks === 1 ? 'The next mark' : `${marks} more marks`} will ${atStake(sheet)}.`;
}

export const isCleanIn = ({ markedIn }: FateSheet, { session }: Table): boolean => markedIn < session;

/** What the end of a game session does for the clock of someone who was there. */
export function easeClock(sheet: FateSheet, table: Table): SheetEvent[] {
  if (sheet.clock === 0 || isFull(sheet) || !isCleanIn(sheet, table)) return [];
  return [{ type: 'fate.clean-session-ended', table: sheet.table, session: table.session, from: sheet.clock }];
}

export function whyGone({ name, gone }: FateSheet): string | undefined {
  if (!gone) return undefined;
  return gone === 'lost'
    ? `${name} is lost to corruption, and is the gamemaster’s now.`
    : `${name} gave their life for a companion.`;
}

export const MOST_MARKS = 99;
