import type { Field, Values } from '#engine/field.ts';
import type { Sharing } from '#play/sharing.ts';
import type { Role } from '#sync/roster/keyring.ts';
import { onDevice } from '#ui/kit/web-storage.ts';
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

const NAME_KEY = 'skein-own-name';

/** It starts from the name that was last given on this device. */
export const ownNameField = (): Field => ({
  kind: 'text',
  key: 'name',
  label: 'Your own name',
  hint: 'Everyone at the table sees it.',
  initial: onDevice.get(NAME_KEY) ?? undefined,
});

export function ownNameIn(values: Values): string {
  onDevice.set(NAME_KEY, values.text('name'));
  return values.text('name');
}
