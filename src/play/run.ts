import { findProcedure } from '#engine/game.ts';
import type { Procedure, Refusal } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import type { Entry } from '#log/thread.ts';
import type { OpenThreads } from './open-threads.ts';
import { stepOf } from './step.ts';

/** Names a run. Nothing is in the log until the run has something to record, so looking at the odds is free. */
export interface Ticket {
  readonly owner: string;
  readonly id: string;
  /** Missing if this version has no statechart for a stored run. */
  readonly procedure?: Procedure;
  readonly input: unknown;
  /** The gamemaster allows it although the rules refuse. */
  readonly overruled?: boolean;
}

/**
 * A run as it stands. One that is `lapsed` has lost its reason while it was parked, and the recorded steps of one that
 * is `broken` can no longer be reproduced. Either can only be closed.
 */
export interface Run {
  readonly ticket: Ticket;
  readonly title: string;
  readonly status: 'refused' | 'waiting' | 'done' | 'lapsed' | 'broken' | 'struck';
  readonly steps: readonly Entry[];
  readonly prompts: readonly Prompt[];
  /** The rule whose prompts those are, which may be one that follows from the run's own. */
  readonly asking?: Procedure;
  /** Why it is refused or has lapsed. */
  readonly refusal?: Refusal;
}

/** The ticket of a recorded run, from its first commit. */
export function ticketOf(threads: OpenThreads, first: Entry): Ticket {
  const { thread: owner, run: id = '' } = first.commit;
  const { procedure, input } = stepOf(first) ?? {};
  const tables = [...(threads.characters.get(owner)?.state.tables ?? [])].flatMap(
    (each) => threads.tables.get(each)?.state ?? [],
  );
  return { owner, id, input, ...findProcedure(threads.gameOf(owner), procedure, input, tables) };
}

/** A run that is left at a mere offer owes nothing. */
export const owes = ({ steps }: Run): boolean => !steps.map(stepOf).at(-1)?.open?.offer;

/** "Oriane's Broadsword", for where her name stands already. */
export const withoutOwner = (title: string, name: string): string => title.replace(`${name}’s `, '');
