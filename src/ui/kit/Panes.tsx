import type { JSX } from 'solid-js';
import './panes.css';

/** Two `Pane`s: one under the other on a phone, and side by side on a tablet, where the play card lies over the second. */
export function Panes(props: { children: JSX.Element }): JSX.Element {
  return <div class="panes">{props.children}</div>;
}

export function Pane(props: { children: JSX.Element }): JSX.Element {
  return <div class="pane">{props.children}</div>;
}
