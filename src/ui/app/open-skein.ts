import { createSignal } from 'solid-js';
import type { GameEntry } from '#engine/game.ts';
import { DexieStore } from '#log/dexie-store.ts';
import type { Store, StoreUpdate } from '#log/store.ts';
import { games } from '#machines/registry.ts';
import { Library } from '#play/library.ts';
import type { Runner } from '#play/runner.ts';
import { persistOnceUsed } from '#ui/keeping/persistence.ts';
import type { Skein } from '#ui/kit/skein.ts';
import { syncOnceShared } from '#ui/sharing/sync.ts';
import { setProgress } from './Progress.tsx';

const LAUNCH_MS = 700;

export const openStore = (): Store => new DexieStore('skein', Date.now);

export async function openSkein(): Promise<Skein> {
  const start = performance.now();
  // The runner comes with the first game, so a phone with nothing to play loads no statechart code.
  let startPlay: ((library: Library) => Runner) | undefined;
  let runner: Runner | undefined;
  const withRunner = (entry: GameEntry): GameEntry => ({
    ...entry,
    async load() {
      const [loaded, play] = await Promise.all([entry.load(), import('./start-play.ts')]);
      startPlay = play.startPlay;
      return loaded;
    },
  });

  const tabs = new BroadcastChannel('skein');
  const afterLaunch = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, LAUNCH_MS));
  const options = { codes: import.meta.env.SKEIN_CODES, onProgress: setProgress, afterLaunch };
  const opening = Library.open(openStore(), games.map(withRunner), options);
  tabs.onmessage = async ({ data }: MessageEvent<StoreUpdate>) => (await opening).follow(data);

  const opened = await opening;
  performance.measure('replay', { start });
  const [library, setLibrary] = createSignal(opened, { equals: false });
  opened.subscribe((change, isOwn) => {
    runner ??= startPlay?.(opened);
    if (isOwn) tabs.postMessage(change);
    setLibrary(opened);
  });
  syncOnceShared(opened);
  persistOnceUsed(opened);
  runner = startPlay?.(opened);
  return {
    library,
    get runner() {
      return runner as Runner;
    },
  };
}
