import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Connection } from '#sync/connection.ts';
import { Device, openRelay, RELAY } from '#test/support/device.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** Puts a relay behind sockets that carry so many bytes a second each way, one message after another. */
function network(relay, bytesPerSecond: number, answer = (_request) => undefined) {
  class Socket {
    bufferedAmount = 0;
    isOpen = true;
    ways = { up: Promise.resolve(), down: Promise.resolve() };
    connection = relay.connect((signal) => this.reply(signal));

    constructor() {
      setTimeout(() => this.onopen?.());
    }

    carry(way: string, text: string, arrive: () => unknown) {
      const crossing = () => new Promise((resolve) => setTimeout(resolve, (1000 * text.length) / bytesPerSecond));
      this.ways[way] = this.ways[way].then(crossing).then(() => this.isOpen && arrive());
    }

    reply(message: object) {
      const data = JSON.stringify(message);
      this.carry('down', data, () => this.onmessage?.({ data }));
    }

    send(text: string) {
      const request = JSON.parse(text);
      this.carry('up', text, async () =>
        this.reply({ ...(answer(request) ?? (await this.connection.request(request))), n: request.n }),
      );
    }

    close() {
      this.isOpen = false;
      this.connection.close();
    }
  }
  vi.stubGlobal('WebSocket', Socket);
}

/** Runs a phone's connection on the fake clock until its state is the one wanted, and gives that progress. */
async function syncUntil(device: Device, table: string, isDone: (progress) => boolean) {
  const connection = new Connection(device.replicator, RELAY.url, { onProgress() {}, onHeard() {} });
  device.replicator.subscribe(() => connection.pump());
  while (!isDone(connection.progressOf(table))) {
    await vi.advanceTimersByTimeAsync(200);
    await new Promise(setImmediate);
  }
  const progress = connection.progressOf(table);
  connection.close();
  return progress;
}

test('at 128 kbit/s, a history of several pages and one large commit gets there and back', async () => {
  const [gamemaster, tablet] = [await Device.open(), await Device.open()];
  const { table, character } = await gamemaster.host();
  for (const length of [300_000, 300_000, 300_000, 900_000])
    await gamemaster.stage(character).edit({ type: 'character.noted', text: 'x'.repeat(length) });
  await tablet.pairWith(gamemaster, table);
  network(await openRelay(), 16_000);
  for (const device of [gamemaster, tablet]) await syncUntil(device, table, ({ state }) => state === 'sent');
  expect(await tablet.store.count(character)).toBe(await gamemaster.store.count(character));
});

test('a relay that keeps saying “later” is not called sending for ever', async () => {
  const gamemaster = await Device.open();
  const { table } = await gamemaster.host();
  network(await openRelay(), 1e6, ({ type }) =>
    type === 'push' ? { refused: 'No disk.', retryAfter: 5000 } : undefined,
  );
  expect(await syncUntil(gamemaster, table, ({ state }) => state !== 'sending')).toEqual({
    state: 'waiting',
    why: 'No disk.',
  });
});

test.each([
  [false, /^This phone is offline\.(?!.*invitation)/],
  [true, /^The relay cannot be reached\./],
])('only a phone with a network (%s) is told that the relay may be at fault', async (onLine, why) => {
  const gamemaster = await Device.open();
  const { table } = await gamemaster.host();
  vi.stubGlobal('navigator', { onLine });
  vi.stubGlobal('WebSocket', undefined);
  expect((await syncUntil(gamemaster, table, ({ state }) => state === 'waiting')).why).toMatch(why);
});
