import fc from 'fast-check';
import { expect, test } from 'vitest';
import { framesOf, Gatherer } from '#sync/frames.ts';

const parcel = Uint8Array.from({ length: 1900 }, (_, index) => index * 7);

test('frames that are missed, repeated or out of order make the parcel once', () => {
  const frames = framesOf(parcel);
  const gatherer = new Gatherer();
  const seen = [3, 4, 4, 1, 0, 3, 2, 2].map((index) => gatherer.add(frames[index]));
  expect(seen.map(({ held, count }) => `${held}/${count}`).join(' ')).toBe('1/5 2/5 2/5 3/5 4/5 4/5 5/5 5/5');
  expect(seen.flatMap((each) => (each.parcel ? [each.parcel] : []))).toEqual([parcel]);
});

test('frames of two parcels are never mixed', () => {
  const [first, second] = [framesOf(parcel), framesOf(parcel)];
  const gatherer = new Gatherer();
  for (const frame of first.slice(1)) gatherer.add(frame);
  expect(gatherer.add(second[0])).toEqual({ held: 1, count: 5 });
});

test('more than 160 kB is sent to a file', () => {
  expect(framesOf(new Uint8Array(160_000))).toHaveLength(400);
  expect(() => framesOf(new Uint8Array(160_001))).toThrow('Send a file');
});

test('any code is either a frame or ignored', () => {
  const [frame] = framesOf(parcel);
  const mangled = fc
    .tuple(fc.nat(30), fc.stringMatching(/^[0-9A-Z:/]{0,3}$/), fc.nat(2))
    .map(([at, text, cut]) => frame.slice(0, at) + text + frame.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(mangled, fc.string()), (text) => {
      const gathered = new Gatherer().add(text);
      return gathered === undefined || (gathered.held === 1 && gathered.count >= 1 && gathered.count <= 400);
    }),
    { seed: 7, numRuns: 2000 },
  );
});
