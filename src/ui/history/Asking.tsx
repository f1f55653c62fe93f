import { createSignal, type JSX, Show } from 'solid-js';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { FigurePicker } from './FigurePicker.tsx';
import { createOwnPast } from './past.ts';
import { interceptTaps } from './taps.ts';
import { Why } from './Why.tsx';
import './sheet.css';

/** While it is on the page, a tap on a number asks why, instead of rolling or changing it. It ends with the answer. */
export function Asking(props: { onDone(): void }): JSX.Element {
  const active = useActiveCharacter();
  const past = createOwnPast();
  const [asked, setAsked] = createSignal<string>();
  interceptTaps('main', (figure) => (figure === undefined ? props.onDone() : setAsked(figure)));
  return (
    <div class="banner asking">
      <FigurePicker
        label="Tap any number, or pick one"
        figures={active.game.figures.on(active.sheet())}
        onPick={setAsked}
      />
      <Show when={asked()}>
        {(name) => <Why past={past()} name={name()} world={active.world()} onClose={props.onDone} />}
      </Show>
    </div>
  );
}
