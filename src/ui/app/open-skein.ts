import { createSignal } from 'solid-js';
import { DexieStore } from '#log/dexie-store.ts';
import type { Store, StoreUpdate } from '#log/store.ts';
import { games } from '#machines/registry.ts';
import { followThrough } from '#play/follow-through.ts';
import { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';
import { persistOnceUsed } from '#ui/keeping/persistence.ts';
import { notifyFailure } from '#ui/kit/notices.ts';
import type { Skein } from '#ui/kit/skein.ts';
import { syncOnceShared } from '#ui/sharing/sync.ts';
import { setProgress } from './Progress.tsx';

export const openStore = (): Store => new DexieStore('skein', Date.now);

export async function openSkein(): Promise<Skein> {
  const start = performance.now();
  const tabs = new BroadcastChannel('skein');
  const opening = Library.open(openStore(), games, { codes: import.meta.env.SKEIN_CODES, onProgress: setProgress });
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
  const runner = new Runner(opened);
  followThrough(opened, runner, notifyFailure);
  return { library, runner };
}
