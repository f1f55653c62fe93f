import { type JSX, Show } from 'solid-js';
import type { Identity } from '#engine/identity.ts';
import { Avatar } from './Avatar.tsx';
import { Sign } from './Sign.tsx';

/** A character in their own colour. `children` are more lines under the name. */
export function Nameplate(props: { of: Identity; children?: JSX.Element }): JSX.Element {
  return (
    <span class="nameplate coloured" data-colour={props.of.colour} classList={{ ended: props.of.hasEnded }}>
      <Show when={props.of.sign}>{(path) => <Sign path={path()} />}</Show>
      <Avatar of={props.of} />
      <span class="grow">
        <strong class="display">{props.of.name}</strong> <span class="calling">{props.of.calling}</span>{' '}
        {props.children}
      </span>
    </span>
  );
}
