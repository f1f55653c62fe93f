import { type JSX, Show } from 'solid-js';
import { type Difference, formatReading } from '#replay/trace.ts';

/** A figure's value before and after. */
export function Shift(props: { of: Difference }): JSX.Element {
  return (
    <span class="shift">
      <Show when={props.of.from !== undefined}>
        <span class="muted">{formatReading(props.of.from, props.of.figure.unit)} →</span>{' '}
      </Show>
      <b>{formatReading(props.of.to, props.of.figure.unit)}</b>
    </span>
  );
}
