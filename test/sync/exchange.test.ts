import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newId } from '#log/id.ts';
import { agree, missingFrom } from '#sync/exchange.ts';
import { Replica } from '#sync/replica.ts';
import { Seal } from '#sync/seal.ts';
import { squeeze, unsqueeze } from '#sync/squeeze.ts';

const [ANNA, BO] = [newId(), newId()];
const item = (writer: string, counter: number) => ({ v: 1, id: newId(), writer, counter, text: 'secret' });

function replicaOf(items) {
  const replica = new Replica();
  replica.add(items);
  return replica;
}

describe('what is sent', () => {
  const annas = [1, 2, 3, 4].map((counter) => item(ANNA, counter));

  test('is the tail, when the prefix agrees', async () => {
    expect(await missingFrom(replicaOf(annas.slice(0, 2)).summary, replicaOf(annas))).toEqual(annas.slice(2));
  });

  test('is all of one writer’s, and no other’s, when a counter has been used twice', async () => {
    const bos = [item(BO, 1)];
    const theirs = replicaOf([...annas.slice(0, 3), item(ANNA, 4), ...bos]);
    expect(await missingFrom(theirs.summary, replicaOf([...annas, ...bos]))).toEqual(annas);
  });

  test('is nothing, when they are ahead', async () => {
    expect(await missingFrom(replicaOf(annas).summary, replicaOf(annas.slice(0, 2)))).toEqual([]);
  });
});

test('any two sets, with gaps and reused counters, agree after three messages', async () => {
  const placed = fc.array(
    fc.tuple(fc.constantFrom(ANNA, BO), fc.integer({ min: 1, max: 6 }), fc.boolean(), fc.boolean()),
  );
  await fc.assert(
    fc.asyncProperty(placed, async (specs) => {
      const items = specs.map(([writer, counter]) => item(writer, counter));
      const [first, second] = [2, 3].map((side) => replicaOf(items.filter((_, index) => specs[index][side])));
      for (const [from, to] of [
        [first, second],
        [second, first],
        [first, second],
      ])
        to.add(await missingFrom(to.summary, from));
      expect(agree(first.summary, second.summary)).toBe(true);
      expect(first.all).toHaveLength(specs.filter(([, , a, b]) => a || b).length);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('a blob opens only under its own secret and its own header', async () => {
  const [seal, other] = await Promise.all([Seal.from('one'), Seal.from('another')]);
  const blob = await seal.closeItem(item(ANNA, 1));
  expect(await seal.openBlob(blob)).toBe('secret');
  expect(await other.openBlob(blob)).toBeUndefined();
  for (const change of [{ v: 2 }, { id: newId() }, { writer: BO }, { counter: 2 }, { box: blob.box.slice(1) }]) {
    expect(await seal.openBlob({ ...blob, ...change })).toBeUndefined();
  }
});

test('squeezing gives any JSON back exactly, however its ids repeat', async () => {
  const ids = Array.from({ length: 100 }, newId);
  const piece = fc.oneof(
    fc.constantFrom(...ids),
    fc.record({ order: fc.nat(2), wall: fc.nat(2), more: fc.nat() }),
    fc.string({ unit: 'binary' }),
    fc.stringMatching(/^[0-9a-f]{0,70}$/),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 300, size: 'max' }), async (pieces) => {
      const text = JSON.stringify(pieces);
      expect(await unsqueeze(await squeeze(text.split('\n')), { left: Infinity })).toBe(text);
    }),
    { seed: 7, numRuns: 100 },
  );
});
