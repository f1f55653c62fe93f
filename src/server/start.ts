import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { type AddressInfo, isIPv6, type Socket } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { RELAY_PATH } from '#sync/protocol.ts';
import { openBlobStore, type Place } from './relay/blob-store.ts';
import { Relay, type Settings } from './relay/relay.ts';
import { attach, GRACE } from './relay/sockets.ts';
import { site } from './site.ts';

const EXPIRE_EVERY = 600_000;

export interface Options {
  /** The folder of the built app. */
  readonly app: string;
  /** Where the relay keeps its threads. Without it, only the app is served. */
  readonly place?: Place;
  readonly settings?: Settings;
  readonly host?: string;
  readonly port?: number;
  /** The path to serve under, with a slash at each end. */
  readonly base?: string;
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer };
  readonly proxies?: readonly string[];
}

export interface Started {
  /** The app's address. The relay's is `relay` under it. */
  readonly url: string;
  stop(): Promise<void>;
}

async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new Error(`Port ${port} is in use. Choose another with --port.`);
    throw new Error(`Cannot listen on ${host}, port ${port}: ${message}`);
  }
}

/** Starts the app and the relay in this process. */
export async function start(options: Options): Promise<Started> {
  const { app, place, settings, host = '127.0.0.1', base = '/', tls, proxies } = options;
  const routes = new Hono()
    .basePath(base)
    .get('/healthz', async (context) => {
      try {
        const trouble = await relay?.health.trouble();
        // A full relay still serves what it holds, so whatever restarts or unlists one asks with `?live`.
        const isServing = !trouble || context.req.query('live') !== undefined;
        return context.text(`${trouble ?? 'ok'}\n`, isServing ? 200 : 503);
      } catch {
        return context.text('The database does not answer.\n', 503);
      }
    })
    .mount('/', site(app).fetch);
  const listener = getRequestListener(routes.fetch);
  const server = tls ? createSecureServer(tls, listener) : createServer(listener);
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));

  const blobStore = place && (await openBlobStore(place));
  const relay = blobStore && new Relay(blobStore, settings);
  const port = await listen(server, host, options.port ?? 0).catch(async (error) => {
    await blobStore?.close();
    throw error;
  });
  const detach = relay && attach(server, base + RELAY_PATH, relay, proxies);
  // Not at the start: after months switched off, phones get to claim their threads first.
  const expiry = relay && setInterval(() => relay.expire(), EXPIRE_EVERY);

  async function stop(): Promise<void> {
    clearInterval(expiry);
    detach?.();
    server.close().closeAllConnections();
    // WebSockets get a moment to say goodbye. A TLS handshake that never ends would otherwise hold the stop up.
    const cut = setTimeout(() => {
      for (const socket of sockets) socket.destroy();
    }, GRACE);
    await once(server, 'close');
    clearTimeout(cut);
    await blobStore?.close();
  }

  let stopping: Promise<void> | undefined;
  return {
    url: `${tls ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${port}${base}`,
    stop: () => (stopping ??= stop()),
  };
}
