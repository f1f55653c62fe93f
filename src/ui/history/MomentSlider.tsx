import type { JSX } from 'solid-js';
import { entryAt } from '#replay/moments.ts';
import { type Past, usePast } from './past.ts';

export function describeMoment({ thread, dateOf, titleAt }: Past, moment: number): string {
  const entry = entryAt(thread(), moment);
  return `${titleAt(entry)} · Session ${entry.commit.when.session} · ${dateOf(entry.commit.when)}`;
}

interface Props {
  label: string;
  stops: readonly number[];
  moment: number;
  onMove(moment: number): void;
}

export function MomentSlider(props: Props): JSX.Element {
  const past = usePast();
  return (
    <input
      type="range"
      class="moment-slider"
      aria-label={props.label}
      aria-valuetext={describeMoment(past, props.moment)}
      max={props.stops.length - 1}
      value={props.stops.findLastIndex((stop) => stop <= props.moment)}
      onInput={({ currentTarget }) => props.onMove(props.stops[currentTarget.valueAsNumber] ?? props.moment)}
    />
  );
}
