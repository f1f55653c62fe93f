import fc from 'fast-check';
import { expect, test } from 'vitest';
import { including } from '#log/summary.ts';
import { openBlobStore, type Place } from '#server/relay/blob-store.ts';
import { Relay, type Settings } from '#server/relay/relay.ts';
import { OVERHEAD } from '#server/relay/writing.ts';
import { agree, MOST_WRITERS } from '#sync/exchange.ts';
import { addressOf, LARGEST_BOX, PAGE, pagesOf } from '#sync/protocol.ts';
import { phoneOn, refusal, vaultAt } from './fixtures.ts';
import { blobsOf, newId, newToken } from './wire.ts';

const NOTHING = { blobs: [], rest: [] };
const idsOf = (blobs) => blobs.map(({ id }) => id);
const summaryOf = (blobs) => including([], blobs);

/** What a relay promises on any store. `dump` gives all that the store holds, as text. */
export function contract(newPlace: () => Promise<Place>, dump: (place) => Promise<string>) {
  const [token, other] = [newToken(), newToken()];

  async function open(settings?: Settings) {
    const place = await newPlace();
    const relay = new Relay(await vaultAt(place), settings);
    return { place, relay, phone: phoneOn(relay) };
  }

  test('what was acknowledged is there after a restart, and still counts towards the caps', async () => {
    const [place, blobs] = [await newPlace(), blobsOf(3)];
    const first = await openBlobStore(place);
    expect(await phoneOn(new Relay(first)).push(token, blobs)).toEqual({ stored: 3, rejected: 0 });
    await first.close();

    const phone = phoneOn(new Relay(await vaultAt(place), { threads: 1, report() {} }));
    expect(await phone.pull(token)).toEqual({ summary: summaryOf(blobs), blobs, rest: [] });
    expect(await phone.push(other, blobs)).toEqual(refusal(/no room/));
  });

  test('a pull gives the tail, and nothing once the two agree', async () => {
    const { phone } = await open();
    const blobs = blobsOf(5);
    await phone.push(token, blobs);
    expect((await phone.pull(token, summaryOf(blobs.slice(0, 3)))).blobs).toEqual(blobs.slice(3));
    expect(await phone.pull(token, summaryOf(blobs))).toEqual(NOTHING);
  });

  test('when a restored phone uses counters twice, both lines are kept and sent', async () => {
    const { phone } = await open();
    const writer = newId();
    const [before, after] = [blobsOf(3, { writer }), blobsOf(2, { writer, from: 2 })];
    await phone.push(token, before);
    await phone.push(token, after);
    expect(new Set((await phone.pull(token, summaryOf(before))).blobs)).toEqual(new Set([...before, ...after]));
  });

  test('a thread is served only to its token, and a pull opens none', async () => {
    const { phone, place } = await open();
    const blobs = blobsOf(2);
    await phone.push(token, blobs);
    const address = await addressOf(token);
    for (const guess of [other, address + address]) {
      expect(await phone.pull(guess, summaryOf(blobs))).toEqual({ summary: [], ...NOTHING });
      expect(await phone.fetch(guess, idsOf(blobs))).toEqual({ blobs: [] });
    }
    const stored = await dump(place);
    expect(stored).toContain(address);
    for (const secret of [token, other, await addressOf(other)]) expect(stored).not.toContain(secret);
  });

  test('a commit sent again counts as stored, and the first copy stands', async () => {
    const { phone } = await open();
    const [blob] = blobsOf(1);
    expect(await phone.push(token, [blob, blob])).toEqual({ stored: 2, rejected: 0 });
    expect(await phone.push(token, [{ ...blob, counter: 9, box: 'forged' }])).toEqual({ stored: 1, rejected: 0 });
    expect(await phone.pull(token)).toEqual({ summary: summaryOf([blob]), blobs: [blob], rest: [] });
  });

  test('bad commits do not block the rest, and extreme good ones come back unchanged', async () => {
    const { phone } = await open();
    const [blob] = blobsOf(1, { from: Number.MAX_SAFE_INTEGER, size: LARGEST_BOX });
    const good = { ...blob, v: Number.MIN_SAFE_INTEGER };
    const faults = [{ box: `${blob.box}A` }, { box: 'a\0' }, { counter: -1 }, { counter: 1.5 }, { writer: 'me' }];
    const bad = [null, ...faults.map((fault) => ({ ...blobsOf(1)[0], ...fault }))];
    expect(await phone.push(token, [...bad, { ...good, address: 'elsewhere' }])).toEqual({ stored: 1, rejected: 6 });
    expect(await phone.pull(token)).toEqual({ summary: summaryOf([good]), blobs: [good], rest: [] });
  });

  test.each([
    ['many commits', blobsOf(1200), [500, 500, 200]],
    ['large commits', blobsOf(5, { size: 300_000 }), [2, 2, 1]],
  ])('%s come in pages', async (_, blobs, lengths) => {
    const { phone } = await open();
    for (const page of pagesOf(blobs)) await phone.push(token, page);
    const first = await phone.pull(token);
    const pages = [first.blobs];
    for (let { rest } = first; rest.length > 0; rest = rest.slice(pages.at(-1).length))
      pages.push((await phone.fetch(token, rest.slice(0, PAGE.blobs))).blobs);
    expect(pages.map((page) => page.length)).toEqual(lengths);
    expect(pages.flat()).toEqual(blobs);
  });

  test('amid racing pushes, every pull is true to its own summary, and nothing is counted twice', async () => {
    const { relay, phone } = await open();
    const blobs = [...blobsOf(20), ...blobsOf(20)];
    const race = async (blob) => {
      await Promise.all([phoneOn(relay).push(token, [blob]), phone.push(token, [blob])]);
      return phone.pull(token);
    };
    for (const reply of await Promise.all(blobs.map(race)))
      expect(agree(reply.summary, summaryOf(reply.blobs))).toBe(true);
    expect(await phone.pull(token, summaryOf(blobs))).toEqual(NOTHING);
  });

  test('growth wakes, and a nudge reaches, only the other open listeners of that thread', async () => {
    const { relay, phone } = await open();
    const [listener, stranger, gone] = [phoneOn(relay), phoneOn(relay), phoneOn(relay)];
    await Promise.all([phone.pull(token), listener.pull(token), stranger.pull(other), gone.pull(token)]);
    gone.close();
    const blobs = blobsOf(1);
    await phone.push(token, blobs);
    await phone.push(token, blobs);
    expect(await phone.nudge(token)).toEqual({});
    const address = await addressOf(token);
    expect(listener.signals).toEqual([{ wake: address }, { nudged: address }]);
    expect([phone, stranger, gone].flatMap(({ signals }) => signals)).toEqual([]);
  });

  test('the code is needed to open a thread, and not to add to one', async () => {
    const { phone } = await open({ code: 'six ducks' });
    for (const code of [undefined, '', 'six duck'])
      expect(await phone.push(token, blobsOf(1), code)).toEqual(refusal(/code/));
    expect(await phone.pull(token)).toEqual(NOTHING);
    expect(await phone.push(token, blobsOf(1), 'six ducks')).toEqual({ stored: 1, rejected: 0 });
    expect(await phone.push(token, blobsOf(1))).toEqual({ stored: 1, rejected: 0 });
  });

  test.each([
    [{ threads: 1 }, other, /no room/],
    [{ commitsPerThread: 2 }, token, /larger than/],
    [{ bytesPerThread: 2 * (100 + OVERHEAD) }, token, /larger than/],
    [{ bytes: 2 * (100 + OVERHEAD) }, other, /full/],
  ])('at %o, more is refused and what is held is still served', async (limits, target, words) => {
    const { phone } = await open({ ...limits, report() {} });
    const blobs = blobsOf(2, { size: 100 });
    for (const blob of blobs) await phone.push(token, [blob]);
    expect(await phone.push(target, blobsOf(1, { size: 1 }))).toEqual(refusal(words));
    expect(await phone.push(token, blobs)).toEqual({ stored: 2, rejected: 0 });
    expect((await phone.pull(token)).blobs).toEqual(blobs);
    expect(await phone.pull(other)).toEqual(NOTHING);
  });

  test('a thread takes no more writers than a summary can name', async () => {
    const { phone } = await open();
    const blobs = Array.from({ length: MOST_WRITERS }, () => blobsOf(1)[0]);
    for (const page of pagesOf(blobs)) await phone.push(token, page);
    const known = blobsOf(1, { writer: blobs[0].writer, from: 2 });
    expect(await phone.push(token, [...blobsOf(1), ...known])).toEqual({ stored: 1, rejected: 1 });
    expect(await phone.pull(token, summaryOf([...blobs, ...known]))).toEqual(NOTHING);
  });

  test('any request gets a reply or a refusal, and never troubles the database', async () => {
    const reports = [];
    const { phone } = await open({ burst: Infinity, report: (message) => reports.push(message) });
    const mostly = (right) => fc.oneof({ arbitrary: right, weight: 12 }, fc.anything());
    const id = mostly(fc.constantFrom(...['0', '1', 'a', 'f'].map((digit) => digit.repeat(32))));
    const number = mostly(fc.oneof(fc.nat(3), fc.maxSafeInteger(), fc.constant(-0)));
    const box = mostly(fc.oneof(fc.constant('sealed'), fc.string({ unit: 'binary' })));
    const list = (item) => mostly(fc.array(mostly(item), { maxLength: 3 }));
    const request = fc.record({
      type: mostly(fc.constantFrom('pull', 'fetch', 'push', 'nudge')),
      token: mostly(fc.constantFrom(token, other)),
      summary: list(fc.tuple(id, number, mostly(fc.constantFrom('0'.repeat(16), 'f'.repeat(16))))),
      ids: list(id),
      blobs: list(fc.record({ v: number, id, writer: id, counter: number, box })),
      code: mostly(fc.string()),
    });
    const shapes = new Set();
    const property = fc.asyncProperty(mostly(request), async (raw) => {
      shapes.add(Object.keys(await phone.request(raw)).join());
    });
    await fc.assert(property, { seed: 1625, numRuns: 1500 });
    expect(reports).toEqual([]);
    expect(shapes).toEqual(new Set(['summary,blobs,rest', 'blobs,rest', 'blobs', 'stored,rejected', '', 'refused']));
  });
}
