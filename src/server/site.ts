import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

/** Serves the built app from a folder. */
export function site(root: string): Hono {
  const contentSecurityPolicy = {
    defaultSrc: ["'self'"],
    baseUri: ["'none'"],
    objectSrc: ["'none'"],
    frameAncestors: ["'none'"],
  };
  return new Hono()
    .use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }))
    .use(async (context, next) => {
      // The service worker does the caching. A stale copy here would only hide an update from it.
      context.header('Cache-Control', 'no-cache');
      await next();
    })
    .use(serveStatic({ root }));
}
