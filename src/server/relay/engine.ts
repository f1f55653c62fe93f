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
  /** Only where several relays can share the database. */
  readonly peers?: {
    /** Inside a transaction, the signal goes out if and when that commits. */
    tell(db: Database, signal: Signal): Promise<void>;
    listen(listener: PeerListener): void;
    close(): Promise<void>;
  };
}
