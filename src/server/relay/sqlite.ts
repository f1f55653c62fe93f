import { statfs } from 'node:fs/promises';
import { Kysely, SqliteDialect, sql } from 'kysely';
import Sqlite from 'libsql';
import type { Engine } from './engine.ts';

export function sqlite(file: string): Engine {
  const database = new Sqlite(file);
  // With FULL, a commit returns only once the log is flushed to the disk.
  database.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');
  const db: Engine['db'] = new Kysely({ dialect: new SqliteDialect({ database }) });
  return {
    db,
    lanes: 1,
    // A transaction that reads before it writes fails, instead of waiting, if `skein prune` writes in between.
    async lock(within) {
      await sql`delete from totals where false`.execute(within);
    },
    async freeBytes() {
      if (database.memory) return Infinity;
      const { bavail, bsize } = await statfs(file);
      // Pruning does not shrink the file, but its pages are used again.
      const query = sql<{ bytes: number }>`
        select freelist_count * page_size as bytes from pragma_freelist_count, pragma_page_size`;
      return bavail * bsize + ((await query.execute(db)).rows[0]?.bytes ?? 0);
    },
  };
}
