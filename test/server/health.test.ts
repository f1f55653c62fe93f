import { statfs } from 'node:fs/promises';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sqlite } from '#server/relay/sqlite.ts';
import { calendar, newFolder, refusal, started } from './support/fixtures.ts';
import { blobsOf, dial, newToken } from './support/wire.ts';

vi.mock('node:fs/promises', { spy: true });
vi.mock('#server/relay/sqlite.ts', { spy: true });

const token = newToken();
const healthOf = async (url: string, query = '') => {
  const reply = await fetch(`${url}healthz${query}`);
  return [reply.status, await reply.text()];
};

test.each([
  ['threads', 5],
  ['bytes', 5000],
])('a relay is unhealthy from the moment that "%s" keeps new tables out, and still live', async (cap, limit) => {
  const { url } = await started({ settings: { [cap]: limit, report() {} } });
  const phone = await dial(url);
  const open = () => phone.request({ type: 'push', token: newToken(), blobs: blobsOf(1, { size: 600 }) });
  for (let count = 0; count < 4; count++) {
    expect(await healthOf(url)).toEqual([200, 'ok\n']);
    expect(await open()).toEqual({ stored: 1, rejected: 0 });
  }
  const sentence = `The relay is full: the cap "${cap}" leaves no room for new tables.\n`;
  expect(await healthOf(url)).toEqual([503, sentence]);
  expect(await healthOf(url, '?live')).toEqual([200, sentence]);
  expect(await open()).toEqual(refusal(/Tell whoever runs the relay/));
});

test('a full disk is told to the player, the log and the health check, until there is room', async () => {
  let now = 0;
  const [reports, blobs] = [[], blobsOf(1)];
  const settings = { now: () => now, report: (line) => reports.push(line) };
  const { url } = await started({ place: { data: newFolder() }, settings });
  const { db } = vi.mocked(sqlite).mock.results.at(-1).value;
  const phone = await dial(url);
  const push = (size) => phone.request({ type: 'push', token: newToken(), blobs: blobsOf(1, { size }) });
  await phone.request({ type: 'push', token, blobs });
  // SQLite meets this with the same error as a disk with no space.
  await sql`pragma max_page_count = 50`.execute(db);

  for (const _ of [1, 2])
    expect(await push(500_000)).toEqual(refusal(/disk is full.*safe on this phone.*Tell whoever/));
  expect(reports).toEqual(['The disk is full, or cannot be written to: database or disk is full']);
  expect(await phone.request({ type: 'pull', token, summary: [] })).toMatchObject({ blobs });
  expect(await push(10)).toMatchObject({ stored: 1 });
  for (now of [0, 60_000]) expect(await healthOf(url)).toEqual([503, 'The disk is full, or cannot be written to.\n']);
  await push(500_000);
  expect(reports).toHaveLength(2);

  await sql`pragma max_page_count = 100000`.execute(db);
  now += 5000;
  expect(await healthOf(url)).toEqual([200, 'ok\n']);
  expect(await push(500_000)).toMatchObject({ stored: 1 });
});

test('a disk that takes no write at all is still read from', async () => {
  const [day, blobs] = [calendar(), blobsOf(1)];
  const phone = await dial((await started({ settings: { report() {} } })).url);
  await phone.request({ type: 'push', token, blobs });
  await sql`pragma query_only = on`.execute(vi.mocked(sqlite).mock.results.at(-1).value.db);
  day(2);
  expect(await phone.request({ type: 'pull', token, summary: [] })).toMatchObject({ blobs });
  expect(await phone.request({ type: 'push', token, blobs: blobsOf(1) })).toEqual(refusal(/cannot be written/));
});

test('a disk with no space is unhealthy before any push has failed', async () => {
  const { url } = await started({ place: { data: newFolder() } });
  vi.mocked(statfs).mockResolvedValueOnce({ bavail: 10, bsize: 4096 });
  expect(await healthOf(url)).toEqual([503, expect.stringMatching(/disk is full/)]);
  expect(await healthOf(url)).toEqual([200, 'ok\n']);
});

test('a running relay expires threads by itself', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  let report: (line: string) => void;
  const reported = new Promise((resolve) => {
    report = resolve;
  });
  const { url } = await started({ settings: { idleDays: 2, report } });
  await (await dial(url)).request({ type: 'push', token, blobs: blobsOf(1) });
  vi.setSystemTime(Date.now() + 3 * 24 * 3_600_000);
  vi.advanceTimersByTime(10 * 60_000);
  expect(await reported).toBe('Threads removed after 2 idle days: 1.');
});
