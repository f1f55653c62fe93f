import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { connect } from 'node:net';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '#server/relay/limits.ts';
import { optionsOf } from '#server/serve.ts';
import { serveProcess } from './support/command.ts';
import { newFolder, refusal, started } from './support/fixtures.ts';
import { blobsOf, dial, newToken } from './support/wire.ts';

const token = newToken();

function certificate() {
  const folder = newFolder();
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key], { stdio: 'pipe' });
  return { flags: ['--cert', cert, '--key', key], cert, key, ca: readFileSync(cert) };
}

test('by default it is on loopback, with its data in a folder that git ignores', async () => {
  expect(optionsOf([], {})).toMatchObject({ port: 4173, place: { data: resolve('skein-data') } });
  expect(readFileSync('.gitignore', 'utf8').split('\n')).toContain('skein-data');
  expect(new URL((await started()).url).hostname).toBe('127.0.0.1');
});

test('the environment gives the port and the code, and flags come first', () => {
  const env = { PORT: '8080', SKEIN_CODE: 'ducks\n' };
  expect(optionsOf([], env)).toMatchObject({ port: 8080, settings: { code: 'ducks' } });
  expect(optionsOf(['--port', '1', '--code', 'geese', '--limit', 'threads=9'], env)).toMatchObject({
    port: 1,
    settings: { code: 'geese', threads: 9 },
  });
});

test.each([
  ['--port 65536', /port must be a number/],
  ['--prot 80', /Unknown option '--prot'/],
  ['--host=', /--host is empty/],
  ['--code=', /--code is empty/],
  ['--data here --database postgres://localhost', /not both/],
  ['--database mysql://localhost', /starts postgres:/],
  ['--data dist/app/data', /served to anyone/],
  ['--app .', /served to anyone/],
  ['--cert cert.pem', /together/],
  ['--cert README.md --key README.md', /as a PEM certificate/],
  ['--limit threds=5', /The names are connections/],
  ['--limit bytes=5GB', /NAME=NUMBER/],
  ['--proxy caddy', /IP address/],
])('%s gets a message that names the cause', (flags, words) => {
  expect(() => optionsOf(flags.split(' '), {})).toThrow(words);
});

test('a code too long for a phone to send is refused', () => {
  expect(() => optionsOf([], { SKEIN_CODE: 'x'.repeat(201) })).toThrow(/at most 200/);
});

test('a port in use and a damaged database each get a message', async () => {
  const { port } = new URL((await started()).url);
  const data = newFolder();
  expect(await (await serveProcess(['--data', data, '--port', port])).ended).toEqual({
    code: 1,
    output: `Port ${port} is in use. Choose another with --port.\n`,
  });
  const damaged = newFolder();
  writeFileSync(join(damaged, 'relay.sqlite'), 'Not a database.'.repeat(100));
  await expect(started({ place: { data: damaged } })).rejects.toThrow(/Cannot open the data folder .*not a database/);
});

test('it serves the app under a strict policy, its health, and nothing beside the app', async () => {
  const { url } = await started();
  expect(await (await fetch(`${url}healthz`)).text()).toBe('ok\n');
  const policy = (await fetch(`${url}icon.svg`)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toContain('unsafe');
  for (const path of ['package.json', '..%2fpackage.json', '..%5cpackage.json'])
    expect((await fetch(url + path)).status).toBe(404);
});

test.each([
  ['SIGTERM', 0, 1001],
  ['SIGKILL', null, 1006],
])('after %s, all that was acknowledged is there, and nothing was logged', async (signal, code, closeCode) => {
  const [data, blobs] = [newFolder(), blobsOf(3)];
  const server = await serveProcess(['--data', data], { env: { SKEIN_CODE: 'ducks' } });
  const phone = await dial(server.url);
  const answers = [
    await phone.request({ type: 'push', token, blobs }),
    await phone.request({ type: 'push', token, blobs, code: 'ducks' }),
  ];
  expect(await server.kill(signal)).toEqual({ code, output: `Skein is at ${server.url}\n` });
  expect(answers).toEqual([refusal(/code/), { stored: 3, rejected: 0 }]);
  expect(await phone.closed).toMatchObject({ code: closeCode });

  const again = await dial((await started({ place: { data } })).url);
  expect(await again.request({ type: 'pull', token, summary: [] })).toMatchObject({ blobs });
});

test('with a certificate it speaks HTTPS, and silent connections do not hold up its stop', async () => {
  const { flags, ca } = certificate();
  const server = await serveProcess(['--data', newFolder(), ...flags]);
  const silent = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
  const [response] = await once(get(`${server.url}icon.svg`, { ca }), 'response');
  const phone = await dial(server.url, { ca });
  const reply = await phone.request({ type: 'push', token, blobs: blobsOf(1) });
  phone.socket.pause();

  expect(await server.kill()).toEqual({ code: 0, output: expect.stringContaining('https://localhost:') });
  expect([response.statusCode, reply]).toEqual([200, { stored: 1, rejected: 0 }]);
  silent.destroy();
  phone.socket.terminate();
});

test('a key that is not the certificate’s gets a message', () => {
  expect(() => optionsOf(['--cert', certificate().cert, '--key', certificate().key], {})).toThrow(/mismatch/);
});

test('the manual states every cap', () => {
  const manual = readFileSync('docs/hosting.md', 'utf8');
  for (const [name, value] of Object.entries(LIMITS))
    expect(manual).toMatch(new RegExp(`\`${name}\` +\\| +${value.toLocaleString('en')} `));
});

test('the app is sent compressed to whoever accepts that', async () => {
  const app = newFolder();
  const script = 'console.log("Skein");\n'.repeat(500);
  writeFileSync(join(app, 'app.js'), script);
  const { url } = await started({ app });
  const [packed, plain] = await Promise.all(
    ['gzip', 'identity'].map((encoding) => fetch(`${url}app.js`, { headers: { 'Accept-Encoding': encoding } })),
  );
  expect([packed, plain].map(({ headers }) => headers.get('Content-Encoding'))).toEqual(['gzip', null]);
  expect([await packed.text(), await plain.text()]).toEqual([script, script]);
});
