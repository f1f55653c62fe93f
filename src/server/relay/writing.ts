import { including, type Summary } from '#log/summary.ts';
import { MOST_WRITERS } from '#sync/exchange.ts';
import type { Blob } from '#sync/protocol.ts';
import type { Engine } from './engine.ts';
import { DAY, type Limits } from './limits.ts';
import { sizesOf, summaryOf, threadAt } from './reading.ts';
import { addToTotals, type Cap, reachedCap } from './room.ts';
import type { Database } from './schema.ts';

/** Longer than it takes an operator to notice a flood, and shorter than the week to a table's second evening. */
const ESTABLISHED_AFTER = 3 * DAY;

/** About what a commit's header and index entries take, so that tiny boxes cannot fill a disk uncounted. */
export const OVERHEAD = 400;

export interface Push {
  readonly address: string;
  readonly blobs: readonly Blob[];
  /** Whether the pusher may open a new thread. */
  readonly mayOpen: boolean;
  readonly client: string;
  /** Whether the pusher has shown the token of an established thread. */
  readonly isEstablished: boolean;
  readonly limits: Limits;
}

export interface Pushed {
  readonly stored: number;
  readonly grew: boolean;
}

export interface Stopped {
  readonly cap: Cap | 'code';
  /** The client that the thread counts against. */
  readonly client: string | null;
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
export async function push(db: Database, engine: Engine, request: Push): Promise<Pushed | Stopped> {
  const { address, blobs, mayOpen, limits } = request;
  // Relays that share a database must not count a blob twice.
  await engine.lock(db, address);
  const thread = await threadAt(db, address);
  const client = thread ? thread.client : request.client;
  if (!thread && !mayOpen) return { cap: 'code', client };

  const summary = await summaryOf(db, address);
  const fitting = withinSummary(summary, blobs);
  const offered = new Map(fitting.map((blob) => [blob.id, blob]));
  const held = await sizesOf(db, address, [...offered.keys()]);
  const fresh = [...offered.values()].filter(({ id }) => !held.has(id));
  if (fresh.length === 0) return { stored: fitting.length, grew: false };

  const added = fresh.reduce((sum, { box }) => sum + box.length + OVERHEAD, 0);
  const now = Date.now();
  const grown = {
    commits: (thread?.commits ?? 0) + fresh.length,
    bytes: (thread?.bytes ?? 0) + added,
    // A new key moves a table to a new address, which takes its standing from the phone that brings it.
    established: Math.min(thread?.established ?? Infinity, request.isEstablished ? now : now + ESTABLISHED_AFTER),
    used: now,
  };
  if (grown.commits > limits.commitsPerThread) return { cap: 'commitsPerThread', client };
  if (grown.bytes > limits.bytesPerThread) return { cap: 'bytesPerThread', client };
  const cap = await reachedCap(db, limits, { opens: !thread, isEstablished: grown.established <= now, client });
  if (cap) return { cap, client };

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
    .values({ address, client, ...grown })
    .onConflict((conflict) => conflict.column('address').doUpdateSet(grown))
    .execute();
  await addToTotals(db, engine, { threads: thread ? 0 : 1, bytes: added });
  return { stored: fitting.length, grew: true };
}
