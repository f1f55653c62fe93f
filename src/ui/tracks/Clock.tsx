import { Index, type JSX } from 'solid-js';

const RADIUS = 18;

function wedge(place: number, count: number): string {
  const at = (turn: number): string =>
    `${RADIUS * Math.sin(2 * Math.PI * turn)} ${-RADIUS * Math.cos(2 * Math.PI * turn)}`;
  // An arc cannot end where it began.
  return `M0 0L${at(place / count)}A${RADIUS} ${RADIUS} 0 ${count === 1 ? 1 : 0} 1 ${at((place + 0.9999) / count)}Z`;
}

export function Clock(props: { filled: number; of: number }): JSX.Element {
  return (
    <svg class="track-clock" viewBox="-20 -20 40 40" aria-hidden="true">
      <Index each={Array.from({ length: props.of })}>
        {(_, place) => <path d={wedge(place, props.of)} classList={{ filled: place < props.filled }} />}
      </Index>
    </svg>
  );
}
