import { type JSX, Show } from 'solid-js';
import { casting } from '#machines/tombpunk/casting.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Aftereffects } from './Aftereffects.tsx';
import { Marks } from './Marks.tsx';
import { EndTurn, PlacePanel } from './Place.tsx';
import { Lifeblood, Scores } from './Scores.tsx';
import { useTombpunk } from './seat.ts';

export function SheetPage(): JSX.Element {
  const active = useTombpunk();
  return (
    <>
      <Show when={active.sheet().dead}>
        <div class="banner">
          <p>{active.sheet().name} is dead. The sheet and its history stay.</p>
          <Button onPress={() => active.edit('Back from death', [{ type: 'tombpunk.revived' }])}>
            The Narrator brings them back
          </Button>
        </div>
      </Show>
      <Aftereffects />
      <PlacePanel>
        <div class="actions">
          <EndTurn />
          <Button kind="primary" onPress={() => active.play(casting, {})}>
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
