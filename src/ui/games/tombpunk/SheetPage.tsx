import { type JSX, Show } from 'solid-js';
import { revive } from '#games/tombpunk/commands.ts';
import { casting } from '#machines/tombpunk/casting.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Pane, Panes } from '#ui/kit/Panes.tsx';
import { Aftereffects, Lingering } from './Aftereffects.tsx';
import { useIsNarrator, useTombpunk } from './active.ts';
import { Marks } from './Marks.tsx';
import { EndTurn, PlacePanel } from './Place.tsx';
import { Lifeblood, Scores } from './Scores.tsx';

export function SheetPage(): JSX.Element {
  const [active, isNarrator] = [useTombpunk(), useIsNarrator()];
  return (
    <Panes>
      <Pane>
        <Show when={active.sheet().dead}>
          <div class="banner">
            <p>{active.sheet().name} is dead. The sheet and its history stay.</p>
            <Button onPress={() => active.play(revive, {})}>The Narrator brings them back</Button>
          </div>
        </Show>
        <Aftereffects />
        <Lifeblood />
        <Scores />
        <PlacePanel>
          <div class="actions">
            <Show when={isNarrator()} fallback={<p class="turn">Turn {active.table().turn}</p>}>
              <EndTurn />
            </Show>
            <Show when={!active.sheet().dead}>
              <Button kind="primary" onPress={() => active.play(casting, {})}>
                Cast a spell
              </Button>
            </Show>
          </div>
        </PlacePanel>
      </Pane>
      <Pane>
        <Lingering />
        <Marks />
      </Pane>
    </Panes>
  );
}
