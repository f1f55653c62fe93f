import { createEffect, type JSX, onCleanup, Show } from 'solid-js';
import { Button } from './Button.tsx';
import { CrossButton } from './IconButtons.tsx';
import { type Notice, notice, notify } from './notices.ts';
import './toast.css';

const SHOWN_MS = 6000;

export function Toast(): JSX.Element {
  // A failure stays until it is dismissed: missing it would look like success.
  createEffect(() => {
    if (!notice() || notice()?.failed) return;
    const timer = setTimeout(() => notify(undefined), SHOWN_MS);
    onCleanup(() => clearTimeout(timer));
  });

  function take(action: Notice['action']): unknown {
    notify(undefined);
    return action?.act();
  }

  return (
    <div role="status">
      <Show when={notice()} keyed>
        {({ text, failed, action }) => (
          <div class="toast" classList={{ failed }} role={failed ? 'alert' : undefined}>
            <p class="grow">{text}</p>
            <Show when={action}>
              <Button kind="quiet" onPress={() => take(action)}>
                {action?.label}
              </Button>
            </Show>
            <CrossButton label="Dismiss" onPress={() => notify(undefined)} />
          </div>
        )}
      </Show>
    </div>
  );
}
