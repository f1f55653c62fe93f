import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { event, family, isPlain, upcast } from '#engine/events.ts';
import { byOrder, stamp } from '#log/commit.ts';
import { inSlices } from '#log/pace.ts';
import { unpacker } from '#log/packed-events.ts';
import { joinHashes } from '#log/snapshot.ts';
import { Thread } from '#log/thread.ts';
import { cutsIn, stillHolds, volumeOf } from '#log/volume.ts';

const when = { day: 0, scene: 1, session: 1 };
const id = (number: number) => number.toString(16).padStart(8, '0').repeat(4);
const notes = { initial: [], read: (raw) => raw, evolve: (state, { text }) => [...state, text] };

const link = fc.integer({ min: 1, max: 14 }).map(id);
const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 6 }, arbitrary);
const spec = fc.record({
  order: fc.integer({ min: 1, max: 20 }),
  writer: fc.constantFrom(id(100), id(101)),
  after: rarely(link),
  retracts: rarely(link.map((one) => [one])),
  drops: rarely(link.map((one) => [[one, 0]])),
  claims: rarely(fc.subarray(['a', 'b', 'c'])),
  isDamaged: rarely(fc.boolean()),
  comesLate: rarely(fc.constant(true)),
});

function threadOf(commits, snapshot?) {
  const thread = new Thread(id(0), notes, snapshot);
  return commits.every((batch) => thread.add(batch)) && thread;
}

test('a volume folds as its commits do, and later commits then give what a full replay gives, or ask for more', async () => {
  let continued = 0;
  const specs = fc.array(spec, { minLength: 2, maxLength: 14, size: 'max' });
  await fc.assert(
    fc.asyncProperty(specs, fc.integer({ min: 1, max: 14 }), async (all, most) => {
      const commits = all.map(({ order, writer, isDamaged, comesLate, ...more }, index) => {
        const events = [0, 1].map((place) => ({ type: 'note', text: `${index} ${place}` }));
        const stored = stamp(
          { id: id(index + 1), thread: id(0), when, events, ...more },
          { writer, counter: index, order: 0 },
          order,
        );
        return { ...stored, comesLate, text: isDamaged ? '{' : stored.text };
      });
      const [early, late] = [commits.filter((each) => !each.comesLate), commits.filter((each) => each.comesLate)];
      const [before, whole] = [threadOf([early]), threadOf([commits])];
      const [cut] = await inSlices(cutsIn(before, 0, most));
      if (!cut) return;
      const volume = JSON.parse(JSON.stringify(volumeOf(before, undefined, before.entries.slice(0, cut))));
      const state = unpacker(notes)(volume.packed).reduce(notes.evolve, []);
      expect(state).toEqual(before.stateAt(cut));

      const snapshot = { ...volume.end, state, keyHashes: joinHashes([], volume.keyHashes) };
      if (stillHolds(whole, snapshot)) expect(whole.stateAt(cut)).toEqual(state);
      const cached = threadOf(
        [early.filter((each) => byOrder(snapshot.last, each) < 0), ...late.map((each) => [each])],
        snapshot,
      );
      if (!cached) return;
      continued++;
      const seen = (thread) => [thread.state, thread.damaged, thread.count, thread.summary.toSorted(), thread.heads];
      expect(seen(cached)).toEqual(seen(whole));
      expect(cached.entries.map((entry) => cached.struck(entry))).toEqual(
        cached.entries.map((entry) => whole.struck(entry)),
      );
    }),
    { seed: 8, numRuns: 5000 },
  );
  expect(continued).toBeGreaterThan(500);
});

test('no cut parts two commits that settle the same due thing', async () => {
  const thread = threadOf([
    [[], ['a'], [], ['a']].map((claims, place) =>
      stamp(
        { id: id(place + 1), thread: id(0), when, claims, events: [] },
        { writer: id(9), counter: place, order: 0 },
        place + 1,
      ),
    ),
  ]);
  expect(await inSlices(cutsIn(thread, 0, 3))).toEqual([1]);
});

test('an event is taken on trust only if reading could not change it', () => {
  const deep = (part) => ({ list: v.array(v.object({ part })) });
  const events = family(
    event('plain', deep(v.pipe(v.optional(v.array(v.string())), v.readonly()))),
    event('with a default', deep(v.optional(v.number(), 0))),
    event('transformed', deep(v.pipe(v.string(), v.trim()))),
    event('with an earlier version', {}, { earlier: [upcast({}, (old) => old)] }),
  );
  expect([...events.byType.keys()].filter((type) => isPlain(events, type))).toEqual(['plain']);
});

test('a field that only a later version knows is there for that version, and for no earlier one', () => {
  const foldOf = (read) => ({ ...notes, read, isPlain: () => true });
  const [earlier, later] = [foldOf(({ type, text }) => ({ type, text })), foldOf((raw) => raw)];
  const events = [{ type: 'note', text: 'Hail', colour: 'red' }];
  const thread = new Thread(id(0), earlier);
  thread.add([stamp({ id: id(1), thread: id(0), when, events }, { writer: id(9), counter: 0, order: 0 }, 1)]);
  const volume = volumeOf(thread, undefined, thread.entries);
  expect([earlier, later].map((fold) => unpacker(fold)(volume.packed))).toEqual([
    [{ type: 'note', text: 'Hail' }],
    events,
  ]);
});
