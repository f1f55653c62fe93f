import { createMemo, createSignal, For, type JSX } from 'solid-js';
import { worldAt } from '#replay/moments.ts';
import { compare } from '#replay/trace.ts';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { describeMoment, MomentSlider } from './MomentSlider.tsx';
import { usePast } from './past.ts';
import { Shift } from './Shift.tsx';

/** What differs between two moments. It opens on this one and the present, or the beginning if this is the present. */
export function Compare(props: { stops: readonly number[]; moment: number; onClose(): void }): JSX.Element {
  const past = usePast();
  const { library } = useSkein();
  const at = (moment: number) => worldAt(library(), past.thread().id, moment);
  const present = props.stops.at(-1) ?? 1;
  const [from, setFrom] = createSignal(props.moment < present ? props.moment : 1);
  const [to, setTo] = createSignal(present);
  const differences = createMemo(() => compare(past.figures, at(from()), at(to())));
  const end = (label: string, moment: () => number, move: (moment: number) => void): JSX.Element => (
    <div>
      <p>
        <b>{label}</b> {describeMoment(past, moment())}
      </p>
      <MomentSlider label={label} stops={props.stops} moment={moment()} onMove={move} />
    </div>
  );

  return (
    <Dialog title="Compare two moments" onClose={props.onClose}>
      <div class="comparison">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ul class="rows" tabindex="0" aria-label="Differences">
          <For each={differences()} fallback={<li class="row">Every number is the same.</li>}>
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
