import Minus from 'lucide-solid/icons/minus';
import { createUniqueId, type JSX, Show } from 'solid-js';
import { Button } from '#ui/kit/Button.tsx';
import { AddButton } from '#ui/kit/IconButtons.tsx';
import { Clock } from './Clock.tsx';
import './tracks.css';

interface Props {
  name: string;
  value: number;
  max?: number;
  isClock?: boolean;
  isSecret?: boolean;
  /** What Why? knows it as. */
  figure?: string;
  /** With no `by`, it asks where the number stands. */
  onAdjust(by?: number): unknown;
  /** Goes beside the name. */
  children?: JSX.Element;
}

/** A number between − and +. A tap on it or its name opens it to be typed. */
export function NumberRow(props: Props): JSX.Element {
  const id = createUniqueId();
  const value = (): string => String(props.value).replace('-', '−');
  const of = (): string => (props.max === undefined ? '' : ` of ${props.max}`);
  return (
    <li class="row track-row">
      <span class="track-name">
        <Show when={props.isClock}>
          <Clock filled={props.value} of={props.max ?? 1} />
        </Show>
        <label for={id} class="grow">
          {props.name}{' '}
          <Show when={props.isSecret}>
            <small>Secret</small>
          </Show>
        </label>
        {props.children}
      </span>{' '}
      <span class="track-value">
        <Button kind="icon" aria-label={`Lower ${props.name}`} onPress={() => props.onAdjust(-1)}>
          <Minus />
        </Button>
        <Button
          id={id}
          kind="bare"
          aria-label={`${props.name} ${value()}${of()}`}
          data-figure={props.figure}
          onPress={() => props.onAdjust()}
        >
          <span class="rating">{value()}</span>
          <span class="muted">{of()}</span>
        </Button>
        <AddButton label={`Raise ${props.name}`} onPress={() => props.onAdjust(1)} />
      </span>
    </li>
  );
}
