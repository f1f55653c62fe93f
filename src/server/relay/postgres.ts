import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import * as v from 'valibot';
import { idSchema } from '#sync/exchange.ts';
import type { Engine, PeerListener } from './engine.ts';

const CHANNEL = 'skein';
const LANES = 8;
const CHECK_EVERY = 15_000;
const RETRY_AFTER = 500;
/** An acknowledgement means "on disk", whatever the server's own default. */
const FLUSH_COMMITS =
  "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'";

const noticeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ from: v.string(), signal: v.union([v.object({ wake: idSchema }), v.object({ nudged: idSchema })]) }),
);

// A lost connection also fails its next query, which is where it is dealt with.
const ignore = () => {};

export async function postgres(connectionString: string): Promise<Engine> {
  const config = {
    connectionString,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: CHECK_EVERY,
  };
  const self = randomUUID();
  const listeners: PeerListener[] = [];
  const closing = new AbortController();

  async function listen(): Promise<pg.Client> {
    const client = new pg.Client({ ...config, query_timeout: CHECK_EVERY })
      .on('error', ignore)
      .on('notification', ({ payload }) => {
        const notice = v.safeParse(noticeSchema, payload);
        if (!notice.success || notice.output.from === self) return;
        for (const listener of listeners) listener.signalled(notice.output.signal);
      });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      return client;
    } catch (error) {
      await client.end();
      throw error;
    }
  }

  /** Resolves once the connection is lost or no longer wanted. Only asking reveals one that died in silence. */
  async function outlive(client: pg.Client): Promise<void> {
    const { signal } = closing;
    const end = () => client.end();
    const check = setInterval(() => client.query('select 1').catch(end), CHECK_EVERY);
    const ended = new Promise((resolve) => client.once('end', resolve));
    signal.addEventListener('abort', end);
    if (signal.aborted) await end();
    await ended;
    signal.removeEventListener('abort', end);
    clearInterval(check);
  }

  async function keepListening(first: pg.Client): Promise<void> {
    await outlive(first);
    while (!closing.signal.aborted) {
      await sleep(RETRY_AFTER);
      const client = await listen().catch(ignore);
      if (!client) continue;
      for (const listener of listeners) listener.missed();
      await outlive(client);
    }
  }

  const listening = keepListening(await listen());
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  // The pool has no query timeout, which could hand on a connection with half a push in it. The server's own timeout
  // frees the lock of a relay that has vanished.
  const pool = new pg.Pool({
    ...config,
    types,
    max: LANES,
    idle_in_transaction_session_timeout: 30_000,
    // Kysely's `onCreateConnection` would keep the connection from the pool for ever if this failed.
    async onConnect(client) {
      client.on('error', ignore);
      await client.query(FLUSH_COMMITS);
    },
  }).on('error', ignore);
  const db: Engine['db'] = new Kysely({ dialect: new PostgresDialect({ pool }) });

  return {
    db,
    lanes: LANES,
    async lock(within, address) {
      await sql`select pg_advisory_xact_lock(hashtextextended(${address}, 0))`.execute(within);
    },
    peers: {
      async tell(signal) {
        await sql`select pg_notify(${CHANNEL}, ${JSON.stringify({ from: self, signal })})`.execute(db);
      },
      listen: (listener) => listeners.push(listener),
      close() {
        closing.abort();
        return listening;
      },
    },
  };
}
