import { For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { type Calendar, endScene, endSession, moveDate } from '#engine/table.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { Section } from '#ui/kit/Section.tsx';
import type { Screens } from '#ui/kit/screens.ts';
import { useSkein } from '#ui/kit/skein.ts';

export function Time(): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const calendar = (): Calendar => library().rulesOf(active.id).calendar;
  const moveTo = (title: string, day: number): Promise<void> => active.editTable(title, moveDate(active.table(), day));

  function setDate({ fields, dayOf }: NonNullable<Screens['dateForm']>): void {
    ask({
      title: 'Set the date',
      fields: fields(active.table().day),
      corrects: true,
      onSubmit: (values) => moveTo('Date set', dayOf(values)),
    });
  }

  function closeSession(): Promise<void> {
    const { sessionEnding } = active.screens;
    return sessionEnding
      ? active.play(sessionEnding, {})
      : active.editTable('End of game session', endSession(active.table()));
  }

  return (
    <Section title="Time">
      <div class="panel">
        <p>
          <strong class="display">{calendar().format(active.table().day)}</strong>
          <small>
            Game session {active.table().session}, scene {active.table().scene}
          </small>
        </p>
        <div class="button-grid">
          <Dynamic component={active.screens.TimeControls} />
          <Button kind="primary" onPress={() => active.editTable('End of scene', endScene(active.table()))}>
            End scene
          </Button>
          <For each={calendar().leaps}>
            {({ label, from }) => <Button onPress={() => moveTo(label, from(active.table().day))}>{label}</Button>}
          </For>
          <Show when={active.screens.dateForm}>
            {(form) => <Button onPress={() => setDate(form())}>Set the date</Button>}
          </Show>
          <Button onPress={closeSession}>End game session</Button>
        </div>
      </div>
    </Section>
  );
}
