import { agree, missingFrom, type Summary } from '#sync/exchange.ts';
import { type Blob, PAGE, type Replies } from '#sync/protocol.ts';
import type { Database } from './schema.ts';

interface Sized {
  readonly id: string;
  readonly size: number;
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

/** Those of some ids that a thread holds, in the order asked for. */
export async function held(db: Database, address: string, ids: readonly string[]): Promise<Sized[]> {
  if (ids.length === 0) return [];
  return inOrderOf(ids, await among(db, address, ids).select(['id', 'size']).execute());
}

function inOrderOf<Row extends { id: string }>(ids: readonly string[], rows: Row[]): Row[] {
  const places = new Map(ids.map((id, place) => [id, place]));
  return rows.sort((one, other) => Number(places.get(one.id)) - Number(places.get(other.id)));
}

/** The page is cut by the sizes alone, so that no box is read that will not be sent. */
export async function firstPage(db: Database, address: string, wanted: readonly Sized[]): Promise<Blob[]> {
  const ids: string[] = [];
  let characters = 0;
  for (const { id, size } of wanted) {
    if (ids.length === PAGE.blobs || characters >= PAGE.characters) break;
    ids.push(id);
    characters += size;
  }
  if (ids.length === 0) return [];
  return inOrderOf(ids, await among(db, address, ids).select(['v', 'id', 'writer', 'counter', 'box']).execute());
}

/** Run this in one snapshot, so that the summary and the tails describe the same commits. */
export async function pull(db: Database, address: string, theirs: Summary): Promise<Replies['pull']> {
  const summary = await summaryOf(db, address);
  if (agree(summary, theirs)) return { blobs: [], rest: [] };
  const missing = await missingFrom(theirs, {
    summary,
    after: (writer, counter) =>
      db
        .selectFrom('blobs')
        .select(['id', 'size'])
        .where('address', '=', address)
        .where('writer', '=', writer)
        .where('counter', '>', counter)
        .orderBy('counter')
        .execute(),
  });
  const blobs = await firstPage(db, address, missing);
  return { summary, blobs, rest: missing.slice(blobs.length).map(({ id }) => id) };
}
