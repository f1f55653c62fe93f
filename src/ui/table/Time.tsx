import { For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { nameScene } from '#games/common/note-commands.ts';
import { leapAhead, nextScene, nextSession, setDate } from '#games/common/table-commands.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ForEveryone } from '#ui/kit/ForEveryone.tsx';
import { Section } from '#ui/kit/Section.tsx';

function Controls(): JSX.Element {
  const active = useActiveCharacter();
  const { calendar, sessionEnding = nextSession } = active.game;
  return (
    <div class="button-grid">
      <Dynamic component={active.screens.TimeControls} />
      <Button kind="primary" onPress={() => active.play(nextScene, {})}>
        End scene
      </Button>
      <Button onPress={() => active.play(nameScene, { scene: active.table().scene })}>Name the scene</Button>
      <For each={calendar.leaps}>
        {({ label }, leap) => <Button onPress={() => active.play(leapAhead, { leap: leap() })}>{label}</Button>}
      </For>
      <Show when={calendar.form}>
        <Button onPress={() => active.play(setDate, {})}>Set the date</Button>
      </Show>
      <Button onPress={() => active.play(sessionEnding, {})}>End game session</Button>
    </div>
  );
}

export function Time(): JSX.Element {
  const active = useActiveCharacter();
  const name = (): string | undefined => active.table().sceneNames.get(active.table().scene);

  return (
    <>
      <Section title="Time">
        <div class="panel">
          <p>
            <strong class="display">{active.game.calendar.format(active.table().day)}</strong>
            <small>
              Game session {active.table().session}, scene {active.table().scene}
              {name() && `: ${name()}`}
            </small>
          </p>
          <ForEveryone label="Move time for everyone">
            <Controls />
          </ForEveryone>
        </div>
      </Section>
      <Dynamic component={active.screens.AfterTime} />
    </>
  );
}
