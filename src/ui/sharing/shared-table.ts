import type { Sharing } from '#play/sharing.ts';
import type { Role } from '#sync/keyring.ts';
import type { Sync } from './service.ts';

/** The props of every section of a shared table's page. */
export interface At {
  sync: Sync;
  sharing: Sharing;
  table: string;
  role: Role;
}
