import { resolve } from 'node:path';
import type { Place } from './relay/blob-store.ts';

const DATA = 'skein-data';

export const PLACE_FLAGS = { data: { type: 'string' }, database: { type: 'string' } } as const;

export function refuseEmpty(values: object): void {
  for (const [name, value] of Object.entries(values)) if (!String(value).trim()) throw new Error(`--${name} is empty.`);
}

export function placeOf({ data, database }: { data?: string; database?: string }): Place {
  if (data && database) throw new Error('Give --data or --database, not both.');
  if (!database) return { data: resolve(data ?? DATA) };
  if (!/^postgres(ql)?:\/\//.test(database)) throw new Error('The database must be a URL that starts postgres://.');
  return { database };
}
