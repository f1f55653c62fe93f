import { requestClaim } from '#engine/character.ts';
import { groupBy } from '#engine/collections.ts';
import type { Message } from '#engine/message.ts';
import { isShared, PEOPLE } from '#engine/shared-table.ts';
import { listed } from '#engine/words.ts';
import { byOrder } from '#log/commit.ts';
import type { Entry, Thread } from '#log/thread.ts';
import { type Asking, askingsIn, unheardAt } from './askings.ts';
import { type Conflict, resolvedIn } from './conflicts.ts';
import { footprintOf } from './footprints.ts';
import type { Library } from './library.ts';
import type { OpenThreads } from './open-threads.ts';
import { personBehind, sayNamed } from './people.ts';
import { forestallerOf } from './played-twice.ts';
import { resolveConflict } from './resolution.ts';
import { requestsIn } from './sequels.ts';
import { claimantIn, standingIn, stepOf } from './step.ts';
import { nameRun, ownSentencesOf } from './story.ts';
import { obstacleTo, planOf, undo } from './undo.ts';
import { titleOfRun } from './verdicts.ts';

// A phone cannot undo what another did for it. Its retraction, which that phone also holds, is the request to do so.

/** A character's answers to one run of another phone's, which that run no longer has any use for. */
export interface TakeBack {
  /** Its sender has `undone` the run, or went on with the answer `unheard`. Or the table's due was played `twice`. */
  readonly why: 'undone' | 'unheard' | 'twice';
  readonly from?: Message;
  /** The first commit that asked, or that played the due. */
  readonly cause: Entry;
  /** The title of the roll or question that it asked for, if it did not only send a change. */
  readonly asked?: string;
  /** The steps of the runs that answered. */
  readonly steps: readonly Entry[];
}

function stepsAnswering(thread: Thread<unknown>, { claim }: Asking): Entry[] {
  const answer = claimantIn(thread, [claim]);
  return standingIn(thread, answer?.commit.run ?? '');
}

export const hasChanged = (threads: OpenThreads, steps: readonly Entry[]): boolean =>
  steps.some((entry) => footprintOf(threads, entry).length > 0);

function undoneFor(threads: OpenThreads, character: string): Asking[] {
  const [thread, table] = [threads.character(character), threads.tableOf(character)];
  const undone = [table, thread]
    .flatMap(({ struckEntries }) => struckEntries.flatMap(askingsIn))
    .filter(({ claim }) => thread.isClaimed(claim));
  if (undone.length === 0) return [];

  // Redo makes a request good again. An ask that is open again wants a new answer, so the old one must still go.
  const reopened = [...table.state.asks.values()].map(({ key = '' }) => requestClaim(key));
  const redone = [table, thread]
    .flatMap((each) => each.entries.filter((entry) => !each.struck(entry)).flatMap(askingsIn))
    .map(({ claim }) => claim);
  return [...new Map(undone.map((asking) => [asking.claim, asking])).values()].filter(
    (asking) =>
      reopened.includes(asking.claim) ||
      (!redone.includes(asking.claim) && hasChanged(threads, stepsAnswering(thread, asking))),
  );
}

/** A run that came second has been struck already, and its player has yet to be told. */
function playedTwice(threads: OpenThreads, character: string): TakeBack[] {
  const [thread, table] = [threads.character(character), threads.tableOf(character)];
  return table.struckEntries.flatMap((entry): TakeBack[] => {
    const cause = forestallerOf(table, entry);
    const steps = (cause && thread.runs.get(entry.commit.run ?? '')?.filter(stepOf)) || [];
    return cause && steps.length > 0 && !resolvedIn(thread)(steps) ? [{ why: 'twice', cause, steps }] : [];
  });
}

export function takeBacksOf(threads: OpenThreads, character: string): TakeBack[] {
  const [thread, table] = [threads.character(character), threads.tableOf(character)];
  function byRun(why: TakeBack['why'], askings: readonly Asking[]): TakeBack[] {
    const open = askings
      .filter(({ claim }) => thread.isClaimed(claim))
      .map((asking) => ({ ...asking, steps: stepsAnswering(thread, asking) }))
      .filter(({ steps }) => steps.length > 0 && !resolvedIn(thread)(steps))
      .sort((a, b) => byOrder(a.cause.commit, b.cause.commit));
    return [...groupBy(open, ({ cause }) => cause.commit.run).values()].map((each) => {
      const { from, cause } = each[0] as Asking;
      return {
        why,
        from,
        cause,
        asked: each.find(({ ask }) => ask)?.ask?.title,
        steps: each.flatMap(({ steps }) => steps),
      };
    });
  }
  return [
    ...byRun('undone', undoneFor(threads, character)),
    ...byRun('unheard', isShared(table.state) ? unheardAt(table) : []),
    ...playedTwice(threads, character),
  ];
}

/** The first step of each later run that would go with it. */
export function goingWith(threads: OpenThreads, { steps }: TakeBack): readonly Entry[] {
  const plan = planOf(threads, steps);
  return obstacleTo(threads, plan) ? [] : plan.dependants;
}

/** A foe or a character undoes nothing, so it is the person who is named. */
function whoSent(threads: OpenThreads, { from = PEOPLE.unknown, cause }: TakeBack): string {
  const { entries } = threads.thread(cause.commit.thread);
  const undoing = entries.find(({ commit }) => commit.retracts?.includes(cause.commit.id));
  const isCarried = !threads.tables.has(cause.commit.thread);
  return (!isCarried && personBehind(threads, undoing ?? cause)) || sayNamed(threads, from, cause);
}

export function headline(threads: OpenThreads, owed: TakeBack): string {
  const { why, cause, asked } = owed;
  if (why === 'unheard') return `Your answer was not used: ${asked}`;
  if (why === 'twice')
    return `${whoSent(threads, owed)} had already settled ${stepOf(owed.steps[0] as Entry)?.title ?? 'this'}`;
  const sent = requestsIn(cause)[0]?.rule;
  const what = titleOfRun(threads, cause) ?? sent ?? (asked ? `asking you: ${asked}` : 'a change to your sheet');
  return `${whoSent(threads, owed)} took back ${sayNamed(threads, what, cause)}`;
}

/** What happened, and all that would go if it were taken back. */
export function tellTakeBack(threads: OpenThreads, owed: TakeBack): { title: string; detail: string } {
  const { why, steps } = owed;
  if (why === 'twice')
    return {
      title: headline(threads, owed),
      detail: 'It was due only once. Theirs stands, and yours no longer counts.',
    };
  const told = steps.flatMap((entry) => {
    const { answer, shown } = stepOf(entry) ?? {};
    const roll = answer?.faces && `Your roll: ${shown?.result ?? answer.faces.join(', ')}.`;
    return [roll, ...ownSentencesOf(threads, entry)];
  });
  const later = listed(goingWith(threads, owed).map((entry) => nameRun(threads, entry, steps[0]?.commit.thread ?? '')));
  const detail = [
    why === 'unheard' && `${whoSent(threads, owed)} had already gone on without it.`,
    hasChanged(threads, steps) && 'This still counts on your sheet.',
    ...told,
    hasChanged(threads, steps)
      ? later && `Undoing it also undoes what you did next: ${later}.`
      : 'It changed nothing on your sheet.',
  ];
  return { title: headline(threads, owed), detail: detail.filter(Boolean).join(' ') };
}

function asConflict(threads: OpenThreads, { cause, steps }: TakeBack): Conflict {
  const keys = new Set(steps.flatMap((entry) => footprintOf(threads, entry)).map(({ key }) => key));
  return { kind: 'orphan', thread: (steps[0] as Entry).commit.thread, sides: [[cause], steps], keys };
}

/** Undoes the answer with all that rests on it. Where Undo cannot reach so far, the answer goes alone. */
export async function takeBack(library: Library, owed: TakeBack): Promise<void> {
  const plan = planOf(library, owed.steps);
  await (obstacleTo(library, plan)
    ? resolveConflict(library, asConflict(library, owed), owed.steps)
    : undo(library, plan));
}

export function letStand(library: Library, owed: TakeBack): Promise<string> {
  return resolveConflict(library, asConflict(library, owed));
}
