import { onCleanup } from 'solid-js';

/** Keeps the screen on while a component lives. Firefox has this only from 126, and a phone low on power may refuse. */
export function keepAwake(): void {
  const locks: Promise<WakeLockSentinel | undefined>[] = [];
  // A browser lets go whenever the page is hidden.
  const request = (): unknown => document.hidden || locks.push(navigator.wakeLock?.request().catch(() => undefined));
  request();
  document.addEventListener('visibilitychange', request);
  onCleanup(async () => {
    document.removeEventListener('visibilitychange', request);
    for (const lock of await Promise.all(locks)) await lock?.release();
  });
}
