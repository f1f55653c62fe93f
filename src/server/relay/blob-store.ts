import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Summary } from '#sync/exchange.ts';
import type { Blob, Refused, Replies } from '#sync/protocol.ts';
import type { Engine, PeerListener } from './engine.ts';
import { postgres } from './postgres.ts';
import { page, pull } from './reading.ts';
import { type Database, migrate } from './schema.ts';
import { sqlite } from './sqlite.ts';
import { type Push, type Pushed, push } from './writing.ts';

export const SQLITE_FILE = 'relay.sqlite';

/** A folder for SQLite, a PostgreSQL URL, or an SQLite that ends with the process. */
export type Place = { readonly data: string } | { readonly database: string } | { readonly memory: true };

function engineAt(place: Place): Engine | Promise<Engine> {
  if ('database' in place) return postgres(place.database);
  if ('memory' in place) return sqlite(':memory:');
  mkdirSync(place.data, { recursive: true, mode: 0o700 });
  return sqlite(join(place.data, SQLITE_FILE));
}

export async function openBlobStore(place: Place): Promise<BlobStore> {
  const engine = await engineAt(place);
  const blobStore = new BlobStore(engine);
  try {
    await migrate(engine.db);
  } catch (error) {
    await blobStore.close();
    throw error;
  }
  return blobStore;
}

/** Sealed commits by address. It never sees a token. */
export class BlobStore {
  readonly #engine: Engine;
  /** Work waits here, first come first served, and not in the driver, where it would time out or race. */
  readonly #inTurn: LimitFunction;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#inTurn = pLimit(engine.lanes);
  }

  pull(address: string, theirs: Summary): Promise<Replies['pull']> {
    return this.#transaction('repeatable read', (db) => pull(db, address, theirs));
  }

  fetch(address: string, ids: readonly string[]): Promise<Blob[]> {
    return this.#inTurn(page, this.#engine.db, address, ids);
  }

  /** Resolves once the blobs are on disk. */
  push(request: Push): Promise<Pushed | Refused> {
    return this.#transaction('read committed', async (db) => {
      const result = await push(db, request);
      if ('grew' in result && result.grew) await this.#engine.peers?.tell(db, { wake: request.address });
      return result;
    });
  }

  async nudgePeers(address: string): Promise<void> {
    const { db, peers } = this.#engine;
    if (peers) await this.#inTurn(() => peers.tell(db, { nudged: address }));
  }

  hearPeers(listener: PeerListener): void {
    this.#engine.peers?.listen(listener);
  }

  /** Rejects if the database does not answer. */
  async check(): Promise<void> {
    await this.#inTurn(() => this.#engine.db.selectFrom('totals').select('id').execute());
  }

  /** Work that has been asked for is finished first. */
  async close(): Promise<void> {
    await this.#engine.peers?.close();
    await this.#inTurn(() => this.#engine.db.destroy());
  }

  #transaction<Result>(
    isolation: 'read committed' | 'repeatable read',
    work: (db: Database) => Promise<Result>,
  ): Promise<Result> {
    return this.#inTurn(() => this.#engine.db.transaction().setIsolationLevel(isolation).execute(work));
  }
}
