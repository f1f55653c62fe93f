import { type JSX, Show } from 'solid-js';
import { isShared } from '#engine/shared-table.ts';
import { changePlace, endTurn } from '#games/tombpunk/commands.ts';
import { awryUpTo, describePlace, type Place } from '#games/tombpunk/table.ts';
import { Button } from '#ui/kit/Button.tsx';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { useTombpunk } from './active.ts';
import { Candle } from './Candle.tsx';

export function PlacePanel(props: { children?: JSX.Element }): JSX.Element {
  const active = useTombpunk();
  const place = (): Place => active.table().place;
  return (
    <section class="panel place" classList={{ tainted: place().tainted }} aria-label="The place">
      <header>
        <Candle tainted={place().tainted} />
        <div class="grow">
          <h2>{place().name || 'Where you are'}</h2>
          <small>{describePlace(place())}</small>
          <Show when={awryUpTo(place())}>
            {(face) => <small class="risk">Spells go awry on {face() > 1 ? `1–${face()}` : 'a 1'}</small>}
          </Show>
        </div>
        <EditButton label="Change the place" onPress={() => active.play(changePlace, {})} />
      </header>
      {props.children}
    </section>
  );
}

export function EndTurn(): JSX.Element {
  const active = useTombpunk();
  return (
    <Button onPress={() => active.play(endTurn, {})}>
      End turn {active.table().turn}
      {isShared(active.table()) && ' for everyone'}
    </Button>
  );
}
