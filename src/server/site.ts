import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';

/** Serves the built app from a folder. */
export function site(root: string): Hono {
  const contentSecurityPolicy = {
    defaultSrc: ["'self'"],
    // A table's relay can be anywhere. The policy's grammar has no way to name [::1].
    connectSrc: ["'self'", 'wss:', 'ws://localhost:*', 'ws://127.0.0.1:*'],
    // Portraits are stored with their characters.
    imgSrc: ["'self'", 'data:'],
    // The QR scanner makes its worker from a blob.
    workerSrc: ["'self'", 'blob:'],
    formAction: ["'self'"],
    baseUri: ["'none'"],
    objectSrc: ["'none'"],
    frameAncestors: ["'none'"],
  };
  const permissionsPolicy = { camera: ['self'], microphone: [], geolocation: [] };
  return new Hono()
    .use(secureHeaders({ contentSecurityPolicy, permissionsPolicy, strictTransportSecurity: false }))
    .use(async (context, next) => {
      // The service worker does the caching. A stale copy here would only hide an update from it.
      context.header('Cache-Control', 'no-cache');
      await next();
    })
    .use(compress())
    .use(serveStatic({ root }));
}
