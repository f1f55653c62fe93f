import type { JSX } from 'solid-js';
import { onMount, Show } from 'solid-js';
import { Button } from './Button.tsx';
import type { Notice } from './notices.ts';

/** A failure, shown in place and brought into view, with the button that remedies it. */
export function Problem(props: { of: Notice | undefined }): JSX.Element {
  return (
    <Show when={props.of} keyed>
      {({ text, action }) => (
        <>
          <p class="error" role="alert" ref={(line) => onMount(() => line.scrollIntoView({ block: 'nearest' }))}>
            {text}
          </p>
          <Show when={action}>
            <Button onPress={() => action?.act()}>{action?.label}</Button>
          </Show>
        </>
      )}
    </Show>
  );
}
