import { Kysely, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import type { Engine } from './engine.ts';

export function sqlite(file: string): Engine {
  const database = new Sqlite(file);
  // With FULL, a commit returns only once the log is flushed to the disk.
  database.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');
  return { db: new Kysely({ dialect: new SqliteDialect({ database }) }), lanes: 1 };
}
