import { useRegisterSW } from 'virtual:pwa-register/solid';
import { type JSX, Show } from 'solid-js';
import { Button } from '../parts/Button.tsx';

// Left to itself, the plugin would reload every tab as soon as one of them agreed to an update.
const {
  needRefresh: [isWaiting, setWaiting],
  updateServiceWorker,
} = useRegisterSW({ onNeedReload: () => undefined });

// Once another tab has switched versions, the screens that this one has not loaded yet are gone from the cache.
// Every answer is on disk and the card survives a reload, so catching up at that moment loses nothing.
navigator.serviceWorker?.addEventListener('controllerchange', () =>
  addEventListener('vite:preloadError', () => location.reload()),
);

async function update(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  await updateServiceWorker();
}

/** Offers a new version. Pages leave it out while a roll is on the card. */
export function Update(): JSX.Element {
  return (
    <Show when={isWaiting()}>
      <div class="banner" role="status">
        <p>A new version of Skein is ready.</p>
        <div class="actions">
          <Button onPress={() => setWaiting(false)}>Later</Button>
          <Button kind="primary" onPress={update}>
            Update
          </Button>
        </div>
      </div>
    </Show>
  );
}
