import { type Accessor, createMemo } from 'solid-js';
import type { Character } from '#engine/character.ts';
import { type Identity, identityOf } from '#engine/identity.ts';
import type { Library } from '#play/library.ts';
import { useSkein } from './skein.ts';

/** The party in an order that every phone at the table agrees on, as far as it knows them. */
function partyAt(library: Library, table: string): string[] {
  const here = library.seatedAt(table).flatMap(({ id, state }) => (state.role === 'party' ? id : []));
  return [...new Set([...library.tableOf(table).state.names.keys(), ...here])];
}

const isSameIdentity = (one?: Identity, other?: Identity): boolean =>
  one === other ||
  Boolean(one && other && Object.entries(one).every(([key, part]) => part === other[key as keyof Identity]));

/** It is nothing for a table, a notebook, or a character whose sheet is on another phone. `changes` previews a new look. */
export function identityIn(library: Library, id = '', changes?: Partial<Character>): Identity | undefined {
  const sheet = library.characters.get(id)?.state;
  const table = sheet && !sheet.isNotebook && library.tables.get(sheet.table)?.state;
  if (!table) return undefined;
  const party = sheet.role === 'party' ? partyAt(library, sheet.table) : [];
  return identityOf(library.gameOf(id).identity, id, changes ? { ...sheet, ...changes } : sheet, table, party);
}

export function useIdentity(id: Accessor<string | undefined>): Accessor<Identity | undefined> {
  const { library } = useSkein();
  return createMemo(() => identityIn(library(), id()), undefined, { equals: isSameIdentity });
}
