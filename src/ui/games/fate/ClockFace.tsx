import { For, type JSX } from 'solid-js';
import { SPACES } from '#games/fate/corruption.ts';
import { CLOCK } from '#games/fate/figures.ts';

const spaced = (count: number): number[] => Array.from({ length: count }, (_, index) => (index * 360) / count);

/** A pocket watch whose quarters darken. Its hand points at the last that was filled. */
export function ClockFace(props: { filled: number }): JSX.Element {
  const filled = (): number => Math.min(props.filled, SPACES);
  return (
    <svg
      class="clock-face"
      data-figure={CLOCK.name}
      viewBox="-50 -62 100 112"
      role="img"
      aria-label={`Corruption clock, ${filled()} of ${SPACES} filled`}
    >
      <path class="case" d="M-6-46v-5h12v5M-5-51a6 6 0 1 1 10 0" />
      <circle class="case" r="46" />
      <For each={spaced(SPACES)}>
        {(angle, index) => (
          <path
            class="quarter"
            classList={{ filled: index() < filled() }}
            d="M0 0V-36A36 36 0 0 1 36 0Z"
            transform={`rotate(${angle})`}
          />
        )}
      </For>
      <For each={spaced(12)}>{(angle) => <path class="tick" d="M0-39v-4" transform={`rotate(${angle})`} />}</For>
      <path class="hand" d="M-3.5 6 0-34l3.5 40L0 9Z" style={{ rotate: `${(filled() * 360) / SPACES}deg` }} />
    </svg>
  );
}
