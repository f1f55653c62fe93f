import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { prune, usage } from '#server/operate.ts';
import { addressOf } from '#sync/protocol.ts';
import { skein } from './support/command.ts';
import { calendar, newFolder, started } from './support/fixtures.ts';
import { blobsOf, dial, newToken } from './support/wire.ts';

const tokens = [newToken(), newToken(), newToken()];
const addresses = await Promise.all(tokens.map(addressOf));

/** A running relay on 21 January, with threads of 1,000, 2,000 and 4,000 bytes from the 1st, 11th and 21st. */
async function running() {
  const [day, data] = [calendar(), newFolder()];
  const { url } = await started({ place: { data } });
  const from = (client) => dial(url, { headers: { 'x-forwarded-for': client } });
  for (const [index, client] of ['192.0.2.1', '192.0.2.1', '192.0.2.2'].entries()) {
    day(index * 10);
    await (await from(client)).request({
      type: 'push',
      token: tokens[index],
      blobs: blobsOf(2 ** index, { size: 600 }),
    });
  }
  const phone = await dial(url);
  const isHeld = async (token) => (await phone.request({ type: 'pull', token, summary: [] })).blobs.length > 0;
  return { data, held: () => Promise.all(tokens.map(isHeld)) };
}

test('--help after a command gives its flags, and does nothing else', async () => {
  expect(await skein('serve', '--help')).toEqual({
    code: 0,
    output: expect.stringMatching(/^Usage: skein serve \[--port PORT\].*--proxy IP.*Serves the app/s),
  });
});

test('usage gives the totals, and the largest clients and threads', async () => {
  const { data } = await running();
  expect(await skein('usage', '--data', data)).toEqual({
    code: 0,
    output: `The relay holds 3 threads, 7,000 bytes.

Client     Threads  Bytes
192.0.2.2  1        4,000
192.0.2.1  2        3,000

Thread                            Client     Bytes  Used
${addresses[2]}  192.0.2.2  4,000  2030-01-21
${addresses[1]}  192.0.2.1  2,000  2030-01-11
${addresses[0]}  192.0.2.1  1,000  2030-01-01
`,
  });
});

test.each([
  ['--idle 15', 'Removed 1 thread, 1,000 bytes.', [false, true, true]],
  ['--client 192.0.2.1', 'Removed 2 threads, 3,000 bytes.', [false, false, true]],
  ['--client 192.0.2.2 --idle 5', 'Removed 0 threads, 0 bytes.', [true, true, true]],
  ['--thread THIRD', 'Removed 1 thread, 4,000 bytes.', [true, true, false]],
  ['--idle 5 --dry-run', 'Would remove 2 threads, 3,000 bytes.', [true, true, true]],
])('prune %s, beside a running relay', async (flags, said, left) => {
  const { data, held } = await running();
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await prune(['--data', data, ...flags.replace('THIRD', addresses[2]).split(' ')]);
  expect(log.mock.calls).toEqual([[said]]);
  expect(await held()).toEqual(left);
});

test.each([
  ['--dry-run', /Say what to remove/],
  ['--idle 0', /number of days/],
  ['--idle week', /number of days/],
  ['--idle 5 --client=', /--client is empty/],
])('prune %s gets a message', async (flags, words) => {
  await expect(prune(['--data', newFolder(), ...flags.split(' ')])).rejects.toThrow(words);
});

test('a folder with no relay in it is left empty', async () => {
  const data = newFolder();
  await expect(usage(['--data', data])).rejects.toThrow(/no relay’s data/);
  expect(readdirSync(data)).toEqual([]);
});
