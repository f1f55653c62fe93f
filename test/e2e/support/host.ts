import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { site } from '#server/site.ts';

export interface Host {
  readonly url: string;
  stop(): Promise<void>;
}

/** Serves a build on loopback, under a sub-path as a static host would. */
export async function host(root = 'dist/app'): Promise<Host> {
  const app = new Hono().mount('/games/skein', site(root).fetch);
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }) as Server;
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/skein/`,
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
