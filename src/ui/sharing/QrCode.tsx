import { createMemo, createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { encode } from 'uqr';
import { keepAwake } from './wake-lock.ts';

/** Slow enough for a 30 fps camera to catch most frames whole. */
const FRAME_MS = 160;

export function QrCode(props: { text: string; label: string }): JSX.Element {
  const code = createMemo(() => encode(props.text, { ecc: 'L', border: 4 }));
  const path = (): string =>
    code()
      .data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
      .join('');
  return (
    <svg class="qr" viewBox={`0 0 ${code().size} ${code().size}`} role="img" aria-label={props.label}>
      <path d={path()} />
    </svg>
  );
}

/** Loops through a parcel's frames. */
export function QrLoop(props: { frames: readonly string[] }): JSX.Element {
  const [index, setIndex] = createSignal(0);
  // Now and then a frame is skipped, or a scanner that kept time with the loop would miss the same ones for ever.
  const timer = setInterval(() => setIndex((index() + (Math.random() < 0.1 ? 2 : 1)) % props.frames.length), FRAME_MS);
  onCleanup(() => clearInterval(timer));
  keepAwake();
  return (
    <>
      <QrCode text={props.frames[index()] ?? ''} label="Sync code" />
      <Show when={props.frames.length > 1}>
        <small class="centred">
          A loop of {props.frames.length} codes. Hold still until the other phone has them all.
        </small>
      </Show>
    </>
  );
}
