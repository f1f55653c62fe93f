import { type JSX, Show } from 'solid-js';
import { casting } from '#machines/tombpunk/casting.ts';
import { Button } from '../parts/Button.tsx';
import { Aftereffects } from './Aftereffects.tsx';
import { Marks } from './Marks.tsx';
import { EndTurn, PlacePanel } from './Place.tsx';
import { Lifeblood, Scores } from './Scores.tsx';
import { useTombpunkSeat } from './seat.ts';

export function SheetPage(): JSX.Element {
  const seat = useTombpunkSeat();
  return (
    <>
      <Show when={seat.sheet().dead}>
        <div class="banner">
          <p>{seat.sheet().name} is dead. The sheet and its history stay.</p>
          <Button onPress={() => seat.edit('Back from death', [{ type: 'tombpunk.revived' }])}>
            The Narrator brings them back
          </Button>
        </div>
      </Show>
      <Aftereffects />
      <PlacePanel>
        <div class="actions">
          <EndTurn />
          <Button kind="primary" onPress={() => seat.play(casting, {})}>
            Cast a spell
          </Button>
        </div>
      </PlacePanel>
      <Scores />
      <Lifeblood />
      <Marks />
    </>
  );
}
