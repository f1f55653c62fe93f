// What sync costs on the wire, for commits made by the real statecharts.
import { stamp, storedFrom } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import { MemoryStore } from '#log/memory-store.ts';
import { campaign } from '#samples/campaign/campaign.ts';
import { packFile } from '#sync/file.ts';
import { framesOf } from '#sync/frames.ts';
import { Device, openRelay, quiet, swap } from '#test/support/device.ts';
import type { Figures } from './main.ts';
import { crowd } from './support/histories.ts';

const WRITERS = 8;
const NEW_COMMITS = 200;

/** Every thread has eight writers. The figure is the dearest thread's request and reply. */
async function nothingNew(): Promise<number> {
  const device = await Device.open();
  const { table, character } = await device.host();
  const when = { day: 0, scene: 1, session: 1 };
  const strangers = [table, character].flatMap((thread) =>
    Array.from({ length: WRITERS - 1 }, () =>
      stamp({ id: newId(), thread, when, events: [] }, { writer: newId(), counter: 9999, order: 0 }, Date.now()),
    ),
  );
  await device.library.merge(strangers);
  const relay = await openRelay();
  device.connect(relay);
  await quiet([device]);

  const bytes = new Map<string, number>();
  device.connect(relay, async (send, request) => {
    const reply = await send();
    const sizes = [request, reply].map((message) => JSON.stringify({ n: 1000, ...message }).length);
    bytes.set(request.token, (bytes.get(request.token) ?? 0) + sizes[0] + sizes[1]);
    return reply;
  });
  await quiet([device]);
  return Math.max(...bytes.values());
}

/** All the codes of one swap, both ways, in which one phone has 200 commits that the other lacks. */
async function byQr(): Promise<Uint8Array[]> {
  const { character, commits: even, keys } = await campaign(1000);
  // The sample's clock ticks in whole seconds, which would compress better than real play does.
  const jittered = (text: string) =>
    text.replace(/\b(17\d{8})000\b/g, (_, second) => second + String(((second * 7919) % 900) + 100));
  const commits = even.map(({ text }) => storedFrom(jittered(text)));
  const [first, second] = [await Device.open(), await Device.open()];
  await first.library.merge(commits.slice(0, -NEW_COMMITS), keys);
  const table = first.library.tableOf(character).id;
  await first.sharing.host(table, 'Gamemaster', { url: '', code: '' });
  await second.pairWith(first, table);
  await swap(second, first, table);
  await first.library.merge(commits.slice(-NEW_COMMITS));
  return swap(second, first, table);
}

/** How long "Send a file" takes at a table of so many characters. */
async function sendMs(foes: number): Promise<number> {
  const [{ character, commits, keys }, device] = [await crowd(foes), await Device.open({ store: new MemoryStore() })];
  await device.library.merge(commits, keys);
  const table = device.library.tableOf(character).id;
  await device.sharing.host(table, 'Gamemaster', { url: '', code: '' });
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    await packFile(device.replicator, table);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[2];
}

export default async function sync(): Promise<Figures> {
  const parcels = await byQr();
  return {
    nothingNewBytesPerThread: await nothingNew(),
    sendGrowth: (await sendMs(300)) / (await sendMs(10)),
    qrBytes: parcels.reduce((bytes, { length }) => bytes + length, 0),
    qrFrames: parcels.flatMap(framesOf).length,
  };
}
