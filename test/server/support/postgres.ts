import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findPostgres } from '../../../scripts/postgres.js';
import { newId } from './wire.ts';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL will not run as root. */
function owner(): { uid?: number; gid?: number } {
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
}

/** Starts a real server of its own, on loopback and in a temporary folder. */
export async function startPostgres() {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed. Run "npm run setup -- --postgres".');
  const [folder, user, password] = [mkdtempSync(join(tmpdir(), 'skein-postgres-')), owner(), newId()];
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(programs, program), ['-D', 'data', ...args], { ...user, cwd: folder });

  if (user.uid) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, 'password'), password);
  await run('initdb', '--username=skein', '--auth=scram-sha-256', '--pwfile=password', '--no-sync', '--no-locale');
  const port = await freePort();
  const up = () => run('pg_ctl', 'start', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ''`);
  const down = () => run('pg_ctl', 'stop', '--mode=immediate');
  const urlOf = (name: string) => `postgres://skein:${password}@127.0.0.1:${port}/${name}`;
  await up();

  return {
    up,
    down,
    async newDatabase() {
      const name = `test_${newId()}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async remove() {
      await down();
      rmSync(folder, { recursive: true });
    },
  };
}

export async function query(database: string, text: string) {
  const client = new pg.Client(database);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}
