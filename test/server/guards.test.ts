import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { BlobStore } from '#server/relay/blob-store.ts';
import { clientNamer } from '#server/relay/clients.ts';
import { Relay } from '#server/relay/relay.ts';
import { LARGEST_BOX, LARGEST_REQUEST, PAGE, pagesOf } from '#sync/protocol.ts';
import { eventually, phoneOn, refusal, started, vaultAt } from './support/fixtures.ts';
import { blobsOf, dial, newId, newToken } from './support/wire.ts';

const token = newToken();
const nudge = { type: 'nudge', token };
const relayWith = async (settings) => new Relay(await vaultAt({ memory: true }), settings);

describe('the caps', () => {
  test('a client that is too fast is told how long to wait, even if it reconnects', async () => {
    let now = 0;
    const relay = await relayWith({ burst: 3, requestsPerSecond: 2, now: () => now });
    const first = phoneOn(relay, 'home');
    for (let count = 0; count < 3; count++) expect(await first.nudge(token)).toEqual({});
    first.close();

    const second = phoneOn(relay, 'home');
    expect(await second.nudge(token)).toEqual({ ...refusal(/too many requests/), retryAfter: 500 });
    expect(await phoneOn(relay, 'next door').nudge(token)).toEqual({});
    now = 499;
    expect(await second.nudge(token)).toMatchObject({ retryAfter: 1 });
    now = 500;
    expect(await second.nudge(token)).toEqual({});
  });

  test('each hundred commits count as a request', async () => {
    const phone = phoneOn(await relayWith({ burst: 3, requestsPerSecond: 1, now: () => 0 }));
    await phone.push(token, blobsOf(500));
    expect(await phone.nudge(token)).toMatchObject({ retryAfter: 4000 });
  });

  test('in one instant on one network, six phones reconnect 100 threads and one uploads 100,000 commits', async () => {
    const relay = await relayWith({ now: () => 0 });
    const [tokens, answers] = [Array.from({ length: 100 }, newToken), []];
    for (const phone of Array.from({ length: 6 }, () => phoneOn(relay))) {
      for (const each of tokens)
        answers.push(await phone.pull(each), await phone.push(each, blobsOf(1)), await phone.nudge(each));
    }
    const uploader = phoneOn(relay);
    for (const page of pagesOf(blobsOf(100_000))) answers.push(await uploader.push(token, page));
    expect(answers.filter(({ refused }) => refused)).toEqual([]);
  });

  test('connections are capped for each client and in all, and closing one makes room for one', async () => {
    const relay = await relayWith({ connections: 3, connectionsPerClient: 2 });
    const [first, , third] = ['home', 'home', 'home', 'inn'].map((client) => phoneOn(relay, client));
    expect(await third.nudge(token)).toMatchObject(refusal(/Too many phones/));
    expect(await phoneOn(relay, 'club').nudge(token)).toMatchObject(refusal(/busy/));
    for (const phone of [first, first, third]) phone.close();
    expect(await phoneOn(relay, 'home').nudge(token)).toEqual({});
    expect(await phoneOn(relay, 'club').nudge(token)).toMatchObject(refusal(/busy/));
  });

  test('a connection listens to only so many threads', async () => {
    const phone = phoneOn(await relayWith({ listensPerConnection: 1 }));
    await phone.pull(token);
    expect(await phone.pull(newToken())).toEqual(refusal(/follows more/));
    expect(await phone.pull(token)).toEqual({ blobs: [], rest: [] });
  });

  test.each([
    ['127.0.0.1', '192.0.2.7'],
    ['::ffff:127.0.0.1', '192.0.2.7'],
    ['192.0.2.1', '192.0.2.7'],
    ['192.0.2.2', '192.0.2.2'],
  ])('with 192.0.2.1 named as a proxy, a forwarded request from %s counts against %s', (remoteAddress, client) => {
    const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': '192.0.2.99, 192.0.2.7' } };
    expect(clientNamer(['192.0.2.1'])(request)).toBe(client);
  });

  test.each([
    ['::ffff:192.0.2.7', '192.0.2.7'],
    ['2001:db8:1:2ff:a:b:c:d', '2001:db8:1:200::/56'],
    ['2001:DB8:1:0201::1', '2001:db8:1:200::/56'],
    ['2001:db8:1:300::1', '2001:db8:1:300::/56'],
    ['2001:db8::ff00:0:0:1', '2001:db8:0:0::/56'],
    ['fe80::1%eth0', 'fe80:0:0:0::/56'],
  ])('%s is the client %s', (remoteAddress, client) => {
    expect(clientNamer([])({ socket: { remoteAddress }, headers: {} })).toBe(client);
  });
});

describe('the socket', () => {
  test('a page of another origin can use it, and its requests are answered in order', async () => {
    const { url } = await started({ base: '/games/' });
    const [phone, blobs] = [await dial(url, { origin: 'https://pages.example' }), blobsOf(2)];
    const requests = [{ type: 'push', token, blobs }, { type: 'gossip' }, { type: 'pull', token, summary: [] }];
    expect(await Promise.all(requests.map(phone.request))).toMatchObject([
      { stored: 2 },
      refusal(/understand/),
      { blobs },
    ]);
    await expect(dial(new URL('/', url).href)).rejects.toThrow(/400/);
  });

  test('the fullest page fits in a request', async () => {
    const phone = await dial((await started()).url);
    const size = PAGE.characters / PAGE.blobs;
    const blobs = [...blobsOf(PAGE.blobs - 1, { size }), ...blobsOf(1, { size: LARGEST_BOX })];
    expect(await phone.request({ type: 'push', token, blobs })).toEqual({ stored: PAGE.blobs, rejected: 0 });
  });

  test('the fullest summary fits in a request', async () => {
    const phone = await dial((await started()).url);
    const summary = Array.from({ length: 2000 }, () => [newId(), 1, '1'.repeat(16)]);
    expect(await phone.request({ type: 'pull', token, summary })).toEqual({ summary: [], blobs: [], rest: [] });
  });

  test('when too much is unanswered, the client that holds most loses a connection, and no other does', async () => {
    const reports = [];
    const { url } = await started({ settings: { unansweredBytes: 2_000_000, report: (line) => reports.push(line) } });
    const from = (client) => dial(url, { headers: { 'x-forwarded-for': client } });
    const [bystander, hoarders] = [await from('home'), await Promise.all(['inn', 'inn', 'inn', 'inn'].map(from))];
    // The bystander's is the largest single request.
    const request = JSON.stringify({ n: 1, ...nudge }).padEnd(700_000);
    bystander.socket.removeAllListeners('message').send(request, { fin: false });
    for (const { socket } of hoarders) socket.send(' '.repeat(400_000), { fin: false });

    expect(await Promise.race(hoarders.map(({ closed }) => closed))).toMatchObject({ code: 1006 });
    bystander.socket.send(' ');
    expect(String((await once(bystander.socket, 'message'))[0])).toBe('{"n":1}');
    expect(reports).toEqual(['The cap "unansweredBytes" dropped a connection of inn.']);
  });

  test('what has been answered no longer counts as unanswered', async () => {
    const phone = await dial((await started({ settings: { unansweredBytes: 300_000 } })).url);
    for (const blob of blobsOf(20, { size: 100_000 }))
      expect(await Promise.race([phone.request({ type: 'push', token, blobs: [blob] }), phone.closed])).toEqual({
        stored: 1,
        rejected: 0,
      });
  });

  test.each([
    ['too large', ' '.repeat(LARGEST_REQUEST + 1), 1009, /larger/],
    ['not JSON', '{', 1007, /JSON/],
    ['unnumbered', JSON.stringify(nudge), 1007, /number n/],
    ['nested without end', `${'['.repeat(500_000)}${']'.repeat(500_000)}`, 1007, /JSON object/],
    ['binary', Buffer.from([0xff, 0]), 1007, /JSON/],
  ])('a message that is %s closes that connection alone, with a reason', async (_, message, code, words) => {
    const { url } = await started();
    const [culprit, bystander] = [await dial(url), await dial(url)];
    culprit.socket.send(message);
    expect(await culprit.closed).toEqual({ code, reason: expect.stringMatching(words) });
    expect(await bystander.request(nudge)).toEqual({});
  });

  test('a connection with no room is closed with the reason', async () => {
    const { url } = await started({ settings: { connectionsPerClient: 1 } });
    await dial(url);
    expect(await (await dial(url)).closed).toEqual({ code: 1013, reason: expect.stringMatching(/Too many phones/) });
  });

  test('a phone that stops answering pings is dropped, and one that is only idle is kept', async ({
    onTestFinished,
  }) => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
    onTestFinished(() => vi.useRealTimers());
    const { url } = await started({ settings: { patience: 3000 } });
    const [dead, idle, witness] = [await dial(url, { autoPong: false }), await dial(url), await dial(url)];
    for (let beat = 0; beat < 4; beat++) {
      vi.advanceTimersByTime(1000);
      await once(idle.socket, 'ping');
      // The pong is on its way before this request is.
      await witness.request(nudge);
    }
    expect(await dead.closed).toMatchObject({ code: 1006 });
    expect(await idle.request(nudge)).toEqual({});
    idle.socket.ping();
    await once(idle.socket, 'pong');
  });

  test('a phone that does not read holds one reply, and large replies wait while too much is unread', async () => {
    const { url } = await started({ settings: { unsentBytes: 100_000 } });
    const [slow, other] = [await dial(url), await dial(url)];
    const [blob] = blobsOf(1, { size: LARGEST_BOX });
    await other.request({ type: 'push', token, blobs: [blob] });
    const smaller = newToken();
    await other.request({ type: 'push', token: smaller, blobs: blobsOf(1, { size: 50_000 }) });
    const fetch = { type: 'fetch', token, ids: [blob.id] };
    const reads = vi.spyOn(BlobStore.prototype, 'fetch');

    slow.socket.pause();
    const replies = Promise.all(
      Array.from({ length: 60 }, () => slow.request(fetch).then(({ blobs }) => blobs.length)),
    );
    const pull = () => other.request({ type: 'pull', token: smaller, summary: [] }).then(({ refused }) => refused);
    await eventually(pull).toMatch(/busy/);
    // The operating system's buffers take the first few.
    expect(reads.mock.calls.length).toBeLessThan(30);
    expect(await other.request(nudge)).toEqual({});

    slow.socket.resume();
    expect(await replies).toEqual(Array(60).fill(1));
    expect(await pull()).toBeUndefined();
  });
});
