import { type JSX, Show } from 'solid-js';
import { Button } from '#ui/kit/Button.tsx';
import { isUpdateWaiting, setUpdateWaiting, switchVersion } from '#ui/kit/updates.ts';

/** Offers a new version. Pages leave it out while a roll is on the card. */
export function Update(): JSX.Element {
  return (
    <Show when={isUpdateWaiting()}>
      <div class="banner" role="status">
        <p>A new version of Skein is ready.</p>
        <div class="actions">
          <Button onPress={() => setUpdateWaiting(false)}>Later</Button>
          <Button kind="primary" onPress={switchVersion}>
            Update
          </Button>
        </div>
      </div>
    </Show>
  );
}
