import { LARGEST_REQUEST } from '#sync/protocol.ts';
import type { BlobStore } from './blob-store.ts';
import type { Limits } from './limits.ts';

/** Anyone may ask for the health, so a disk that has failed is tried no more often than this, in milliseconds. */
const PROBE_EVERY = 5000;
/** A push is written twice: to the database's log, and then to its place. */
const LEAST_ROOM = 2 * LARGEST_REQUEST;

/** PostgreSQL's are disk_full, io_error and read_only_sql_transaction, which is how hosted ones meet a full disk. */
const DISK_CODES = /^(SQLITE_(FULL|IOERR|READONLY)|53100$|58030$|25006$)/;

export const isDiskError = (error: unknown): boolean => DISK_CODES.test(String((error as { code?: string }).code));

/** Works out whether a relay could take a new table. */
export class Health {
  readonly #blobStore: BlobStore;
  readonly #limits: Limits;
  readonly #now: () => number;
  /** Set from a failed write until a probe succeeds. A small push that happens to fit proves too little. */
  #failedAt: number | undefined;

  constructor(blobStore: BlobStore, limits: Limits, now: () => number) {
    this.#blobStore = blobStore;
    this.#limits = limits;
    this.#now = now;
  }

  diskFailed(): void {
    this.#failedAt ??= this.#now();
  }

  /** A sentence for the operator, if anything is wrong. It rejects if the database does not answer. */
  async trouble(): Promise<string | undefined> {
    const cap = await this.#blobStore.reachedCap(this.#limits);
    if (!(await this.#canWrite())) return 'The disk is full, or cannot be written to.';
    return cap && `The relay is full: the cap "${cap}" leaves no room for new tables.`;
  }

  async #canWrite(): Promise<boolean> {
    if (this.#failedAt !== undefined && this.#now() - this.#failedAt >= PROBE_EVERY) {
      this.#failedAt = this.#now();
      try {
        await this.#blobStore.probe(LARGEST_REQUEST);
        this.#failedAt = undefined;
      } catch (error) {
        if (!isDiskError(error)) throw error;
      }
    }
    return this.#failedAt === undefined && (await this.#blobStore.freeBytes()) >= LEAST_ROOM;
  }
}
