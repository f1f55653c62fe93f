import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { byOrder, stamp } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import { packSnapshot, unpackSnapshot } from '#log/snapshot.ts';
import { Thread } from '#log/thread.ts';
import { games } from '#machines/registry.ts';
import { atonement } from '#machines/rqg/chaos/atonement.ts';
import { atonementWeek } from '#machines/rqg/chaos/atonement-week.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';
import { campaign } from '#samples/campaign/campaign.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { undoRun } from '#test/support/edit.ts';
import { dexieStore, openPhone } from '#test/support/phone.ts';

const when = { day: 0, scene: 1, session: 1 };

test('from any snapshot, later commits give what a full replay gives, or ask for one', () => {
  const id = (number: number) => number.toString(16).padStart(32, '0');
  const notes = { initial: [], read: (raw) => raw, evolve: (state, { text }) => [...state, text] };
  const link = fc.option(fc.integer({ min: 1, max: 14 }).map(id), { nil: undefined, freq: 2 });
  const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, arbitrary);
  const spec = fc.record({
    order: fc.integer({ min: 1, max: 20 }),
    after: rarely(link),
    retracts: rarely(link.map((one) => one && [one])),
    claims: rarely(fc.subarray(['a', 'b', 'c'])),
    isDamaged: rarely(fc.boolean()),
    comesLate: rarely(fc.constant(true)),
  });
  let continued = 0;
  fc.assert(
    fc.property(
      fc.array(spec, { minLength: 2, maxLength: 14, size: 'max' }),
      fc.integer({ min: 1, max: 21 }),
      (specs, keptFrom) => {
        const commits = specs.map(({ order, isDamaged, comesLate, ...more }, index) => {
          const draft = { id: id(index + 1), thread: id(0), when, events: [{ type: 'note', text: index }], ...more };
          const stored = stamp(draft, { writer: id(0), counter: 0, order: 0 }, order);
          return { ...stored, comesLate, text: isDamaged ? '{' : stored.text };
        });
        const [before, whole] = [new Thread(id(0), notes), new Thread(id(0), notes)];
        before.add(commits.filter(({ comesLate }) => !comesLate));
        whole.add(commits);
        const made = before.snapshotBefore({ order: keptFrom, id: '' });
        if (!made) return;
        const snapshot = unpackSnapshot(packSnapshot(id(0), made, 'build'), 'build');
        const cached = new Thread(id(0), notes, snapshot);
        const batches = [
          commits.filter((each) => !each.comesLate && byOrder(snapshot.last, each) < 0),
          ...commits.filter(({ comesLate }) => comesLate).map((each) => [each]),
        ];
        if (!batches.every((batch) => cached.add(batch))) return;
        continued++;
        expect([cached.state, cached.damaged, cached.count]).toEqual([whole.state, whole.damaged, whole.count]);
        expect(cached.entries.map((entry) => cached.struck(entry))).toEqual(
          cached.entries.map((entry) => whole.struck(entry)),
        );
      },
    ),
    { seed: 8, numRuns: 5000 },
  );
  expect(continued).toBeGreaterThan(500);
});

/** Launches the app, and waits for it to cache what it will. */
async function launch(store, build = 'one') {
  const library = await Library.open(store, games, { build });
  await store.merge([]);
  return { store, library, runner: new Runner(library) };
}

async function relaunch(store) {
  await launch(store);
  return launch(store);
}

const padding = (thread: string) => Array.from({ length: 200 }, () => ({ id: newId(), thread, when, events: [] }));

describe('a long campaign', () => {
  async function stored() {
    const { character, commits, keys } = await campaign();
    const store = dexieStore();
    await store.merge(commits, keys);
    return { store, character, commits, whole: (await openPhone(store)).library.worldOf(character) };
  }

  test('opens from its last commits to the same sheet, and loads its past on demand', async () => {
    const { store, character, whole } = await stored();
    const { library } = await relaunch(store);
    expect(library.character(character).entries.length).toBeLessThan(70);
    expect(library.worldOf(character)).toEqual(whole);
    await library.loadPast([character]);
    expect(library.character(character).entries).toHaveLength(await store.count(character));
  });

  test('is replayed whole by another build, or when the cache is damaged', async () => {
    const { store, character, whole } = await stored();
    await launch(store);
    expect((await launch(store, 'two')).library.character(character).snapshot).toBeUndefined();
    const fold = await store.readSnapshot(character);
    await store.keepSnapshot({ ...fold, text: fold.text.replace('rating', 'ratinh') });
    expect((await launch(store, 'two')).library.worldOf(character)).toEqual(whole);
  });

  test('takes a commit from long ago, even one that lands while a fold is being made', async () => {
    const { store, character, commits, whole } = await stored();
    const { library } = await relaunch(store);
    const stale = await store.readSnapshot(character);
    const draft = { id: newId(), thread: character, when, events: [{ type: 'chaos.taboo-broken', taboo: '' }] };
    const late = stamp(draft, { writer: newId(), counter: 0, order: 0 }, commits[9].order);
    await store.merge([late]);
    await store.keepSnapshot(stale);
    await library.follow({ commits: [late] });
    for (const each of [library, (await launch(store)).library])
      expect(each.character(character).state.taboos).toBe(whole.sheet.taboos + 1);
  });
});

test('a run parked hundreds of commits ago still resumes', async () => {
  const { phone, owner, world } = await setUp(await openPhone(), {});
  await phone.library.write(padding(owner));
  await phone.runner.answer(await phone.runner.start(owner, taboo, {}), { prompt: 'roll', faces: [1] });
  await phone.library.write([...padding(owner), ...padding(world.sheet.table)]);
  const { library, runner } = await relaunch(phone.store);
  expect(library.character(owner).snapshot).toBeDefined();
  expect(runner.parked(owner)).toMatchObject([{ status: 'waiting', prompts: [{ id: 'gain' }] }]);
});

test('Undo reaches what a run did behind another thread’s cached fold', async () => {
  const stage = await setUp(await openPhone(), { chaosChecked: true });
  const { day } = stage.world.table;
  await stage.layOut({ d6: [1, 1], d100: [1, 1] }).play(atonement, {});
  const { ticket } = await stage.play(atonementWeek, { toTheEnd: false });
  await stage.phone.library.write(padding(stage.world.sheet.table));
  const { library } = await relaunch(stage.phone.store);
  expect(library.tableOf(stage.owner).snapshot.state.day).toBe(day + 7);
  await undoRun(library, stage.owner, ticket.id);
  expect(library.tableOf(stage.owner).state.day).toBe(day);
});
