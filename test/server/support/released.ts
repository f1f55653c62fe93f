import { expect } from 'vitest';
import type { Place } from '#server/relay/blob-store.ts';
import { Relay } from '#server/relay/relay.ts';
import type { Blob } from '#sync/protocol.ts';
import { calendar, phoneOn, refusal, vaultAt } from './fixtures.ts';
import { blobsOf, newToken } from './wire.ts';

const blob = (id: string, writer: string, counter: number, box: string): Blob => ({
  v: 1,
  id: id.repeat(32),
  writer: writer.repeat(32),
  counter,
  box,
});

/** What was pushed to version 0.1.0 to make the databases in `fixtures`. Never make those again with a later one. */
const RELEASED = [
  {
    token: '1'.repeat(64),
    blobs: [blob('1', 'a', 1, 'first'), blob('2', 'a', 2, 'second'), blob('4', 'b', 1, 'third')],
    summary: [
      ['a'.repeat(32), 2, '3'.repeat(16)],
      ['b'.repeat(32), 1, '4'.repeat(16)],
    ],
  },
  { token: '2'.repeat(64), blobs: [blob('c', 'c', 1, 'letter')], summary: [['c'.repeat(32), 1, 'c'.repeat(16)]] },
];

export async function expectReleased(place: Place): Promise<void> {
  const day = calendar();
  const blobStore = await vaultAt(place);
  const relay = new Relay(blobStore, { bytes: 2000, report() {} });
  day(89);
  await relay.expire();
  // Four commits at 400 each, and 22 characters.
  expect((await blobStore.usage()).totals).toEqual({ threads: 2, bytes: 1622 });

  const phone = phoneOn(relay);
  for (const { token, blobs, summary } of RELEASED) {
    const reply = await phone.pull(token);
    expect([new Set(reply.blobs), new Set(reply.summary)]).toEqual([new Set(blobs), new Set(summary)]);
  }
  // Only room that is kept for established tables is left.
  expect(await phoneOn(relay).push(newToken(), blobsOf(1))).toEqual(refusal(/full/));
  expect(await phone.push(RELEASED[0].token, blobsOf(1))).toEqual({ stored: 1, rejected: 0 });
}
