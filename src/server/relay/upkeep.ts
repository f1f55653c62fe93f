import type { Engine } from './engine.ts';
import { addToTotals, HELD, type Held, totalsOf } from './room.ts';
import type { Database, Thread } from './schema.ts';

const LISTED = 10;

/** Threads that meet every condition given. */
export interface Choice {
  readonly usedBefore?: number;
  readonly client?: string;
  readonly address?: string;
}

export interface Usage {
  readonly totals: Held;
  /** The largest of each. */
  readonly clients: readonly (Held & Pick<Thread, 'client'>)[];
  readonly threads: readonly Thread[];
}

export async function usageOf(db: Database): Promise<Usage> {
  const largest = db.selectFrom('threads').orderBy('bytes', 'desc').limit(LISTED);
  return {
    totals: await totalsOf(db),
    clients: await largest.select('client').select(HELD).groupBy('client').execute(),
    threads: await largest.selectAll().execute(),
  };
}

export function chosen(db: Database, { usedBefore, client, address }: Choice): Promise<Thread[]> {
  let query = db.selectFrom('threads').selectAll();
  if (usedBefore !== undefined) query = query.where('used', '<', usedBefore);
  if (client !== undefined) query = query.where('client', '=', client);
  if (address !== undefined) query = query.where('address', '=', address);
  return query.execute();
}

/** Run this in a transaction. It gives the thread that it removed, or nothing if that no longer meets the choice. */
export async function remove(db: Database, engine: Engine, address: string, choice: Choice): Promise<Thread[]> {
  await engine.lock(db, address);
  const threads = await chosen(db, { ...choice, address });
  for (const { bytes } of threads) {
    for (const table of ['blobs', 'writers', 'threads'] as const)
      await db.deleteFrom(table).where('address', '=', address).execute();
    await addToTotals(db, engine, { threads: -1, bytes: -bytes });
  }
  return threads;
}
