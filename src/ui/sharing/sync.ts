import { createSignal } from 'solid-js';
import type { Library } from '#play/library.ts';
import type { Sync } from './service.ts';

const [sync, setSync] = createSignal<Sync>();
let loading: Promise<Sync> | undefined;

/** Missing until something needs it: a phone with no shared table never loads sync, or opens a connection. */
export { sync };

export function loadSync(library: Library): Promise<Sync> {
  loading ??= import('./service.ts').then(({ openSync }) => openSync(library)).then((opened) => setSync(opened));
  return loading;
}

export function syncOnceShared(library: Library): void {
  async function check(): Promise<void> {
    if ((await library.store.readKeys()).some(({ kind }) => kind === 'identity')) await loadSync(library);
  }
  // A restored backup or another tab can bring the keys of a shared table.
  library.subscribe(({ keys }) => keys && !loading && void check());
  void check();
}
