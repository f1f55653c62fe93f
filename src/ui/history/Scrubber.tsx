import Pause from 'lucide-solid/icons/pause';
import Play from 'lucide-solid/icons/play';
import StepBack from 'lucide-solid/icons/step-back';
import StepForward from 'lucide-solid/icons/step-forward';
import { createEffect, type JSX, onCleanup } from 'solid-js';
import type { Character } from '#engine/character.ts';
import type { Past } from '#replay/past.ts';
import { Toast } from '#ui/kit/Toast.tsx';
import { MomentSlider } from './MomentSlider.tsx';

const BEAT_MS = 1100;

interface Props {
  past: Past<Character>;
  stops: readonly number[];
  moment: number;
  onMove(moment: number): void;
  playing: boolean;
  onPlay(playing: boolean): void;
  /** More buttons. */
  children: JSX.Element;
}

export function Scrubber(props: Props): JSX.Element {
  const earlier = (): number | undefined => props.stops.findLast((stop) => stop < props.moment);
  const later = (): number | undefined => props.stops.find((stop) => stop > props.moment);

  createEffect(() => {
    const next = later();
    if (!props.playing) return;
    if (next === undefined) return props.onPlay(false);
    const timer = setTimeout(props.onMove, BEAT_MS, next);
    onCleanup(() => clearTimeout(timer));
  });

  function moveTo(moment = props.moment): void {
    props.onPlay(false);
    props.onMove(moment);
  }

  function playOrPause(): void {
    if (later() === undefined) moveTo(props.stops[0]);
    props.onPlay(!props.playing);
  }

  // Plain buttons: these write nothing, and quick taps on them are meant.
  return (
    <>
      <Toast />
      <MomentSlider past={props.past} label="Moment" stops={props.stops} moment={props.moment} onMove={moveTo} />
      <div class="transport">
        <button type="button" class="button icon" aria-label="Earlier" onClick={() => moveTo(earlier())}>
          <StepBack />
        </button>
        <button
          type="button"
          class="button primary"
          aria-label={props.playing ? 'Pause' : 'Play'}
          onClick={playOrPause}
        >
          {props.playing ? <Pause /> : <Play />}
        </button>
        <button type="button" class="button icon" aria-label="Later" onClick={() => moveTo(later())}>
          <StepForward />
        </button>
        {props.children}
      </div>
    </>
  );
}
