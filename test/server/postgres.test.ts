import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { including } from '#log/summary.ts';
import { postgres as engineOn } from '#server/relay/postgres.ts';
import { Relay } from '#server/relay/relay.ts';
import { addressOf } from '#sync/protocol.ts';
import { serveProcess, skein } from './support/command.ts';
import { contract } from './support/contract.ts';
import { eventually, phoneOn, refusal, started, vaultAt } from './support/fixtures.ts';
import { query, startPostgres } from './support/postgres.ts';
import { expectReleased } from './support/released.ts';
import { roomContract } from './support/room-contract.ts';
import { blobsOf, dial, newToken } from './support/wire.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
}, 120_000);
afterAll(() => postgres?.remove(), 120_000);

const token = newToken();
const address = await addressOf(token);
const newPlace = async () => ({ database: await postgres.newDatabase() });

contract(newPlace, async ({ database }) =>
  JSON.stringify(await query(database, "select schema_to_xml('public', true, false, '')")),
);

roomContract(newPlace);

test('a database of the first release opens whole', async () => {
  const place = await newPlace();
  await query(place.database, readFileSync('test/server/fixtures/released-postgres.sql', 'utf8'));
  await expectReleased(place);
});

/** A phone on each of two relays, which start together on an empty database. */
async function twoRelays(settings?) {
  const place = await newPlace();
  const vaults = await Promise.all([vaultAt(place), vaultAt(place)]);
  return vaults.map((blobStore) => phoneOn(new Relay(blobStore, settings)));
}

test('two relays pass on each other’s wakes and nudges, and echo none', async () => {
  const [near, far] = await twoRelays();
  await Promise.all([near.pull(token), far.pull(token)]);
  const blobs = blobsOf(2);
  await near.push(token, blobs);
  await eventually(() => far.signals).toEqual([{ wake: address }]);
  expect((await far.pull(token)).blobs).toEqual(blobs);

  await far.nudge(token);
  await eventually(() => near.signals).toEqual([{ nudged: address }]);
});

test('two relays racing count each commit once, and pass a cap by no more than the pushes under way', async () => {
  const phones = await twoRelays({ threads: 3, report() {} });
  const blobs = blobsOf(30);
  await Promise.all(blobs.flatMap((blob) => phones.map((phone) => phone.push(token, [blob]))));
  expect(await phones[0].pull(token)).toEqual({ summary: including([], blobs), blobs, rest: [] });

  const openings = await Promise.all(blobs.flatMap((blob) => phones.map((phone) => phone.push(newToken(), [blob]))));
  const opened = openings.filter(({ stored }) => stored).length;
  expect(opened).toBeGreaterThanOrEqual(2);
  // The last place can be taken by all eight connections of both relays.
  expect(opened).toBeLessThanOrEqual(1 + 16);
});

const waitingFor = async (database: string, event: string) =>
  (await query(database, `select from pg_stat_activity where wait_event = '${event}'`)).length;

test('a push that is stuck just before its commit holds up its own thread alone', async () => {
  const place = await newPlace();
  const blobStore = await vaultAt(place);
  const phone = phoneOn(new Relay(blobStore));
  await query(
    place.database,
    `create function stall() returns trigger language plpgsql as
       'begin perform pg_advisory_xact_lock(1); return null; end';
     create constraint trigger stall after insert on blobs initially deferred
       for each row when (new.address = '${address}') execute function stall()`,
  );
  const gate = new pg.Client(place.database);
  await gate.connect();
  onTestFinished(() => gate.end());
  await gate.query('select pg_advisory_lock(1)');

  // More than there are connections to the database.
  const stuck = blobsOf(20, { size: 100 }).map((blob) => phone.push(token, [blob]));
  await eventually(() => waitingFor(place.database, 'advisory')).toBe(1);
  const other = newToken();
  for (const blob of blobsOf(2, { size: 100 })) expect(await phone.push(other, [blob])).toMatchObject({ stored: 1 });

  await gate.query('select pg_advisory_unlock(1)');
  expect(await Promise.all(stuck)).toEqual(Array(20).fill({ stored: 1, rejected: 0 }));
  expect((await blobStore.usage()).totals).toEqual({ threads: 2, bytes: 22 * 500 });
});

test('pushes to different threads wait for the disk together', async () => {
  const place = await newPlace();
  const phone = phoneOn(new Relay(await vaultAt(place)));
  await phone.pull(token);
  // Waiting for a standby that does not exist stands in for a slow flush. A restart makes sure that it is in force.
  await query(place.database, "alter system set synchronous_standby_names = 'absent'");
  await postgres.down();
  await postgres.up();
  await eventually(() => phone.signals).toHaveLength(1);

  const pushes = [newToken(), newToken(), newToken()].map((each) => phone.push(each, blobsOf(1)));
  try {
    await eventually(() => waitingFor(place.database, 'SyncRep')).toBe(3);
  } finally {
    await query(place.database, 'alter system reset synchronous_standby_names');
    await query(place.database, 'select pg_reload_conf()');
  }
  expect(await Promise.all(pushes)).toEqual(Array(3).fill({ stored: 1, rejected: 0 }));
});

test('connections that fail as they are set up do not use up the pool, and later ones flush commits', async () => {
  const url = new URL((await newPlace()).database);
  const owner = url.href;
  const admin = (text: string) => query(owner, text);
  await admin(`create role relay login password '${url.password}'; grant all on schema public to relay;
    alter role relay set synchronous_commit = off; revoke execute on function set_config from public`);
  url.username = 'relay';
  const engine = await engineOn(url.href);
  const setting = async () => (await sql`show synchronous_commit`.execute(engine.db)).rows;
  onTestFinished(() => engine.peers.close().then(() => engine.db.destroy()));

  for (let count = 0; count < 20; count++) await expect(setting()).rejects.toThrow(/permission denied/);
  await admin('grant execute on function set_config to public');
  expect(await setting()).toEqual([{ synchronous_commit: 'on' }]);
});

test('a full disk is told to the player and the operator, until it has room', async () => {
  let now = 0;
  const place = await newPlace();
  const relay = new Relay(await vaultAt(place), { now: () => now, report() {} });
  await query(
    place.database,
    `create function no_space() returns trigger language plpgsql as 'begin raise disk_full; end';
     create trigger no_space before insert on blobs execute function no_space();
     create trigger no_space before insert on probes execute function no_space()`,
  );
  expect(await phoneOn(relay).push(token, blobsOf(1))).toEqual(refusal(/disk is full/));
  now += 5000;
  expect(await relay.health.trouble()).toMatch(/disk is full/);
  await query(place.database, 'drop function no_space cascade');
  now += 5000;
  expect(await relay.health.trouble()).toBeUndefined();
});

test('a relay outlives its database’s crash, and wakes its phones for what it may have missed', async () => {
  const options = { place: await newPlace(), settings: { report() {} } };
  const [one, two] = [await started(options), await started(options)];
  const [near, far] = [await dial(one.url), await dial(two.url)];
  const [before, after] = blobsOf(2);
  await near.request({ type: 'push', token, blobs: [before] });
  await far.request({ type: 'pull', token, summary: [] });

  await postgres.down();
  const [refused, health] = [
    await near.request({ type: 'push', token, blobs: [after] }),
    await fetch(`${one.url}healthz`),
  ];
  far.signals.length = 0;
  await postgres.up();
  expect(refused).toEqual({ ...refusal(/storage/), retryAfter: expect.any(Number) });
  expect(health.status).toBe(503);

  await eventually(() => far.signals).toHaveLength(1);
  await near.request({ type: 'push', token, blobs: [after] });
  await eventually(() => far.signals).toEqual([{ wake: address }, { wake: address }]);
  expect((await far.request({ type: 'pull', token, summary: [] })).blobs).toEqual([before, after]);
});

test('the command serves from PostgreSQL and stops cleanly', async () => {
  const { database } = await newPlace();
  const server = await serveProcess(['--database', database]);
  await (await dial(server.url)).request({ type: 'push', token, blobs: blobsOf(1) });
  expect(await server.kill()).toMatchObject({ code: 0 });
  expect(await query(database, 'select address from threads')).toEqual([{ address }]);
  expect(await skein('prune', '--database', database, '--thread', address)).toEqual({
    code: 0,
    output: 'Removed 1 thread, 440 bytes.\n',
  });
});

test('a database that refuses or is down gets a message, without the password', async () => {
  const url = new URL((await newPlace()).database);
  url.password = 'not-the-password';
  const attempt = async () => (await serveProcess(['--database', url.href])).ended;
  const refusing = await attempt();
  await postgres.down();
  const down = await attempt().finally(postgres.up);
  expect([refusing, down]).toEqual([
    { code: 1, output: 'Cannot open the database: password authentication failed for user "skein"\n' },
    { code: 1, output: `Cannot open the database: connect ECONNREFUSED ${url.host}\n` },
  ]);
});
