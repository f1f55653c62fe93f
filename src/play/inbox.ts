import type { Ask } from '#engine/shared-table.ts';
import { asksOf, type Incoming, requestsFor } from '#games/common/requests.ts';
import type { OpenThreads } from './open-threads.ts';
import { type TakeBack, takeBacksOf } from './take-backs.ts';

/** All that other phones are waiting for from a character. */
export interface Inbox {
  readonly takeBacks: readonly TakeBack[];
  readonly asks: readonly Ask[];
  readonly requests: readonly Incoming[];
}

export const EMPTY_INBOX: Inbox = { takeBacks: [], asks: [], requests: [] };

/** A copy that was handed over has none: the phone that plays the character answers for it. */
export function inboxOf(threads: OpenThreads, character: string): Inbox {
  if (threads.isHandedOver(character)) return EMPTY_INBOX;
  const world = threads.worldOf(character);
  return { takeBacks: takeBacksOf(threads, character), asks: asksOf(world), requests: requestsFor(world) };
}

export const sizeOf = ({ takeBacks, asks, requests }: Inbox): number =>
  takeBacks.length + asks.length + requests.length;
