import { existsSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { resolve, sep } from 'node:path';
import { createSecureContext } from 'node:tls';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { PLACE_FLAGS, placeOf, refuseEmpty } from './flags.ts';
import type { Place } from './relay/blob-store.ts';
import { LIMITS, type Limits } from './relay/limits.ts';
import { type Options, start } from './start.ts';

// Both src/server and dist/cli are two folders below the package's root.
const APP = fileURLToPath(new URL('../../dist/app', import.meta.url));
const LONGEST_CODE = 200;

export const SERVE_USAGE = `skein serve [--port PORT] [--host HOST] [--data DIR | --database URL] [--cert FILE --key FILE]
                   [--code CODE] [--proxy IP]... [--limit NAME=NUMBER]... [--app DIR]`;

const text = { type: 'string' } as const;
const texts = { type: 'string', multiple: true } as const;
const FLAGS = {
  port: text,
  host: text,
  ...PLACE_FLAGS,
  cert: text,
  key: text,
  code: text,
  app: text,
  proxy: texts,
  limit: texts,
};

function portOf(port: string): number {
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Error(`The port must be a number from 0 to 65535, not "${port}".`);
  return Number(port);
}

function placeOutside(app: string, place: Place): Place {
  if ('data' in place && (place.data + sep).startsWith(app + sep))
    throw new Error(`The data folder cannot be inside ${app}, which is served to anyone.`);
  return place;
}

function tlsOf(cert?: string, key?: string): Options['tls'] {
  if (!cert && !key) return undefined;
  if (!cert || !key) throw new Error('Give --cert and --key together.');
  try {
    const tls = { cert: readFileSync(cert), key: readFileSync(key) };
    createSecureContext(tls);
    return tls;
  } catch (error) {
    throw new Error(`Cannot use ${cert} and ${key} as a PEM certificate and its key: ${(error as Error).message}`);
  }
}

function limitsOf(flags: readonly string[] = []): Partial<Limits> {
  const pairs = flags.map((flag) => {
    const [, name = '', value] = /^(\w+)=([1-9]\d*)$/.exec(flag) ?? [];
    if (Object.hasOwn(LIMITS, name)) return [name, Number(value)];
    throw new Error(`A limit is NAME=NUMBER, not "${flag}". The names are ${Object.keys(LIMITS).join(', ')}.`);
  });
  return Object.fromEntries(pairs);
}

/** Reads the flags of `skein serve`, and throws a sentence at the first that is wrong. */
export function optionsOf(args: string[], env: NodeJS.ProcessEnv): Options {
  const { values } = parseArgs({ args, options: FLAGS });
  // An unset shell variable must not open the relay to everyone, as an empty host or code would.
  refuseEmpty(values);

  const app = resolve(values.app ?? APP);
  const code = (values.code ?? env.SKEIN_CODE)?.trim();
  if (code && code.length > LONGEST_CODE) throw new Error(`The code can have at most ${LONGEST_CODE} characters.`);
  const stranger = values.proxy?.find((address) => !isIP(address));
  if (stranger !== undefined) throw new Error(`A proxy is given by its IP address, not "${stranger}".`);
  return {
    app,
    host: values.host,
    port: portOf(values.port ?? (env.PORT || '4173')),
    place: placeOutside(app, placeOf(values)),
    tls: tlsOf(values.cert, values.key),
    settings: { code, ...limitsOf(values.limit) },
    proxies: values.proxy,
  };
}

export async function serve(args: string[]): Promise<void> {
  const options = optionsOf(args, process.env);
  if (!existsSync(options.app)) throw new Error(`There is no app in ${options.app}. Run "npm run build" first.`);
  const { url, stop } = await start(options);
  process.once('SIGTERM', stop).once('SIGINT', stop);
  // A browser keeps characters by origin, so the usual address is always given by one name.
  console.log(`Skein is at ${options.host ? url : url.replace('127.0.0.1', 'localhost')}`);
}
