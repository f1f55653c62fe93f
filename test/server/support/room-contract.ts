import { describe, expect, test } from 'vitest';
import type { Place } from '#server/relay/blob-store.ts';
import { Relay, type Settings } from '#server/relay/relay.ts';
import { addressOf, pagesOf } from '#sync/protocol.ts';
import { calendar, phoneOn, refusal, vaultAt } from './fixtures.ts';
import { blobsOf, newToken } from './wire.ts';

const STORED = { stored: 1, rejected: 0 };
/** A commit that counts as 1,000 bytes. */
const kilobyte = () => blobsOf(1, { size: 600 });

/** How many of so many pushes are stored. */
async function accepted(count: number, push: () => Promise<{ stored?: number }>): Promise<number> {
  let stored = 0;
  for (let index = 0; index < count; index++) stored += (await push()).stored ?? 0;
  return stored;
}

/** How a relay shares out its room and gets it back, on any store. */
export function roomContract(newPlace: () => Promise<Place>) {
  const [token, other] = [newToken(), newToken()];

  async function open(settings?: Settings) {
    const [day, place, reports] = [calendar(), await newPlace(), []];
    const blobStore = await vaultAt(place);
    const relay = new Relay(blobStore, { now: () => 0, report: (line) => reports.push(line), ...settings });
    return { day, place, blobStore, relay, reports };
  }

  describe.each([
    ['threadsPerClient', 10, /as many tables/],
    ['bytesPerClient', 10_000, /as much as it allows/],
  ])('%s', (cap, limit, words) => {
    test('stops one client, on any connection or relay, and is logged once', async () => {
      const { relay, place, reports } = await open({ [cap]: limit });
      expect(await accepted(8, () => phoneOn(relay, 'inn').push(newToken(), kilobyte()))).toBe(8);
      expect(await accepted(3, () => phoneOn(relay, 'inn').push(token, kilobyte()))).toBe(0);
      expect(reports).toEqual([`The cap "${cap}" refused a push to ${await addressOf(token)}, of inn.`]);

      const restarted = new Relay(await vaultAt(place), { [cap]: limit, report() {} });
      expect(await phoneOn(restarted, 'inn').push(token, kilobyte())).toEqual(refusal(words));
      expect(await phoneOn(restarted, 'home').push(token, kilobyte())).toEqual(STORED);
      expect(await relay.health.trouble()).toBeUndefined();
    });
  });

  test.each([{ threads: 10 }, { bytes: 10_000 }, { threadsPerClient: 10 }, { bytesPerClient: 10_000 }])(
    'at %o, the last fifth is for phones that have pulled a thread three days old',
    async (limits) => {
      const { relay, day } = await open(limits);
      const [flood, player] = [phoneOn(relay), phoneOn(relay)];
      await player.push(token, kilobyte());
      day(1);
      await flood.push(other, kilobyte());
      expect(await accepted(10, () => flood.push(newToken(), kilobyte()))).toBe(6);

      day(2.9);
      await player.pull(token);
      expect(await accepted(1, () => player.push(newToken(), kilobyte()))).toBe(0);
      day(3);
      await Promise.all([player.pull(token), flood.pull(other), flood.pull(newToken())]);
      expect(await accepted(1, () => flood.push(newToken(), kilobyte()))).toBe(0);
      expect(await accepted(5, () => player.push(newToken(), kilobyte()))).toBe(2);
    },
  );

  test('an address that an established phone opens is established for all its players', async () => {
    const { relay, day } = await open({ bytes: 10_000 });
    const [gamemaster, young] = [phoneOn(relay), newToken()];
    await gamemaster.push(token, kilobyte());
    day(7);
    expect(await accepted(10, () => phoneOn(relay).push(young, kilobyte()))).toBe(7);
    await gamemaster.pull(token);
    await gamemaster.push(other, kilobyte());
    expect(await phoneOn(relay).push(other, kilobyte())).toEqual(STORED);
  });

  test('standing is no substitute for the code', async () => {
    const { relay, day } = await open({ code: 'ducks' });
    const phone = phoneOn(relay);
    await phone.push(token, kilobyte(), 'ducks');
    day(7);
    await phone.pull(token);
    expect(await phone.push(other, kilobyte())).toEqual(refusal(/code/));
  });

  test('a thread expires 90 days after its last pull or push, which gives its room back', async () => {
    const { relay, day, blobStore, reports } = await open({ threadsPerClient: 3 });
    const [phone, listener, idle, blobs] = [phoneOn(relay), phoneOn(relay), newToken(), kilobyte()];
    for (const each of [token, other, idle]) await phone.push(each, blobs);
    await listener.pull(idle);
    day(60);
    await phone.pull(token);
    await phone.push(other, kilobyte());
    day(90);
    await relay.expire();
    expect((await blobStore.usage()).totals).toEqual({ threads: 3, bytes: 4000 });

    day(90.1);
    await relay.expire();
    expect((await blobStore.usage()).totals).toEqual({ threads: 2, bytes: 3000 });
    expect(reports).toEqual(['Threads removed after 90 idle days: 1.']);
    expect(listener.signals).toEqual([{ wake: await addressOf(idle) }]);
    expect(await listener.pull(idle)).toEqual({ blobs: [], rest: [] });
    expect(await listener.fetch(idle, [blobs[0].id])).toEqual({ blobs: [] });
    expect(await listener.push(idle, blobs)).toEqual(STORED);
    expect((await listener.pull(idle)).blobs).toEqual(blobs);
  });

  test('a thread that is used just as it is about to be removed is kept', async () => {
    const { relay, day, blobStore } = await open();
    const phone = phoneOn(relay);
    await phone.push(token, kilobyte());
    day(100);
    const list = blobStore.threads.bind(blobStore);
    blobStore.threads = (choice) => list(choice).finally(() => phone.pull(token));
    await relay.expire();
    expect((await phone.pull(token)).blobs).toHaveLength(1);
  });

  test('a long history is listed whole', async () => {
    const phone = phoneOn((await open()).relay);
    const blobs = ['a', 'b'].flatMap((digit) => blobsOf(5200, { writer: digit.repeat(32) }));
    for (const page of pagesOf(blobs)) await phone.push(token, page);
    const { blobs: first, rest } = await phone.pull(token);
    expect([...first.map(({ id }) => id), ...rest].sort()).toEqual(blobs.map(({ id }) => id).sort());
  });
}
