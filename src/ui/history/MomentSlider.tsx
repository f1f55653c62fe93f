import type { JSX } from 'solid-js';
import type { Character } from '#engine/character.ts';
import { countBefore } from '#log/commit.ts';
import type { Past } from '#replay/past.ts';
import { useMomentWords } from './past.ts';

interface Props {
  past: Past<Character>;
  label: string;
  stops: readonly number[];
  moment: number;
  onMove(moment: number): void;
}

export function MomentSlider(props: Props): JSX.Element {
  const wordsFor = useMomentWords();
  return (
    <input
      type="range"
      class="moment-slider"
      aria-label={props.label}
      aria-valuetext={Object.values(wordsFor(props.past, props.moment)).join(' · ')}
      max={props.stops.length - 1}
      value={countBefore(props.stops, (stop) => stop <= props.moment) - 1}
      onInput={({ currentTarget }) => props.onMove(props.stops[currentTarget.valueAsNumber] ?? props.moment)}
    />
  );
}
