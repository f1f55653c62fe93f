import { createEffect, createSignal, type JSX, onCleanup, onMount, Show } from 'solid-js';
import { Button } from './Button.tsx';
import { Epitaphs } from './Epitaph.tsx';
import { CrossButton } from './IconButtons.tsx';
import { type Notice, notice, notify } from './notices.ts';
import './toast.css';

const SHOWN_MS = 6000;

/** In characters. */
const LONGEST_BESIDE_BUTTONS = 70;

/** In pixels. */
const GAP = 8;

const [hosts, setHosts] = createSignal<readonly symbol[]>([]);

/** Scrolls the page from under a toast, if its last row or the control that was just used would be hidden there. */
function makeRoom(toast: HTMLElement): void {
  const host = toast.parentElement as HTMLElement;
  if (host.parentElement?.id !== 'app') return;
  const { top, bottom, height } = toast.getBoundingClientRect();
  // The room outlasts the toast, or the page would jump under a thumb when it went.
  host.style.minHeight = `${height}px`;
  addEventListener('hashchange', () => host.style.removeProperty('min-height'), { once: true });
  const boxes = [document.querySelector('main > :last-child'), document.querySelector('main :focus')].flatMap(
    (element) => element?.getBoundingClientRect() ?? [],
  );
  scrollBy(0, Math.max(0, ...boxes.filter((box) => box.bottom <= bottom).map((box) => box.bottom + GAP - top)));
}

/**
 * A toast takes room of its own in whatever is on top: a dialog, the play card, the replay bar or else the page.
 * Each of those has a host, and the latest shows.
 */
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
        {({ text, about, fallen, due, failed, action }) => (
          <div
            ref={(toast) => onMount(() => makeRoom(toast))}
            class="toast"
            classList={{ failed, long: about && `${text}${due ?? ''}`.length > LONGEST_BESIDE_BUTTONS }}
            data-colour={about?.colour}
            role={failed ? 'alert' : undefined}
          >
            <Epitaphs of={fallen} />
            <div class="grow">
              <Show when={about}>
                <b>{about?.name}</b>{' '}
              </Show>
              <p>{text}</p>
              <Show when={due}>
                <strong>Now due: {due}</strong>
              </Show>
            </div>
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
