import { expect, test } from 'vitest';
import { Relay } from '#server/relay/relay.ts';
import { gather } from '#test/support/device.ts';
import { calendar, phoneOn, refusal, vaultAt } from './support/fixtures.ts';
import { blobsOf, newToken } from './support/wire.ts';

/** Three real phones, in step through a relay with these caps. */
async function tableOn(limits = {}) {
  const [day, blobStore, party] = [calendar(), await vaultAt({ memory: true }), await gather()];
  const relay = new Relay(blobStore, { burst: Infinity, report() {}, ...limits });
  async function reconnect() {
    for (const device of party.devices) device.connect(relay);
    await party.catchUp();
  }
  await reconnect();
  return { ...party, day, blobStore, relay, reconnect };
}

test('a table changes its keys and goes on syncing, on a relay that strangers have filled', async () => {
  const { relay, day, reconnect, catchUp, gamemaster, anna, bo, table, memberOf } = await tableOn({ threads: 50 });
  day(7);
  for (let count = 0; count < 50; count++) await phoneOn(relay, `stranger ${count}`).push(newToken(), blobsOf(1));
  expect(await phoneOn(relay, 'newcomer').push(newToken(), blobsOf(1))).toEqual(refusal(/no room/));

  await reconnect();
  const secretsOn = (device) => device.replicator.keyring.of(table, 'issued').length;
  const before = secretsOn(anna);
  await gamemaster.sharing.remove(table, memberOf(bo));
  await catchUp();
  expect(secretsOn(anna)).toBeGreaterThan(before);
  for (const { link } of [gamemaster, anna]) expect(link.progressOf(table)).toEqual({ state: 'sent' });
});

test('phones that come back after everything has expired refill the relay', async () => {
  const { relay, blobStore, day, reconnect, devices, table } = await tableOn();
  for (const device of devices) device.disconnect();
  const { totals } = await blobStore.usage();
  day(91);
  await relay.expire();
  expect((await blobStore.usage()).totals).toEqual({ threads: 0, bytes: 0 });
  await reconnect();
  expect((await blobStore.usage()).totals).toEqual(totals);
  for (const { link } of devices) expect(link.progressOf(table)).toEqual({ state: 'sent' });
});

test('by default a club’s 40 tables of 25 threads fit on one network', async () => {
  const phone = phoneOn(new Relay(await vaultAt({ memory: true }), { now: () => 0 }), 'club');
  for (let count = 0; count < 40 * 25; count++)
    expect(await phone.push(newToken(), blobsOf(1))).toEqual({ stored: 1, rejected: 0 });
});
