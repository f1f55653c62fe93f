import type { Summary } from '#log/summary.ts';
import { agree, missingFrom } from '#sync/exchange.ts';
import { type Blob, PAGE, type Replies } from '#sync/protocol.ts';
import type { Database, Thread } from './schema.ts';

export function threadAt(db: Database, address: string): Promise<Thread | undefined> {
  return db.selectFrom('threads').selectAll().where('address', '=', address).executeTakeFirst();
}

export async function summaryOf(db: Database, address: string): Promise<Summary> {
  const lines = await db
    .selectFrom('writers')
    .select(['writer', 'highest', 'digest'])
    .where('address', '=', address)
    .execute();
  return lines.map(({ writer, highest, digest }) => [writer, highest, digest]);
}

const among = (db: Database, address: string, ids: readonly string[]) =>
  db.selectFrom('blobs').where('address', '=', address).where('id', 'in', ids);

/** The size of each box that a thread holds, among some ids. */
export async function sizesOf(db: Database, address: string, ids: readonly string[]): Promise<Map<string, number>> {
  const rows = ids.length > 0 ? await among(db, address, ids).select(['id', 'size']).execute() : [];
  return new Map(rows.map(({ id, size }) => [id, size]));
}

/** A page of blobs in the order asked for. It is cut by the sizes, so that no box is read that will not be sent. */
export async function page(db: Database, address: string, ids: readonly string[]): Promise<Blob[]> {
  const sizes = await sizesOf(db, address, ids);
  const chosen: string[] = [];
  let characters = 0;
  for (const id of new Set(ids)) {
    const size = sizes.get(id);
    if (size === undefined || characters >= PAGE.characters) continue;
    chosen.push(id);
    characters += size;
  }
  if (chosen.length === 0) return [];
  const rows = await among(db, address, chosen).select(['v', 'id', 'writer', 'counter', 'box']).execute();
  const blobs = new Map(rows.map((blob) => [blob.id, blob]));
  return chosen.flatMap((id) => blobs.get(id) ?? []);
}

/**
 * Run this in one snapshot, so that the summary and the tails describe the same commits. It gives up, with nothing, if
 * it would have to list `most` ids.
 */
export async function pull(
  db: Database,
  address: string,
  theirs: Summary,
  most: number,
): Promise<Replies['pull'] | undefined> {
  const summary = await summaryOf(db, address);
  if (agree(summary, theirs)) return { blobs: [], rest: [] };
  let left = most;
  const missing = await missingFrom(theirs, {
    summary,
    async after(writer, counter) {
      if (left === 0) return [];
      const tail = await db
        .selectFrom('blobs')
        .select('id')
        .where('address', '=', address)
        .where('writer', '=', writer)
        .where('counter', '>', counter)
        .orderBy('counter')
        .limit(left)
        .execute();
      left -= tail.length;
      return tail;
    },
  });
  if (left === 0) return undefined;
  const ids = missing.map(({ id }) => id);
  const blobs = await page(db, address, ids.slice(0, PAGE.blobs));
  return { summary, blobs, rest: ids.slice(blobs.length) };
}
