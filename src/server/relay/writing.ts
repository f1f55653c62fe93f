import { including, MOST_WRITERS, type Summary } from '#sync/exchange.ts';
import type { Blob, Refused } from '#sync/protocol.ts';
import type { Limits } from './limits.ts';
import { sizesOf, summaryOf } from './reading.ts';
import type { Database } from './schema.ts';

/** About what a commit's header and index entries take, so that tiny boxes cannot fill a disk uncounted. */
export const OVERHEAD = 400;

export interface Push {
  readonly address: string;
  readonly blobs: readonly Blob[];
  /** Whether the pusher may open a new thread. */
  readonly mayOpen: boolean;
  readonly limits: Limits;
}

export interface Pushed {
  readonly stored: number;
  readonly grew: boolean;
}

/** Leaves out the blobs of writers for whom a summary has no room. */
function withinSummary(summary: Summary, blobs: readonly Blob[]): Blob[] {
  const writers = new Set(summary.map(([writer]) => writer));
  return blobs.filter(({ writer }) => {
    if (writers.size < MOST_WRITERS) writers.add(writer);
    return writers.has(writer);
  });
}

/** Run this in a transaction. A refusal writes nothing. */
export async function push(db: Database, { address, blobs, mayOpen, limits }: Push): Promise<Pushed | Refused> {
  // Writing first takes the lock, so relays that share a database neither count a blob twice nor pass a cap together.
  const totals = await db.updateTable('totals').set({ id: 1 }).returningAll().executeTakeFirstOrThrow();
  const thread = await db.selectFrom('threads').selectAll().where('address', '=', address).executeTakeFirst();
  if (!thread && !mayOpen)
    return { refused: 'This relay needs its code to take a new table or character. Ask whoever runs it.' };

  const summary = await summaryOf(db, address);
  const fitting = withinSummary(summary, blobs);
  const offered = new Map(fitting.map((blob) => [blob.id, blob]));
  const held = await sizesOf(db, address, [...offered.keys()]);
  const fresh = [...offered.values()].filter(({ id }) => !held.has(id));
  if (fresh.length === 0) return { stored: fitting.length, grew: false };

  const added = fresh.reduce((sum, { box }) => sum + box.length + OVERHEAD, 0);
  const grown = { commits: (thread?.commits ?? 0) + fresh.length, bytes: (thread?.bytes ?? 0) + added };
  if (!thread && totals.threads >= limits.threads)
    return { refused: 'This relay has no room for another table or character.' };
  if (grown.commits > limits.commitsPerThread || grown.bytes > limits.bytesPerThread)
    return { refused: 'This history is larger than the relay will hold.' };
  if (totals.bytes + added > limits.bytes) return { refused: 'This relay is full.' };

  const writers = new Set(fresh.map(({ writer }) => writer));
  const lines = including(summary, fresh).filter(([writer]) => writers.has(writer));
  await db
    .insertInto('blobs')
    .values(fresh.map((blob) => ({ ...blob, address, size: blob.box.length })))
    .execute();
  await db
    .insertInto('writers')
    .values(lines.map(([writer, highest, digest]) => ({ address, writer, highest, digest })))
    .onConflict((conflict) =>
      conflict
        .columns(['address', 'writer'])
        .doUpdateSet(({ ref }) => ({ highest: ref('excluded.highest'), digest: ref('excluded.digest') })),
    )
    .execute();
  await db
    .insertInto('threads')
    .values({ address, ...grown })
    .onConflict((conflict) => conflict.column('address').doUpdateSet(grown))
    .execute();
  await db
    .updateTable('totals')
    .set({ threads: totals.threads + (thread ? 0 : 1), bytes: totals.bytes + added })
    .execute();
  return { stored: fitting.length, grew: true };
}
