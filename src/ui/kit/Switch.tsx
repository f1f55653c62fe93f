import { type JSX, Show } from 'solid-js';
import { Button } from './Button.tsx';
import './fields.css';

/** It shows `on` and nothing else, so a change that could not be saved never looks as if it were. */
export function Switch(props: { label: string; hint?: string; on: boolean; onToggle(): unknown }): JSX.Element {
  return (
    <Button kind="bare" class="switch" role="switch" aria-checked={props.on} onPress={props.onToggle}>
      <span class="grow">
        {props.label}
        <Show when={props.hint}>
          <small>{props.hint}</small>
        </Show>
      </span>
      <span class="track" />
    </Button>
  );
}
