import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Settings } from '#server/relay/relay.ts';
import { start } from '#server/start.ts';

export interface Host {
  /** The app's address. A relay listens at `relay` under it. */
  readonly url: string;
  /** The relay's data folder, if there is a relay. */
  readonly data?: string;
  stop(): Promise<void>;
  /** Serves again at the same address, with whatever is in the data folder. */
  restart(): Promise<void>;
}

function dataFolder() {
  const data = mkdtempSync(join(tmpdir(), 'skein-relay-'));
  process.once('exit', () => rmSync(data, { recursive: true, force: true }));
  return data;
}

/** Serves a build on loopback, under a sub-path as a static host would, and with `relay` a relay too. */
export async function host(app = 'dist/app', { relay }: { relay?: true | Settings } = {}): Promise<Host> {
  const data = relay && dataFolder();
  const options = {
    app,
    base: '/games/skein/',
    place: data ? { data } : undefined,
    settings: relay === true ? {} : relay,
  };
  let server = await start(options);
  const { url } = server;
  return {
    url,
    data,
    stop: () => server.stop(),
    async restart() {
      await server.stop();
      server = await start({ ...options, port: Number(new URL(url).port) });
    },
  };
}
