import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import type { Blob } from '#sync/protocol.ts';

/** Times are in milliseconds since 1970. */
export interface Thread {
  address: string;
  commits: number;
  bytes: number;
  /** The client that opened it, unless that was before clients were recorded. */
  client: string | null;
  /** From when it may use the room that is kept for established tables. */
  established: number;
  /** Its last pull or push, to within a day. */
  used: number;
}

export interface Tables {
  /** The totals are the sums of these rows, so that pushes need not share one. */
  totals: { id: number; threads: number; bytes: number };
  threads: Thread;
  /** The lines of each thread's summary. */
  writers: { address: string; writer: string; highest: number; digest: string };
  blobs: Blob & { address: string; size: number };
  /** Written and emptied to try the disk. */
  probes: { filler: string };
}

export type Database = Kysely<Tables>;

// Never edit a released migration: add one. On SQLite they run outside a transaction, so each must be safe to repeat.
const migrations: Record<string, Migration> = {
  '001-threads': {
    async up(db) {
      const table = (name: string) => db.schema.createTable(name).ifNotExists();
      await table('totals')
        .addColumn('id', 'integer', (column) => column.primaryKey())
        .addColumn('threads', 'bigint', (column) => column.notNull())
        .addColumn('bytes', 'bigint', (column) => column.notNull())
        .execute();
      await table('threads')
        .addColumn('address', 'text', (column) => column.primaryKey())
        .addColumn('commits', 'bigint', (column) => column.notNull())
        .addColumn('bytes', 'bigint', (column) => column.notNull())
        .execute();
      await table('writers')
        .addColumn('address', 'text', (column) => column.notNull())
        .addColumn('writer', 'text', (column) => column.notNull())
        .addColumn('highest', 'bigint', (column) => column.notNull())
        .addColumn('digest', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('writers_key', ['address', 'writer'])
        .execute();
      await table('blobs')
        .addColumn('address', 'text', (column) => column.notNull())
        .addColumn('id', 'text', (column) => column.notNull())
        .addColumn('writer', 'text', (column) => column.notNull())
        .addColumn('counter', 'bigint', (column) => column.notNull())
        .addColumn('v', 'bigint', (column) => column.notNull())
        .addColumn('size', 'integer', (column) => column.notNull())
        .addColumn('box', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('blobs_key', ['address', 'id'])
        .execute();
      // With the size in it too, SQLite would prefer scanning this index to looking ids up.
      await db.schema
        .createIndex('blobs_tail')
        .ifNotExists()
        .on('blobs')
        .columns(['address', 'writer', 'counter', 'id'])
        .execute();
      await db
        .insertInto('totals')
        .values({ id: 1, threads: 0, bytes: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
  },
  '002-clients-and-use': {
    async up(db) {
      const columns = sql<{ name: string }>`select name from pragma_table_info('threads')`;
      const added = db.isTransaction ? [] : (await columns.execute(db)).rows.map(({ name }) => name);
      const threads = db.schema.alterTable('threads');
      // Threads from before count as established, and as used today.
      const additions = {
        client: threads.addColumn('client', 'text'),
        established: threads.addColumn('established', 'bigint', (column) => column.notNull().defaultTo(0)),
        used: threads.addColumn('used', 'bigint', (column) => column.notNull().defaultTo(Date.now())),
      };
      for (const [name, addition] of Object.entries(additions)) if (!added.includes(name)) await addition.execute();
      await db.schema.createIndex('threads_client').ifNotExists().on('threads').column('client').execute();
      await db.schema.createTable('probes').ifNotExists().addColumn('filler', 'text').execute();
    },
  },
};

export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (error) throw error;
}
