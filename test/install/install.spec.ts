import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

test.describe.configure({ timeout: 900_000 });

/** A user's shell has none of what npm sets for a script, and so none of this checkout's programs on PATH. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|INIT_CWD)/.test(name))),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
};

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

let [root, clone, elsewhere] = ['', '', ''];

// The working tree as a fresh clone would have it, so that uncommitted changes are tested too.
test.beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'skein-install-'));
  [clone, elsewhere] = [join(root, 'clone'), join(root, 'elsewhere')];
  const ignored = new Set(['.git', 'node_modules', 'dist', 'test-results', 'skein-data']);
  cpSync('.', clone, { recursive: true, filter: (path) => !ignored.has(path) });
  mkdirSync(elsewhere);
  writeFileSync(join(elsewhere, 'package.json'), '{}');
});
test.afterEach(() => rmSync(root, { recursive: true }));

async function expectToServe(cwd: string, program: string, ...args: string[]) {
  const port = await findFreePort();
  // In a process group of its own, since npm does not pass a signal down to the server.
  const server = spawn(program, args, {
    cwd,
    env: { ...env, PORT: String(port) },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(server, 'close');
  let greeting = '';
  for await (greeting of createInterface(server.stdout)) if (greeting.startsWith('Skein is at')) break;
  server.stdout.resume();
  try {
    expect(greeting).toBe(`Skein is at http://localhost:${port}/`);
    const get = (path: string) => fetch(new URL(path, `http://127.0.0.1:${port}`));
    const page = await (await get('/')).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
    for (const path of [script, 'sw.js']) expect((await get(path)).headers.get('content-type')).toContain('javascript');
    expect(await (await get('healthz')).text()).toBe('ok\n');
    expect(existsSync(join(cwd, 'skein-data'))).toBe(true);
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
    await closed;
  }
}

async function expectToWork(skein: string) {
  writeFileSync(join(elsewhere, 'given.txt'), 'Éowa\nSTR 9 POW 12\nSkills: Climb 50%');
  expect(JSON.parse(await run(elsewhere, skein, 'show', 'given.txt', '--json'))).toMatchObject([
    { name: 'Éowa', characteristics: { STR: 9, POW: 12 }, skills: { Climb: 50 } },
  ]);
  await expectToServe(elsewhere, skein, 'serve');
}

test('on a fresh clone, npm start serves on PORT with nothing run first', async () => {
  await expectToServe(clone, 'npm', 'start');
});

test('what npm pack makes of a fresh clone installs globally, with no install script, and works', async () => {
  await run(clone, 'npm', 'pack', '--pack-destination', elsewhere);
  rmSync(clone, { recursive: true });
  const [tarball] = readdirSync(elsewhere).filter((name) => name.endsWith('.tgz'));
  await run(elsewhere, 'npm', 'install', '--global', '--prefix', root, '--ignore-scripts', `./${tarball}`);
  await expectToWork(join(root, 'bin/skein'));
});

test('a git URL installs, and works', async () => {
  await run(clone, 'git', 'init');
  await run(clone, 'git', 'add', '.');
  await run(clone, 'git', '-c', 'user.name=Skein', '-c', 'user.email=skein@example.org', 'commit', '-qm', 'All');
  await run(elsewhere, 'npm', 'install', `git+${pathToFileURL(clone)}`);
  rmSync(clone, { recursive: true });
  await expectToWork(join(elsewhere, 'node_modules/.bin/skein'));
});
