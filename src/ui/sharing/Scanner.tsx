import QrScanner from 'qr-scanner';
import { createSignal, type JSX, onCleanup, onMount, Show } from 'solid-js';
import { keepAwake } from './wake-lock.ts';

/** The library's default of 400 px is too coarse for codes as dense as ours. */
const SCAN_PIXELS = 720;

function middleSquare({ videoWidth, videoHeight }: HTMLVideoElement): QrScanner.ScanRegion {
  const side = Math.min(videoWidth, videoHeight);
  const scaled = Math.min(side, SCAN_PIXELS);
  return {
    x: (videoWidth - side) / 2,
    y: (videoHeight - side) / 2,
    width: side,
    height: side,
    downScaledWidth: scaled,
    downScaledHeight: scaled,
  };
}

/** The camera, for as long as it is rendered. It reports every code it sees, repeats included. */
export function Scanner(props: { onCode(text: string): void; instead: string; children?: JSX.Element }): JSX.Element {
  const [failed, setFailed] = createSignal(false);
  let video!: HTMLVideoElement;
  keepAwake();
  onMount(() => {
    const scanner = new QrScanner(video, ({ data }) => props.onCode(data), {
      calculateScanRegion: middleSquare,
      onDecodeError: () => undefined,
    });
    scanner.start().catch(() => setFailed(true));
    onCleanup(() => scanner.destroy());
  });
  return (
    <>
      <video ref={video} class="viewfinder" classList={{ hidden: failed() }} aria-label="Camera" muted />
      <Show when={failed()} fallback={props.children}>
        <p class="error" role="alert">
          The camera could not be opened. Allow it for this site in the browser’s settings, or {props.instead}.
        </p>
      </Show>
    </>
  );
}
