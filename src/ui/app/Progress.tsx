import { createSignal, type JSX, Show } from 'solid-js';

export const [progress, setProgress] = createSignal<number>();

/** Shown over any page while a long history is being read or written. */
export function Progress(): JSX.Element {
  return (
    <Show when={progress() !== undefined}>
      <aside class="long-work" aria-label="Progress">
        <label>
          Working through a long history <progress value={progress()} />
        </label>
      </aside>
    </Show>
  );
}
