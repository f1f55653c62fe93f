import { threadsFor } from '#backup/scope.ts';
import type { Library } from '#play/library.ts';
import type { Scope } from './BackupButton.tsx';

/** A character or a table, as the subject of a backup. */
export function scopeOf(library: Library, id: string): Scope {
  return { store: library.store, name: library.thread(id).state.name, threads: threadsFor(library, id) };
}
