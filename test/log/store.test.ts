import { Dexie } from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { newId } from '#log/id.ts';
import { Outdated } from '#log/store.ts';
import { dexieStore } from '#test/support/phone.ts';

const [first, second] = [newId(), newId()];
const draft = (thread = first, events: unknown[] = []) => ({
  id: newId(),
  thread,
  when: { day: 3, scene: 2, session: 1 },
  events,
});
const parsed = (stored) => stored.map(({ text }) => JSON.parse(text));

test('a commit is written in format 1', async () => {
  const given = draft(first, [{ type: 'note' }]);
  const [commit] = parsed(await dexieStore(() => 5000).append([given]));
  expect(commit).toEqual({
    ...given,
    v: 1,
    writer: expect.stringMatching(/^[0-9a-f]{32}$/),
    counter: 1,
    order: 5000,
    wall: 5000,
  });
});

test('a clock that runs backwards changes neither the order nor the outcome', async () => {
  const times = [5000, 10, 10, 9000];
  const store = dexieStore(() => times.shift());
  for (let count = 0; count < 4; count++) await store.append([draft()]);
  expect(parsed(await store.readAll()).map(({ order, wall }) => [order, wall])).toEqual([
    [5000, 5000],
    [5001, 10],
    [5002, 10],
    [9000, 9000],
  ]);
});

test('after a clock that was years ahead, what two phones write apart is still in order of time', async () => {
  const [DAY, now] = [24 * 3600 * 1000, { ours: 0, theirs: 0 }];
  const [ours, theirs] = [dexieStore(() => now.ours), dexieStore(() => now.theirs)];
  now.ours = 1900 * DAY;
  await theirs.merge(await ours.append([draft()]));
  [now.ours, now.theirs] = [30 * DAY, 32 * DAY];
  for (let count = 0; count < 4; count++) await ours.append([draft()]);
  await ours.merge(await theirs.append([draft()]));
  expect(parsed(await ours.readAll()).map(({ wall }) => wall / DAY)).toEqual([1900, 30, 30, 30, 30, 32]);
});

test('each thread has its own writer and counter, which two tabs share', async () => {
  const disk = new IDBFactory();
  const [tab, otherTab] = [dexieStore(() => 1, disk), dexieStore(() => 1, disk)];
  const [a, b, c] = parsed([
    ...(await tab.append([draft(first), draft(second)])),
    ...(await otherTab.append([draft(first)])),
  ]);
  expect([a.counter, b.counter, c.counter]).toEqual([1, 1, 2]);
  expect(c.writer).toBe(a.writer);
  expect(b.writer).not.toBe(a.writer);
});

test('drafts are written together or not at all', async () => {
  const store = dexieStore();
  await expect(store.append([draft(first), draft(second, [1n])])).rejects.toThrow();
  expect(await store.readAll()).toEqual([]);
});

test('a merge is a union that keeps each commit’s text and each thread’s secret', async () => {
  const [phone, other] = [dexieStore(), dexieStore()];
  const commits = await phone.append([draft(), draft()]);
  const keys = await phone.readKeys();
  expect(keys).toEqual([
    { thread: first, kind: 'secret', generation: 0, value: expect.stringMatching(/^[0-9a-f]{64}$/) },
  ]);
  expect(await other.merge([commits[1], commits[1]], keys)).toEqual([commits[1]]);
  expect(await other.merge(commits, keys)).toEqual([commits[0]]);
  expect(await other.readAll()).toEqual(commits);
  await other.append([draft()]);
  expect(await other.readKeys()).toEqual(keys);
});

test('forgetting a thread removes its commits and keys, and no others', async () => {
  const store = dexieStore();
  await store.append([draft(first), draft(second)]);
  await store.forget([first]);
  expect([...(await store.readAll()), ...(await store.readKeys())].map(({ thread }) => thread)).toEqual([
    second,
    second,
  ]);
});

test('a connection that drops just as a write lands is reopened, and the commit is there once', async () => {
  const store = dexieStore();
  await store.readKeys();
  const { transaction } = Dexie.prototype;
  vi.spyOn(Dexie.prototype, 'transaction').mockImplementationOnce(async function (...args) {
    await transaction.apply(this, args);
    throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
  });
  const written = await store.append([draft()]);
  expect([await store.readAll(), written.length]).toEqual([written, 1]);
});

test('an old tab writes nothing to a database that a newer one has upgraded', async () => {
  const indexedDB = new IDBFactory();
  const oldTab = dexieStore(Date.now, indexedDB);
  await oldTab.append([draft()]);
  const newer = new Dexie('skein', { indexedDB, IDBKeyRange });
  newer.version(3).stores({
    commits: '[thread+order+id]',
    writers: 'thread',
    keys: '[thread+kind+generation+value]',

    more: 'id',
  });
  await newer.open();
  for (const _attempt of [1, 2]) await expect(oldTab.append([draft()])).rejects.toBeInstanceOf(Outdated);
  expect(await newer.table('commits').count()).toBe(1);
});
