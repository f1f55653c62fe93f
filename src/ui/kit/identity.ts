import { type Accessor, createMemo } from 'solid-js';
import { type Identity, identityOf } from '#engine/identity.ts';
import type { Library } from '#play/library.ts';
import { useSkein } from './skein.ts';

/** It is nothing for a table, a notebook, or a character whose sheet is on another phone. */
export function identityIn(library: Library, id = ''): Identity | undefined {
  const sheet = library.characters.get(id)?.state;
  const table = sheet && !sheet.isNotebook && library.tables.get(sheet.table)?.state;
  return table ? identityOf(library.gameOf(id).identity, id, sheet, table) : undefined;
}

export function useIdentity(id: Accessor<string | undefined>): Accessor<Identity | undefined> {
  const { library } = useSkein();
  return createMemo(() => identityIn(library(), id()));
}
