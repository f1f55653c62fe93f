import { expect, onTestFinished, test } from 'vitest';
import { FROM_SOURCE, serveProcess } from './support/command.ts';
import { newFolder } from './support/fixtures.ts';
import { blobsOf, dial, newToken } from './support/wire.ts';

const push = (blobs: string, code = '') =>
  `{"n":1,"type":"push","token":"${newToken()}","code":"${code}","blobs":${blobs}}`;
const empties = (count: number) => `[${Array(count).fill('{}')}]`;

/** Each connection sends a text, and gives the reply, or the code with which it was closed. */
async function flood(connections: number, textOf: () => string) {
  const command = ['--max-old-space-size=256', ...FROM_SOURCE];
  const server = await serveProcess(['--data', newFolder(), '--code', 'ducks'], { command });
  onTestFinished(() => server.kill('SIGKILL'));
  const bystander = await dial(server.url, { headers: { 'x-forwarded-for': '192.0.2.1' } });
  const phones = await Promise.all(Array.from({ length: connections }, () => dial(server.url)));
  const outcomes = phones.map(({ socket, closed }) => {
    socket.removeAllListeners('message');
    const replied = new Promise((resolve) => socket.once('message', (reply) => resolve(JSON.parse(String(reply)))));
    return Promise.race([replied, closed.then(({ code }) => code)]);
  });
  // Stopped, the relay finds it all waiting at once, however fast either process is.
  process.kill(server.pid, 'SIGSTOP');
  for (const { socket } of phones) socket.send(textOf());
  process.kill(server.pid, 'SIGCONT');
  const settled = await Promise.all(outcomes);

  const request = bystander.request({ type: 'push', token: newToken(), blobs: blobsOf(1), code: 'ducks' });
  expect(await Promise.race([request, server.ended])).toEqual({ stored: 1, rejected: 0 });
  for (const { socket } of phones) socket.terminate();
  return settled;
}

test.each([
  ['as its commits', empties(690_000)],
  ['inside one commit', `[${empties(690_000)}]`],
])('in a 256 MB heap, it outlives 100 pushes with 2 MB of empty objects %s', async (_, blobs) => {
  for (const code of await flood(100, () => push(blobs))) expect([1006, 1007]).toContain(code);
});

test('in a 256 MB heap, it stores 30 pushes of 2 MB that come at once', async () => {
  const blobs = JSON.stringify(blobsOf(2, { size: 1_000_000 }));
  expect(await flood(30, () => push(blobs, 'ducks'))).toEqual(Array(30).fill({ stored: 2, rejected: 0, n: 1 }));
});

test('in a 256 MB heap, it outlives 100 of the heaviest pushes that it will parse', async () => {
  // One wide character doubles the size of a string.
  const blobs = `[${empties(9900)},"€${'a'.repeat(2_000_000)}"]`;
  expect(await flood(100, () => push(blobs))).toContainEqual({ refused: expect.stringMatching(/code/), n: 1 });
});
