import { afterAll, beforeAll, expect, test } from 'vitest';
import { Relay } from '#server/relay/relay.ts';
import { including } from '#sync/exchange.ts';
import { addressOf } from '#sync/protocol.ts';
import { serveProcess } from './support/command.ts';
import { contract } from './support/contract.ts';
import { eventually, phoneOn, refusal, started, vaultAt } from './support/fixtures.ts';
import { query, startPostgres } from './support/postgres.ts';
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

test('two relays racing count each commit once, and cannot pass a cap together', async () => {
  const phones = await twoRelays({ threads: 3 });
  const blobs = blobsOf(30);
  await Promise.all(blobs.flatMap((blob) => phones.map((phone) => phone.push(token, [blob]))));
  expect(await phones[0].pull(token)).toEqual({ summary: including([], blobs), blobs, rest: [] });

  const openings = await Promise.all(blobs.flatMap((blob) => phones.map((phone) => phone.push(newToken(), [blob]))));
  expect(openings.filter(({ stored }) => stored)).toHaveLength(2);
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
