import { Dexie } from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { stamp } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import { atonement } from '#machines/rqg/chaos/atonement.ts';
import { atonementWeek } from '#machines/rqg/chaos/atonement-week.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { createCharacter } from '#play/create.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { worldAt } from '#replay/moments.ts';
import { trace } from '#replay/trace.ts';
import { wholeReader } from '#replay/whole.ts';
import { campaign } from '#samples/campaign/campaign.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { undoRun } from '#test/support/edit.ts';
import { CODES, dexieStore, launch, MemoryStore, openPhone, pastOf, relaunch } from '#test/support/phone.ts';

const when = { day: 0, scene: 1, session: 1 };

const padding = (thread: string) => Array.from({ length: 200 }, () => ({ id: newId(), thread, when, events: [] }));

describe('a long campaign', async () => {
  const { character, commits } = await campaign(1000);
  const whole = (await openPhone(new MemoryStore(commits))).library;

  async function stored() {
    const indexedDB = new IDBFactory();
    const store = dexieStore(Date.now, indexedDB);
    await store.merge(commits);
    await launch(store);
    const cache = (await new Dexie('skein', { indexedDB, IDBKeyRange }).open()).table('cache');
    const reads = vi.spyOn(store, 'read');
    const commitsRead = async () => (await Promise.all(reads.mock.results.map(({ value }) => value))).flat().length;
    return { store, cache, commitsRead };
  }

  /** It must tell the same past as a replay of every commit. */
  async function expectWholePast(library, moments: number[]) {
    const [past, truth] = [await pastOf(library, character), await pastOf(whole, character)];
    const figures = whole.gameOf(character).figures.on(whole.character(character).state);
    expect(past.lines).toEqual(truth.lines);
    expect(await trace(past, figures)).toEqual(await trace(truth, figures));
    for (const moment of moments)
      expect(worldAt(await past.stretch(moment), character, moment)).toEqual(worldAt(whole, character, moment));
  }

  test('opens from its last commits to the same sheet, and loads as much of its past as is asked for', async () => {
    const { store, commitsRead } = await stored();
    const { library } = await launch(store);
    expect(await commitsRead()).toBeLessThan(130);
    expect(library.worldOf(character)).toEqual(whole.worldOf(character));
    const { count } = library.character(character);
    await library.loadPast([character], (cut) => cut.count <= count - 100);
    expect(library.character(character).entries.length).toBeGreaterThanOrEqual(100);
    expect(library.character(character).entries.length).toBeLessThan(400);
    await library.loadPast([character]);
    expect(library.character(character).entries).toHaveLength(count);
  });

  test('opens over twice as much each time that a reader goes further back', async () => {
    const { library } = await launch((await stored()).store);
    const open = library.character(character).entries.length;
    await library.loadEarlier(character);
    expect(library.character(character).entries.length).toBeGreaterThan(2 * open);
    expect(library.character(character).snapshot).toBeDefined();
  });

  test('is folded again from its volumes, not its commits, once the game’s folds have changed', async () => {
    const { store, commitsRead } = await stored();
    const updated = { ...CODES, rqg: 'two' };
    expect((await launch(store, updated)).library.worldOf(character)).toEqual(whole.worldOf(character));
    expect(await commitsRead()).toBeLessThan(130);
    expect((await store.readCached('latest')).map(({ code }) => code)).toEqual(['rqg two one', 'rqg two one']);
  });

  test('is replayed whole once the way that volumes are made has changed', async () => {
    const { store } = await stored();
    const updated = { ...CODES, volumes: 'two' };
    expect((await launch(store, updated)).library.character(character).snapshot).toBeUndefined();
    expect((await launch(store, updated)).library.character(character).snapshot).toBeDefined();
  });

  test('tells any moment of its past from its volumes', async () => {
    const { library } = await launch((await stored()).store);
    const { moments } = library.character(character).snapshot;
    const anywhere = fc.sample(fc.integer({ min: 1, max: moments }), { seed: 3, numRuns: 20 });
    await expectWholePast(library, [1, moments, moments + 1, ...anywhere]);
    expect(library.character(character).snapshot).toBeDefined();
  });

  test('is the same whichever of its cached rows are damaged or gone', async () => {
    const harm = fc.array(fc.tuple(fc.nat(), fc.boolean()), { minLength: 1, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(harm, async (harms) => {
        const { store, cache } = await stored();
        const rows = await cache.toArray();
        for (const [place, isGone] of harms) {
          const row = rows[place % rows.length];
          if (isGone) await cache.delete([row.kind, row.thread, row.order, row.id]);
          else await cache.put({ ...row, text: row.text.replace('1', '2') });
        }
        const { library } = await launch(store);
        expect(library.worldOf(character)).toEqual(whole.worldOf(character));
        await expectWholePast(library, [300, 700]);
      }),
      { seed: 5, numRuns: 8 },
    );
  });

  test('is the same after commits and undoings from any time, with or without a relaunch', async () => {
    const own = commits.filter(({ thread }) => thread === character);
    const arrivals = fc.array(fc.tuple(fc.nat(own.length - 2), fc.boolean(), fc.boolean()), {
      minLength: 3,
      maxLength: 3,
    });
    await fc.assert(
      fc.asyncProperty(arrivals, async (each) => {
        const { store } = await stored();
        let { library } = await launch(store);
        for (const [back, isUndoing, relaunches] of each) {
          const [{ id, order }, events] = [own.at(-1 - back), [{ type: 'chaos.taboo-broken', taboo: '' }]];
          const draft = { id: newId(), thread: character, when, events, retracts: isUndoing ? [id] : undefined };
          const head = { writer: newId(), counter: 0, order: isUndoing ? library.character(character).order : order };
          await library.merge([stamp(draft, head, order)]);
          await library.write(padding(character).slice(0, 110));
          if (relaunches) await library.cached().then(async () => ({ library } = await launch(store)));
        }
        await library.cached();
        const truth = (await openPhone(store)).library.character(character);
        for (const opened of [
          library,
          (await launch(store)).library,
          (await launch(store, { ...CODES, rqg: 'two' })).library,
        ])
          expect([opened.character(character).state, opened.summaryOf(character).toSorted()]).toEqual([
            truth.state,
            truth.summary.toSorted(),
          ]);
      }),
      { seed: 7, numRuns: 6 },
    );
  });

  test('keeps no fold that a commit has landed behind while it was being made', async () => {
    const { store } = await stored();
    const [stale] = await store.readCached('latest', character);
    const draft = { id: newId(), thread: character, when, events: [] };
    await store.merge([stamp(draft, { writer: newId(), counter: 0, order: 0 }, commits[9].order)]);
    await store.keepVolumes(undefined, [], stale);
    expect(await store.readCached('latest', character)).toEqual([]);
  });

  test('has the same chronicle as a full replay, with what was played since, and play holds no more of it', async () => {
    const { store } = await stored();
    const { library } = await launch(store);
    const withWhole = wholeReader(library);
    for (const text of ['First.', 'Second.']) {
      await library.write([{ id: newId(), thread: character, when, events: [{ type: 'character.noted', text }] }]);
      const told = await chronicleOf(await withWhole([character, library.tableOf(character).id]), character);
      expect(told).toEqual(await chronicleOf((await openPhone(store)).library, character));
    }
    expect(library.character(character).entries.length).toBeLessThan(100);
  });

  test('takes a commit while its past is being loaded', async () => {
    const { library } = await launch((await stored()).store);
    const loading = library.loadPast([character]);
    await library.write([
      { id: newId(), thread: character, when, events: [{ type: 'chaos.taboo-broken', taboo: '' }] },
    ]);
    expect(library.character(character).snapshot).toBeDefined();
    await loading;
    expect(library.history(character).state.taboos).toBe(whole.character(character).state.taboos + 1);
  });
});

test('a launch reads no commit of the foes that were put away long ago, and one of them can be brought back', async () => {
  const { phone, world } = await setUp(await openPhone(), {});
  const foes = [];
  for (let count = 0; count < 20; count++)
    foes.push(
      await createCharacter(phone.library, { game: 'rqg', name: 'Broo', table: world.tableId, role: 'bestiary' }),
    );
  const { library } = await relaunch(phone.store);
  const unread = foes.filter((id) => library.character(id).entries.length === 0);
  expect(unread).toHaveLength(4);
  await library.write([
    { id: newId(), thread: unread[0], when, events: [{ type: 'character.role-set', role: 'foe' }] },
  ]);
  expect((await launch(phone.store)).library.character(unread[0]).state).toMatchObject({ name: 'Broo', role: 'foe' });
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
