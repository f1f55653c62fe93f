import { type Accessor, createContext, createSignal, useContext } from 'solid-js';
import { DexieStore } from '#log/dexie-store.ts';
import type { Store, StoreUpdate } from '#log/store.ts';
import { games } from '#machines/registry.ts';
import { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';
import { setProgress } from '#ui/app/Progress.tsx';
import { persistOnceUsed } from '#ui/keeping/persistence.ts';
import { syncOnceShared } from '#ui/sharing/sync.ts';

export interface Skein {
  /** Reading it in a computation reruns that whenever anything is committed. */
  readonly library: Accessor<Library>;
  readonly runner: Runner;
}

export const openStore = (): Store => new DexieStore('skein', Date.now);

export async function openSkein(): Promise<Skein> {
  const start = performance.now();
  const tabs = new BroadcastChannel('skein');
  const opening = Library.open(openStore(), games, { build: import.meta.env.SKEIN_BUILD, onProgress: setProgress });
  tabs.onmessage = async ({ data }: MessageEvent<StoreUpdate>) => (await opening).follow(data);

  const opened = await opening;
  performance.measure('replay', { start });
  const [library, setLibrary] = createSignal(opened, { equals: false });
  opened.subscribe((change, isOwn) => {
    if (isOwn) tabs.postMessage(change);
    setLibrary(opened);
  });
  syncOnceShared(opened);
  persistOnceUsed(opened);
  return { library, runner: new Runner(opened) };
}

export const SkeinContext = createContext<Skein>();

export function useSkein(): Skein {
  return useContext(SkeinContext) as Skein;
}
