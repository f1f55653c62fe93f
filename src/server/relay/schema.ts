import { type Kysely, type Migration, Migrator } from 'kysely';
import type { Blob } from '#sync/protocol.ts';

export interface Tables {
  /** One row, which every push locks. */
  totals: { id: number; threads: number; bytes: number };
  threads: { address: string; commits: number; bytes: number };
  /** The lines of each thread's summary. */
  writers: { address: string; writer: string; highest: number; digest: string };
  blobs: Blob & { address: string; size: number };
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
};

export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (error) throw error;
}
