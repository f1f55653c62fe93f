import type { Signal } from '#sync/protocol.ts';
import type { Database } from './schema.ts';

/** Hears the other relays on a database. After `missed`, any thread may have grown unannounced. */
export interface PeerListener {
  signalled(signal: Signal): void;
  missed(): void;
}

/** What differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly db: Database;
  /** How many transactions it can run at once. */
  readonly lanes: number;
  /** Keeps other writers off a thread, which need not exist, until the transaction ends. */
  lock(db: Database, address: string): Promise<void>;
  /** Only where the disk can be seen. */
  freeBytes?(): Promise<number>;
  /** Only where several relays can share the database. */
  readonly peers?: {
    /** Never inside a transaction: those that notify commit one at a time, each waiting for the disk. */
    tell(signal: Signal): Promise<void>;
    listen(listener: PeerListener): void;
    close(): Promise<void>;
  };
}
