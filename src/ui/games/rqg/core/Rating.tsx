import { type JSX, Show } from 'solid-js';

/** A number as it stands, after the sheet's own struck through if effects have changed it. */
export function Rating(props: { name: string; natural: number; now: number; unit?: string }): JSX.Element {
  return (
    <span class="rating" data-figure={props.name}>
      <Show when={props.now !== props.natural}>
        <s>{props.natural}</s>{' '}
      </Show>
      {props.now}
      {props.unit}
    </span>
  );
}
