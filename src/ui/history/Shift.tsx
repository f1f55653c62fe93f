import { type JSX, Show } from 'solid-js';
import { addedTo, type Difference, formatReading } from '#replay/trace.ts';

/** A figure's value before and after. */
export function Shift(props: { of: Difference }): JSX.Element {
  const added = (): string | undefined => addedTo(props.of);
  return (
    <span class="shift">
      <Show when={props.of.from !== undefined && props.of.from !== props.of.to}>
        <span class="muted">
          {added() ? 'now also' : `${formatReading(props.of.from, props.of.figure.unit)} →`}
        </span>{' '}
      </Show>
      <b>{added() ?? formatReading(props.of.to, props.of.figure.unit)}</b>
    </span>
  );
}
