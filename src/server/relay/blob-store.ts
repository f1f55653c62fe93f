import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Summary } from '#log/summary.ts';
import type { Blob, Replies, Signal } from '#sync/protocol.ts';
import type { Engine, PeerListener } from './engine.ts';
import { DAY, type Limits } from './limits.ts';
import { postgres } from './postgres.ts';
import { page, pull, threadAt } from './reading.ts';
import { type Cap, reachedCap } from './room.ts';
import { type Database, migrate, type Thread } from './schema.ts';
import { sqlite } from './sqlite.ts';
import { type Choice, chosen, remove, type Usage, usageOf } from './upkeep.ts';
import { type Push, type Pushed, push, type Stopped } from './writing.ts';

/** Pulls that list this many ids take turns, since a long history's take tens of megabytes. */
const LONG_PULL = 10_000;

const ignore = () => {};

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
  let blobStore: BlobStore | undefined;
  try {
    const engine = await engineAt(place);
    blobStore = new BlobStore(engine);
    await migrate(engine.db);
    return blobStore;
  } catch (error) {
    await blobStore?.close();
    const { message, code } = error as NodeJS.ErrnoException;
    // A database's URL is not repeated, since it can hold a password.
    const name = 'data' in place ? `the data folder ${place.data}` : 'the database';
    throw new Error(`Cannot open ${name}: ${message || code}`);
  }
}

/** Sealed commits by address. It never sees a token. */
export class BlobStore {
  readonly #engine: Engine;
  /** Work waits here, first come first served, and not in the driver, where it would time out or race. */
  readonly #inTurn: LimitFunction;
  readonly #longPulls = pLimit(1);
  /** The last write asked of each busy thread. The next waits here, and not for the lock in a lane that others need. */
  readonly #writes = new Map<string, Promise<void>>();
  #isClosing = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#inTurn = pLimit(engine.lanes);
  }

  /** Puts off a thread's expiry, and tells whether it is established. */
  async visit(address: string): Promise<boolean> {
    const { db } = this.#engine;
    const [thread, used] = [await this.#inTurn(threadAt, db, address), Date.now()];
    if (!thread) return false;
    const touch = async (within: Database) => {
      await this.#engine.lock(within, address);
      await within.updateTable('threads').set({ used }).where('address', '=', address).execute();
    };
    // Reading must go on while the disk is full.
    if (used - thread.used >= DAY) await this.#write(address, touch).catch(ignore);
    return thread.established <= used;
  }

  async pull(address: string, theirs: Summary): Promise<Replies['pull']> {
    const upTo = (most: number) => this.#transaction('repeatable read', (db) => pull(db, address, theirs, most));
    return (await upTo(LONG_PULL)) ?? ((await this.#longPulls(upTo, Number.MAX_SAFE_INTEGER)) as Replies['pull']);
  }

  fetch(address: string, ids: readonly string[]): Promise<Blob[]> {
    return this.#inTurn(page, this.#engine.db, address, ids);
  }

  /** Resolves once the blobs are on disk. */
  async push(request: Push): Promise<Pushed | Stopped> {
    const result = await this.#write(request.address, (db) => push(db, this.#engine, request));
    if ('grew' in result && result.grew) await this.tellPeers({ wake: request.address }).catch(ignore);
    return result;
  }

  async tellPeers(signal: Signal): Promise<void> {
    const { peers } = this.#engine;
    if (peers) await this.#inTurn(peers.tell, signal);
  }

  hearPeers(listener: PeerListener): void {
    this.#engine.peers?.listen(listener);
  }

  /** The cap that keeps a newcomer from opening a thread, if any does. */
  reachedCap(limits: Limits): Promise<Cap | undefined> {
    return this.#inTurn(reachedCap, this.#engine.db, limits, { opens: true, isEstablished: false, client: null });
  }

  async freeBytes(): Promise<number> {
    return (await this.#engine.freeBytes?.()) ?? Infinity;
  }

  /** Rejects unless this many bytes can be written. */
  probe(bytes: number): Promise<void> {
    const { db } = this.#engine;
    return this.#inTurn(async () => {
      // Random, or PostgreSQL would compress it.
      const filler = randomBytes(bytes / 2).toString('hex');
      await db.insertInto('probes').values({ filler }).execute();
      await db.deleteFrom('probes').execute();
    });
  }

  usage(): Promise<Usage> {
    return this.#transaction('repeatable read', usageOf);
  }

  threads(choice: Choice): Promise<Thread[]> {
    return this.#inTurn(chosen, this.#engine.db, choice);
  }

  /** Removes threads, each whole and by itself, and gives those that it removed. */
  async prune(choice: Choice): Promise<Thread[]> {
    const removed: Thread[] = [];
    for (const { address } of await this.threads(choice)) {
      // SQLite never yields, and phones must be heard meanwhile.
      await nextTurn();
      if (this.#isClosing) break;
      removed.push(...(await this.#write(address, (db) => remove(db, this.#engine, address, choice))));
      await this.tellPeers({ wake: address }).catch(ignore);
    }
    return removed;
  }

  /** Writes that have been asked for are finished first. */
  async close(): Promise<void> {
    this.#isClosing = true;
    await Promise.all(this.#writes.values());
    await this.#engine.peers?.close();
    await this.#inTurn(() => this.#engine.db.destroy());
  }

  #write<Result>(address: string, work: (db: Database) => Promise<Result>): Promise<Result> {
    const before = this.#writes.get(address) ?? Promise.resolve();
    const result = before.then(() => this.#transaction('read committed', work));
    const forget = () => {
      if (this.#writes.get(address) === done) this.#writes.delete(address);
    };
    const done = result.then(forget, forget);
    this.#writes.set(address, done);
    return result;
  }

  #transaction<Result>(
    isolation: 'read committed' | 'repeatable read',
    work: (db: Database) => Promise<Result>,
  ): Promise<Result> {
    return this.#inTurn(() => this.#engine.db.transaction().setIsolationLevel(isolation).execute(work));
  }
}
