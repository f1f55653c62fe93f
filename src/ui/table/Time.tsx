import { For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Procedure } from '#engine/procedure.ts';
import { nameScene } from '#games/common/note-commands.ts';
import { leapAhead, nextScene, nextSession, setDate } from '#games/common/table-commands.ts';
import { withoutOwner } from '#play/run.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ForEveryone } from '#ui/kit/ForEveryone.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';

function Controls(): JSX.Element {
  const active = useActiveCharacter();
  const { calendar, sessionEnding = nextSession } = active.game;
  const { library, runner } = useSkein();

  /** Any passing of time ends the scene, and with it whatever roll someone is in the middle of. */
  async function pass<Input>(procedure: Procedure<Input>, input: Input): Promise<void> {
    const unfinished = runner
      .endingWithScene(active.sheet().table)
      .map((run) => [library().character(run.ticket.owner).state.name, run.title] as const)
      .map(([name, title]) => `${name} is in the middle of ${withoutOwner(title, name)}.`);
    if (unfinished.length === 0) return active.play(procedure, input);
    ask({
      title: 'Move on now?',
      help: `${unfinished.join(' ')} That cannot be finished once the scene is over, and what it has cost stays spent.`,
      fields: [],
      submit: 'Move on',
      onSubmit: () => active.play(procedure, input),
      other: { label: 'Not yet', act: () => undefined },
    });
  }

  return (
    <div class="button-grid">
      <Dynamic component={active.screens.TimeControls} />
      <Button kind="primary" onPress={() => pass(nextScene, {})}>
        End scene
      </Button>
      <Button onPress={() => active.play(nameScene, { scene: active.table().scene })}>Name the scene</Button>
      <For each={calendar.leaps}>
        {({ label }, leap) => <Button onPress={() => pass(leapAhead, { leap: leap() })}>{label}</Button>}
      </For>
      <Show when={calendar.form}>
        <Button onPress={() => pass(setDate, {})}>Set the date</Button>
      </Show>
      <Button onPress={() => pass(sessionEnding, {})}>End game session</Button>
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
