import type { Ask } from '#engine/shared-table.ts';
import { asksOf, errandsIn, type Incoming, requestsFor } from '#games/common/requests.ts';
import type { OpenThreads } from './open-threads.ts';
import { type TakeBack, takeBacksOf } from './take-backs.ts';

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
    ...takeBacks.map(({ why }) => (why === 'undone' ? 'Take back what was undone' : 'Take back an unused answer')),
    ...asks.map(({ title }) => title),
    ...requests.map(
      (request) => errandsIn(threads.gameOf(character), request)[0]?.errand.asking?.title ?? 'Apply a change',
    ),
  ]);
  return due.size > 0 ? `Due: ${[...due].join(' · ')}` : '';
}
