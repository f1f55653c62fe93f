import { createMemo, createSignal, For, type JSX } from 'solid-js';
import type { Character } from '#engine/character.ts';
import { worldAt } from '#replay/moments.ts';
import type { Past } from '#replay/past.ts';
import { compare } from '#replay/trace.ts';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { createSlow } from '#ui/kit/slow.ts';
import { MomentSlider } from './MomentSlider.tsx';
import { useMomentWords } from './past.ts';
import { Shift } from './Shift.tsx';

interface Props {
  past: Past<Character>;
  stops: readonly number[];
  moment: number;
  onClose(): void;
}

/** What differs between two moments. It opens on this one and the present, or the beginning if this is the present. */
export function Compare(props: Props): JSX.Element {
  const wordsFor = useMomentWords();
  const at = async (moment: number) => worldAt(await props.past.stretch(moment), props.past.id, moment);
  const present = props.stops.at(-1) ?? 1;
  const [from, setFrom] = createSignal(props.moment < present ? props.moment : 1);
  const [to, setTo] = createSignal(present);
  const worlds = [from, to].map((moment) => createSlow(() => at(moment())));
  const differences = createMemo(() => {
    const [earlier, later] = worlds.map((world) => world());
    return earlier && later && compare(later.game.figures, earlier, later);
  });
  const end = (label: string, moment: () => number, move: (moment: number) => void): JSX.Element => (
    <div>
      <p>
        <b>{label}:</b> {Object.values(wordsFor(props.past, moment())).join(' · ')}
      </p>
      <MomentSlider past={props.past} label={label} stops={props.stops} moment={moment()} onMove={move} />
    </div>
  );

  return (
    <Dialog title="Compare two moments" onClose={props.onClose}>
      <div class="comparison">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ul class="rows" tabindex="0" aria-label="Differences">
          <For
            each={differences()}
            fallback={<li class="row">{differences() ? 'Every number is the same.' : 'Looking back…'}</li>}
          >
            {(difference) => (
              <li class="row">
                <span class="grow">{difference.figure.name}</span> <Shift of={difference} />
              </li>
            )}
          </For>
        </ul>
        {end('From', from, setFrom)}
        {end('To', to, setTo)}
      </div>
    </Dialog>
  );
}
