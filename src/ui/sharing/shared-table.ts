import type { Field } from '#engine/field.ts';
import type { Sharing } from '#play/sharing.ts';
import type { Role } from '#sync/roster/keyring.ts';
import type { Sync } from './service.ts';

/** The props of every section of a shared table's page. */
export interface At {
  sync: Sync;
  sharing: Sharing;
  table: string;
  role: Role;
  /** The game's word for whoever runs it. */
  gamemaster: string;
}

export const OWN_NAME: Field = {
  kind: 'text',
  key: 'name',
  label: 'Your own name',
  hint: 'Everyone at the table sees it.',
};
