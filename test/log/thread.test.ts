import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Stored, stamp } from '#log/commit.ts';
import { Thread } from '#log/thread.ts';

const id = (number: number) => number.toString(16).padStart(32, '0');

/** Its state is the notes in the order they were folded, so any slip in order shows. */
const notes = {
  initial: [],
  read: (raw) => (raw.type === 'note' ? raw : undefined),
  evolve: (state, { text }) => [...state, text],
};

function commit(number: number, order: number, more = {}): Stored {
  const draft = {
    id: id(number),
    thread: id(0),
    when: { day: 0, scene: 1, session: 1 },
    events: [{ type: 'note', text: number }],
    ...more,
  };
  return stamp(draft, { writer: id(0), counter: 0, order: 0 }, order);
}

function threadOf(...batches: Stored[][]) {
  const thread = new Thread(id(0), notes);
  for (const batch of batches) thread.add(batch);
  return thread;
}

const struckIn = (thread) => thread.entries.map((entry) => thread.struck(entry));
const rewritten = (stored: Stored, change) => ({
  ...stored,
  text: JSON.stringify({ ...JSON.parse(stored.text), ...change }),
});

test('commits fold by order time, then by id', () => {
  expect(threadOf([commit(3, 10), commit(1, 20), commit(2, 10)]).state).toEqual([2, 3, 1]);
});

test('a retraction strikes what it names and every later step of that run, and leaves them visible', () => {
  const thread = threadOf(
    [commit(1, 1), commit(2, 2, { after: id(1) }), commit(3, 3)],
    [commit(4, 4, { retracts: [id(1)], events: [] })],
  );
  expect(thread.state).toEqual([3]);
  expect(struckIn(thread)).toEqual(['undone', 'undone', undefined, undefined]);
});

describe('rivals', () => {
  test('of two answers to one step the earlier stands, and the other falls with all that followed it', () => {
    const thread = threadOf(
      [commit(1, 1), commit(2, 5, { after: id(1) }), commit(3, 6, { after: id(2) })],
      [commit(4, 4, { after: id(1) })],
    );
    expect(thread.state).toEqual([1, 4]);
    expect(struckIn(thread)).toEqual([undefined, undefined, 'rival', 'rival']);
  });

  test('of two claims on one due thing the earlier stands', () => {
    expect(threadOf([commit(1, 2, { claims: ['debt'] }), commit(2, 1, { claims: ['debt'] })]).state).toEqual([2]);
  });

  test('an undone commit gives up its claim', () => {
    const undoing = commit(2, 2, { retracts: [id(1)], events: [] });
    expect(
      threadOf([commit(1, 1, { claims: ['debt'] })], [undoing], [commit(3, 3, { claims: ['debt'] })]).state,
    ).toEqual([3]);
  });
});

describe('what this version cannot read', () => {
  test('an unknown event makes the thread read-only, and the rest still folds', () => {
    const thread = threadOf([commit(1, 1, { events: [{ type: 'prophecy' }, { type: 'note', text: 1 }] })]);
    expect([thread.state, thread.needsUpdate]).toEqual([[1], true]);
  });

  test('so does a newer format, whatever its body looks like', () => {
    const thread = threadOf([commit(1, 1), rewritten(commit(2, 2), { v: 2, events: 'compressed' })]);
    expect([thread.state, thread.needsUpdate, thread.damaged]).toEqual([[1], true, 0]);
  });

  test('an unknown field is no obstacle', () => {
    const thread = threadOf([rewritten(commit(1, 1), { mood: 'grim' })]);
    expect([thread.state, thread.needsUpdate]).toEqual([[1], false]);
  });

  test('a damaged commit is counted and set aside', () => {
    const thread = threadOf([
      commit(1, 1),
      { ...commit(2, 2), text: '{"v":1,"id' },
      rewritten(commit(3, 3), { events: null }),
    ]);
    expect([thread.state, thread.needsUpdate, thread.damaged]).toEqual([[1], false, 2]);
  });
});

const link = fc.option(fc.integer({ min: 1, max: 12 }).map(id), { nil: undefined, freq: 2 });
const tangle = fc
  .array(
    fc.record({
      order: fc.integer({ min: 1, max: 8 }),
      after: link,
      retracts: link.map((one) => one && [one]),
      claims: fc.subarray(['a', 'b'], { maxLength: 1 }),
    }),
    { minLength: 1, maxLength: 12 },
  )
  .map((specs) => specs.map(({ order, ...more }, index) => commit(index + 1, order, more)));

test('any arrival order, with repeats, folds to the same state', () => {
  const arrivals = tangle.chain((commits) =>
    fc.tuple(fc.constant(commits), fc.shuffledSubarray([...commits, ...commits], { minLength: commits.length * 2 })),
  );
  fc.assert(
    fc.property(arrivals, ([commits, shuffled]) => {
      const [atOnce, oneByOne] = [threadOf(commits), threadOf(...shuffled.map((each) => [each]))];
      expect(oneByOne.state).toEqual(atOnce.state);
      expect(struckIn(oneByOne)).toEqual(struckIn(atOnce));
    }),
    { seed: 1625, numRuns: 1000 },
  );
});

test('the state at any moment is the fold up to it', () => {
  const numbers = Array.from({ length: 300 }, (_, index) => index + 1);
  const thread = threadOf(numbers.map((number) => commit(number, number * 10)));
  for (const count of [0, 1, 127, 128, 129, 256, 299, 300]) {
    expect(thread.stateAt(count)).toEqual(numbers.slice(0, count));
    expect(thread.stateBy(count * 10 + 5)).toEqual(numbers.slice(0, count));
  }
});

test('the commits of a run, once handed out, are not changed by an undo or a later step', () => {
  const thread = threadOf([commit(1, 1, { run: id(1) })]);
  const held = thread.runs.get(id(1));
  thread.add([commit(2, 2, { run: id(1), after: id(1) })]);
  thread.add([commit(3, 3, { retracts: [id(1), id(2)] })]);
  expect([held.length, thread.runs.get(id(1)).length]).toEqual([1, 2]);
});
