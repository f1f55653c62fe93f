import { randomInt } from 'node:crypto';
import { sql } from 'kysely';
import type { Engine } from './engine.ts';
import type { Limits } from './limits.ts';
import type { Database } from './schema.ts';

/** The part of each shared cap that is open to anyone. The rest is kept for established tables. */
const NEWCOMERS_SHARE = 0.8;

export type Cap = 'threads' | 'bytes' | 'threadsPerClient' | 'bytesPerClient' | 'commitsPerThread' | 'bytesPerThread';

export interface Held {
  readonly threads: number;
  readonly bytes: number;
}

/** PostgreSQL would give a sum as text, and either database gives null for no rows. */
export const sumOf = (column: string) => sql<number>`cast(coalesce(sum(${sql.ref(column)}), 0) as bigint)`;
export const HELD = [sql<number>`count(*)`.as('threads'), sumOf('bytes').as('bytes')] as const;

export function totalsOf(db: Database): Promise<Held> {
  return db
    .selectFrom('totals')
    .select([sumOf('threads').as('threads'), sumOf('bytes').as('bytes')])
    .executeTakeFirstOrThrow();
}

/** Adds to whichever row no other transaction holds, or to a new one, so that it never waits. */
export async function addToTotals(db: Database, engine: Engine, { threads, bytes }: Held): Promise<void> {
  const free = db
    .selectFrom('totals')
    .select('id')
    .limit(1)
    .$if(engine.lanes > 1, (query) => query.forUpdate().skipLocked());
  const { numUpdatedRows } = await db
    .updateTable('totals')
    .set((row) => ({ threads: row('threads', '+', threads), bytes: row('bytes', '+', bytes) }))
    .where('id', '=', free)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) return;
  await db
    .insertInto('totals')
    .values({ id: randomInt(2, 2 ** 31), threads, bytes })
    .execute();
}

export interface Claim {
  readonly opens: boolean;
  readonly isEstablished: boolean;
  /** The client that the thread counts against. */
  readonly client: string | null;
}

/** A cap is judged before the push and not after, so that `/healthz` and a refusal always agree on what is full. */
export async function reachedCap(db: Database, limits: Limits, claim: Claim): Promise<Cap | undefined> {
  const share = claim.isEstablished ? 1 : NEWCOMERS_SHARE;
  const all = await totalsOf(db);
  if (claim.opens && all.threads >= limits.threads * share) return 'threads';
  if (all.bytes >= limits.bytes * share) return 'bytes';
  if (claim.client === null) return undefined;

  const own = await db.selectFrom('threads').select(HELD).where('client', '=', claim.client).executeTakeFirstOrThrow();
  if (claim.opens && own.threads >= limits.threadsPerClient * share) return 'threadsPerClient';
  return own.bytes >= limits.bytesPerClient * share ? 'bytesPerClient' : undefined;
}
