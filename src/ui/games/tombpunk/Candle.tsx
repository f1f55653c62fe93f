import type { JSX } from 'solid-js';

/** A candle on a skull. In a tainted place its flame and eyes glow. */
export function Candle(props: { tainted?: boolean }): JSX.Element {
  return (
    <svg class="candle" classList={{ tainted: props.tainted }} viewBox="0 0 24 24" aria-hidden="true">
      <path class="flame" d="M12 .8c1.4 1.5 1.8 2.3 1.8 3a1.8 1.6 0 0 1-3.6 0c0-.7.6-1.2 1.8-3Z" />
      <path d="M10 11V7h4v4M10 11c-3 .6-5 2.5-5 5.2 0 1.8 1 3 3 3.6V23h8v-3.2c2-.6 3-1.8 3-3.6 0-2.7-2-4.6-5-5.2M10 11v1.5M14 11v1M10.7 23v-1.6M13.3 23v-1.6" />
      <path class="hollow" d="M7.5 15.3 11 16l-1 2.2-2-.4ZM16.5 15.3 13 16l1 2.2 2-.4ZM12 18.2l.8 1.6h-1.6Z" />
    </svg>
  );
}
