import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve as listen } from '@hono/node-server';
import { site } from './site.ts';

// Both src/server and dist/cli are two folders below the package's root.
const APP = fileURLToPath(new URL('../../dist/app', import.meta.url));

export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { port: { type: 'string', default: process.env.PORT || '4173' } } });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535)
    throw new Error(`The port must be a number from 0 to 65535, not "${values.port}".`);
  if (!existsSync(APP)) throw new Error('The app is not built. Run "npm run build" first.');

  const server = listen({ fetch: site(APP).fetch, hostname: '127.0.0.1', port: Number(values.port) });
  await once(server, 'listening');
  console.log(`Skein is at http://localhost:${(server.address() as AddressInfo).port}/`);
}
