import { createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { FigurePicker } from './FigurePicker.tsx';
import { createOwnPast } from './past.ts';
import { interceptTaps } from './taps.ts';
import { Why } from './Why.tsx';
import './sheet.css';

/** While it is on the page, a tap on a number asks why, instead of rolling or changing it. */
export function Asking(props: { onDone(): void }): JSX.Element {
  const active = useActiveCharacter();
  const past = createOwnPast();
  const [asked, setAsked] = createSignal<string>();
  interceptTaps('main', (figure) => (figure === undefined ? props.onDone() : setAsked(figure)));
  onCleanup(props.onDone);
  return (
    <div class="banner asking">
      <FigurePicker
        label="Tap any number, or pick one"
        prompt="Tap a number"
        picked={asked()}
        figures={active.game.figures.on(active.sheet())}
        onPick={setAsked}
      />
      <Button onPress={props.onDone}>Done</Button>
      <Show when={asked()}>
        {(name) => <Why past={past()} name={name()} world={active.world()} onClose={() => setAsked(undefined)} />}
      </Show>
    </div>
  );
}
