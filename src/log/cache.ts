import type { Place } from './commit.ts';
import { type Cut, hashOf } from './snapshot.ts';

/**
 * What is derived from a thread to save replaying it. A volume is the `events` and the `outline` of the commits between
 * two cuts. A `checkpoint` is a snapshot at some volume's end, and the `latest` is the one at the last volume's.
 */
export const CACHED_KINDS = ['events', 'outline', 'checkpoint', 'latest'] as const;

export type CachedKind = (typeof CACHED_KINDS)[number];

/** A disposable row, at the place of the last commit that it covers. */
export interface Cached extends Place {
  readonly kind: CachedKind;
  readonly thread: string;
  /** How many commits the thread had up to there. */
  readonly count: number;
  /** Names the code that made it. Other code may make something else of the same commits. */
  readonly code: string;
  readonly text: string;
  readonly check: number;
}

const checkOf = ({ kind, thread, id, count, code, text }: Omit<Cached, 'check'>): number =>
  hashOf(text, hashOf([kind, thread, id, count, code].join(' ')));

export function cached(kind: CachedKind, thread: string, { last, count }: Cut, code: string, text: string): Cached {
  const row = { kind, thread, order: last.order, id: last.id, count, code, text };
  return { ...row, check: checkOf(row) };
}

export const isIntact = (row: Cached): boolean => row.check === checkOf(row);
