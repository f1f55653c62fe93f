import { createEffect, createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { Button } from './Button.tsx';
import { CrossButton } from './IconButtons.tsx';
import { type Notice, notice, notify } from './notices.ts';
import './toast.css';

const SHOWN_MS = 6000;

const [hosts, setHosts] = createSignal<readonly symbol[]>([]);

/** Nothing outside a modal dialog can be read or tapped, so each has a toast of its own, and the topmost shows. */
export function Toast(): JSX.Element {
  const host = Symbol();
  setHosts((below) => [...below, host]);
  onCleanup(() => setHosts((all) => all.filter((other) => other !== host)));
  const shown = (): Notice | undefined => (hosts().at(-1) === host ? notice() : undefined);
  // A failure stays until it is dismissed: missing it would look like success.
  createEffect(() => {
    if (!shown() || shown()?.failed) return;
    const timer = setTimeout(() => notify(undefined), SHOWN_MS);
    onCleanup(() => clearTimeout(timer));
  });

  function take(action: Notice['action']): unknown {
    notify(undefined);
    return action?.act();
  }

  return (
    <div class="toasts" role="status">
      <Show when={shown()} keyed>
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
