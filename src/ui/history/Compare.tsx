import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import type { Character } from '#engine/character.ts';
import { counted } from '#engine/words.ts';
import { worldAt } from '#replay/moments.ts';
import type { Past } from '#replay/past.ts';
import { compare, type Difference } from '#replay/trace.ts';
import { Button } from '#ui/kit/Button.tsx';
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

/** Taking up a set of rules can put dozens of numbers on a sheet, and none of them has changed. */
const isNewNumber = ({ from, to }: Difference): boolean => from === undefined && typeof to === 'number';
const MOST_NEW = 5;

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
  const [showsNew, setShowsNew] = createSignal(false);
  const added = (): Difference[] => differences()?.filter(isNewNumber) ?? [];
  const isFolded = (): boolean => !showsNew() && added().length > MOST_NEW;
  const shown = (): Difference[] => [
    ...(differences()?.filter((each) => !isNewNumber(each)) ?? []),
    ...(isFolded() ? [] : added()),
  ];
  function tally(): string {
    if (!differences()) return 'Looking back…';
    return differences()?.length ? counted(differences()?.length ?? 0, 'difference') : 'Every number is the same.';
  }
  const end = (label: string, moment: () => number, move: (moment: number) => void): JSX.Element => (
    <div>
      <p>
        <b>{label}:</b>{' '}
        {moment() === props.stops.at(-1) ? 'Now' : Object.values(wordsFor(props.past, moment())).join(' · ')}
      </p>
      <MomentSlider past={props.past} label={label} stops={props.stops} moment={moment()} onMove={move} />
    </div>
  );

  return (
    <Dialog title="Compare two moments" onClose={props.onClose}>
      <div class="comparison">
        <small>{tally()}</small>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ul class="rows" tabindex="0" aria-label="Differences">
          <For each={shown()}>
            {(difference) => (
              <li class="row">
                <span class="grow">{difference.figure.name}</span> <Shift of={difference} />
              </li>
            )}
          </For>
          <Show when={isFolded()}>
            <li>
              <Button kind="quiet" onPress={() => setShowsNew(true)}>
                {added().length} numbers are new to the sheet
              </Button>
            </li>
          </Show>
        </ul>
        {end('From', from, setFrom)}
        {end('To', to, setTo)}
      </div>
    </Dialog>
  );
}
