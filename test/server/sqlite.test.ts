import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { expect, test, vi } from 'vitest';
import { including } from '#log/summary.ts';
import { SQLITE_FILE } from '#server/relay/blob-store.ts';
import { Relay } from '#server/relay/relay.ts';
import { sqlite } from '#server/relay/sqlite.ts';
import { contract } from './support/contract.ts';
import { newFolder, phoneOn, refusal, vaultAt } from './support/fixtures.ts';
import { expectReleased } from './support/released.ts';
import { roomContract } from './support/room-contract.ts';
import { blobsOf, newToken } from './support/wire.ts';

const token = newToken();

contract(
  async () => ({ data: newFolder() }),
  async ({ data }) =>
    readdirSync(data)
      .map((file) => readFileSync(join(data, file), 'latin1'))
      .join(),
);

roomContract(async () => ({ data: newFolder() }));

test('every commit is flushed to the disk', async () => {
  const { db } = sqlite(join(newFolder(), SQLITE_FILE));
  const FULL = 2;
  expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: FULL }]);
  await db.destroy();
});

test.each([
  ['as it was left', ''],
  ['after an upgrade that was cut short', 'alter table threads add column client text'],
])('a database of the first release opens whole, %s', async (_, halfDone) => {
  const data = newFolder();
  copyFileSync('test/server/fixtures/released.sqlite', join(data, SQLITE_FILE));
  const database = new Sqlite(join(data, SQLITE_FILE));
  if (halfDone) database.exec(halfDone);
  database.close();
  await expectReleased({ data });
});

test('no request reads through a whole thread', async () => {
  const phone = phoneOn(new Relay(await vaultAt({ memory: true })));
  const prepare = vi.spyOn(Sqlite.prototype, 'prepare');
  const blobs = blobsOf(50);
  await phone.push(token, blobs);
  await phone.pull(token, including([], blobs.slice(0, 10)));
  const [database] = prepare.mock.contexts;
  const reads = prepare.mock.calls.flat().filter((text) => text.includes('from "blobs"'));
  prepare.mockRestore();

  expect(reads).not.toEqual([]);
  for (const { detail } of reads.flatMap((text) => database.prepare(`explain query plan ${text}`).all()))
    expect(detail).toMatch(/^SEARCH .* AND (id=|counter>)/);
});

test('a push that fails half way leaves nothing, wakes nobody and is reported without its secrets', async () => {
  const [data, reports, blobs] = [newFolder(), [], blobsOf(2)];
  const relay = new Relay(await vaultAt({ data }), { report: (message) => reports.push(message) });
  const [phone, listener] = [phoneOn(relay), phoneOn(relay)];
  await listener.pull(token);
  const database = new Sqlite(join(data, SQLITE_FILE));
  database.exec("create trigger fault before insert on threads begin select raise(abort, 'a fault'); end");

  expect(await phone.push(token, blobs)).toEqual({ ...refusal(/storage/), retryAfter: expect.any(Number) });
  expect(await phone.fetch(token, [blobs[0].id])).toEqual({ blobs: [] });
  expect(listener.signals).toEqual([]);
  expect(reports).toEqual(['The database failed: a fault']);

  database.exec('drop trigger fault');
  database.close();
  await phone.push(token, blobs);
  expect(await phone.pull(token)).toEqual({ summary: including([], blobs), blobs, rest: [] });
});
