import { type JSX, Show } from 'solid-js';

/** Marks a step that rests on our reading, so that it is not taken for the printed rule. */
export function Ruling(props: { text: string | undefined }): JSX.Element {
  return (
    <Show when={props.text}>
      <p class="ruling">
        <b>Our ruling</b> {props.text}
      </p>
    </Show>
  );
}
