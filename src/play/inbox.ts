import type { Ask } from '#engine/shared-table.ts';
import { asksOf, type Incoming, nameRequest, requestsFor } from '#games/common/requests.ts';
import type { OpenThreads } from './open-threads.ts';
import { headline, type TakeBack, takeBacksOf } from './take-backs.ts';

/** All that other phones are waiting for from a character. */
export interface Inbox {
  readonly takeBacks: readonly TakeBack[];
  readonly asks: readonly Ask[];
  readonly requests: readonly Incoming[];
}

export const EMPTY_INBOX: Inbox = { takeBacks: [], asks: [], requests: [] };

/** A sheet that does not reach the table has none: if anyone answers for it, it is the phone that plays it there. */
export function inboxOf(threads: OpenThreads, character: string): Inbox {
  if (threads.whyApart(character)) return EMPTY_INBOX;
  const world = threads.worldOf(character);
  return { takeBacks: takeBacksOf(threads, character), asks: asksOf(world), requests: requestsFor(world) };
}

export const sizeOf = ({ takeBacks, asks, requests }: Inbox): number =>
  takeBacks.length + asks.length + requests.length;

/** The same in a line, for a list of characters. */
export function tellInbox(threads: OpenThreads, character: string): string {
  const { takeBacks, asks, requests } = inboxOf(threads, character);
  const due = new Set([
    ...takeBacks.map((owed) => headline(threads, owed)),
    ...asks.map(({ title }) => title),
    ...requests.map((request) => nameRequest(threads.gameOf(character), request)),
  ]);
  return due.size > 0 ? `Due: ${[...due].join(' · ')}` : '';
}
