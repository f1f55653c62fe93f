import { useRegisterSW } from 'virtual:pwa-register/solid';
import { createSignal } from 'solid-js';

// The service worker: whether this version is all on the device, and whether a newer one is waiting.

const HOUR_MS = 3_600_000;

const [isOfflineReady, setOfflineReady] = createSignal(Boolean(navigator.serviceWorker?.controller));

// Left to itself, the plugin would reload every tab as soon as one of them agreed to an update.
const {
  needRefresh: [isUpdateWaiting, setUpdateWaiting],
  updateServiceWorker,
} = useRegisterSW({ onNeedReload: () => undefined });

export { isOfflineReady, isUpdateWaiting, setUpdateWaiting };

navigator.serviceWorker?.addEventListener('controllerchange', () => {
  // Once another tab has switched versions, the screens that this one has not loaded yet are gone from the cache.
  // Every answer is on disk and the card survives a reload, so catching up at that moment loses nothing.
  if (isOfflineReady()) addEventListener('vite:preloadError', () => location.reload());
  setOfflineReady(true);
});

/** Asks the host for its version, and waits until a new one has come. A first download that was cut off starts again. */
async function fetchLatest(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  await registration.update();
  const { installing } = registration;
  if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve, { once: true }));
  if (registration.waiting && isOfflineReady()) setUpdateWaiting(true);
  return registration;
}

// A browser looks for a new version only on navigation, and an installed app can stay open for weeks.
function lookQuietly(): void {
  if (document.visibilityState === 'visible' && navigator.onLine) fetchLatest().catch(() => undefined);
}
document.addEventListener('visibilitychange', lookQuietly);
addEventListener('online', lookQuietly);
setInterval(lookQuietly, HOUR_MS);

export async function switchVersion(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  await updateServiceWorker();
}

/** Switches to the latest version. If there is none to switch to, it says why. */
export async function updateNow(): Promise<string | undefined> {
  const latest = await fetchLatest().catch(() => undefined);
  if (latest?.waiting || isUpdateWaiting()) return void (await switchVersion());
  return latest
    ? 'This is the newest Skein at this address.'
    : 'Skein could not look for an update. Try again with a network.';
}
