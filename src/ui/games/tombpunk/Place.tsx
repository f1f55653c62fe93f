import { type JSX, Show } from 'solid-js';
import { awryUpTo, describePlace, endTurn, type Place, type TombpunkTableEvent } from '#games/tombpunk/table.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { Candle } from './Candle.tsx';
import { type ActiveTombpunk, useTombpunk } from './seat.ts';

function changePlace(active: ActiveTombpunk): void {
  const from = active.table().place;
  ask({
    title: 'Where you are',
    corrects: true,
    fields: [
      { kind: 'text', key: 'name', label: 'Place', optional: true, initial: from.name },
      { kind: 'toggle', key: 'tainted', label: 'Tainted by chaos magick', initial: from.tainted },
      {
        kind: 'number',
        key: 'darkness',
        label: 'Darkness',
        min: 0,
        max: 99,
        initial: from.darkness,
        presets: [1, 4, 7, 10, 13],
      },
      { kind: 'toggle', key: 'daylight', label: 'Bright daylight', initial: from.daylight },
    ],
    onSubmit(values) {
      const to = {
        name: values.text('name'),
        tainted: values.flag('tainted'),
        darkness: values.number('darkness'),
        daylight: values.flag('daylight'),
      };
      const event: TombpunkTableEvent = { type: 'tombpunk.place-set', from, to };
      return active.editTable('The place', [event]);
    },
  });
}

export function PlacePanel(props: { children?: JSX.Element }): JSX.Element {
  const active = useTombpunk();
  const place = (): Place => active.table().place;
  return (
    <section class="panel place" classList={{ tainted: place().tainted }} aria-label="The place">
      <header>
        <Candle tainted={place().tainted} />
        <div class="grow">
          <h2>{place().name || 'Somewhere'}</h2>
          <small>{describePlace(place())}</small>
          <Show when={awryUpTo(place())}>
            {(face) => <small class="risk">Spells go awry on {face() > 1 ? `1–${face()}` : 'a 1'}</small>}
          </Show>
        </div>
        <EditButton label="Change the place" onPress={() => changePlace(active)} />
      </header>
      {props.children}
    </section>
  );
}

export function EndTurn(): JSX.Element {
  const active = useTombpunk();
  return (
    <Button onPress={() => active.editTable('End of turn', endTurn(active.table()))}>
      End turn {active.table().turn}
    </Button>
  );
}
