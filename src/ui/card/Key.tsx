import type { JSX } from 'solid-js';
import './pad.css';

export const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

interface Props {
  label?: string;
  class?: string;
  pressed?: boolean;
  isOff?: boolean;
  onTap(): void;
  children: JSX.Element;
}

export function Key(props: Props): JSX.Element {
  // Keys skip the rest that follows a press, since two taps on 3 are how 33 is typed.
  return (
    <button
      type="button"
      class={`key ${props.class ?? ''}`}
      aria-label={props.label}
      aria-pressed={props.pressed}
      aria-disabled={props.isOff || undefined}
      onClick={() => !props.isOff && props.onTap()}
    >
      {props.children}
    </button>
  );
}
