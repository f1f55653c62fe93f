import { type CharacterEvent, requestClaim } from '#engine/character.ts';
import type { Message } from '#engine/message.ts';
import type { Ask, SharedEvent } from '#engine/shared-table.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { OpenThreads } from './open-threads.ts';

/** Something that a commit asked of another phone, and the claim by which its answer is found. */
export interface Asking {
  readonly cause: Entry;
  readonly claim: string;
  readonly from?: Message;
  /** Missing for a change, which no run waits for. */
  readonly ask?: Ask;
}

export function askingsIn(cause: Entry): Asking[] {
  return (cause.events as readonly (SharedEvent | CharacterEvent)[]).flatMap((event): Asking[] => {
    if (event.type === 'table.request-made' || event.type === 'character.request-delivered')
      return [{ cause, claim: requestClaim(event.request.id), from: event.request.from }];
    const ask = event.type === 'table.roll-asked' ? event.ask : undefined;
    return ask?.key ? [{ cause, claim: requestClaim(ask.key), from: ask.from, ask }] : [];
  });
}

/** The asks that a run went on without: an answer was typed in, or it was closed. */
export function unheardAt(table: Thread<unknown>): Asking[] {
  return table.entries.flatMap((entry) =>
    (table.eventsOf(entry) as readonly SharedEvent[]).flatMap((event) => {
      if (event.type !== 'table.ask-closed' || !event.isUnheard) return [];
      const run = table.runs.get(entry.commit.run ?? '') ?? [];
      const before = run.slice(0, run.indexOf(entry)).filter((each) => !table.struck(each));
      return before.flatMap(askingsIn).findLast(({ ask }) => ask?.id === event.id) ?? [];
    }),
  );
}

/** Whether a character's step answered an ask in vain. */
export function wasUnheard(threads: OpenThreads, { commit: { thread, claims = [] } }: Entry): boolean {
  const isAnswer = claims.some((claim) => claim.startsWith(requestClaim('')));
  const table = isAnswer ? threads.tables.get(threads.characters.get(thread)?.state.table ?? '') : undefined;
  return table !== undefined && unheardAt(table).some(({ claim }) => claims.includes(claim));
}

/** Why a run's question to a character's phone will never be answered there, if it will not. */
export function whyUnanswered(threads: OpenThreads, owner: string, asked: string): string | undefined {
  if (threads.whyApart(owner)) return 'This sheet does not reach the table, so no other phone can answer.';
  return threads.hasLeft(threads.tableOf(owner).id, asked)
    ? 'Their character has left the table, so their phone will not answer.'
    : undefined;
}

/** Finds an ask by its key, or a request by its id, on the table's thread. */
export function askingOf(threads: OpenThreads, character: string, key: string): Asking | undefined {
  const isIt = ({ claim }: Asking): boolean => claim === requestClaim(key);
  const cause = threads.tableOf(character).entries.findLast((entry) => askingsIn(entry).some(isIt));
  return cause && askingsIn(cause).find(isIt);
}
