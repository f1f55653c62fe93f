import type { JSX } from 'solid-js';

/** A solid figure on a 24-unit grid, in the colour of the text. */
export function Sign(props: { path: string }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={props.path} />
    </svg>
  );
}
