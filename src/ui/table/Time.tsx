import { For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { type Calendar, endScene, endSession, moveDate } from '#games/table/table.ts';
import type { Screens } from '../game.ts';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { Section } from '../parts/Section.tsx';
import { useSeat } from '../shell/seat.ts';
import { useSkein } from '../shell/skein.ts';

export function Time(): JSX.Element {
  const seat = useSeat();
  const { library } = useSkein();
  const calendar = (): Calendar => library().rulesOf(seat.id).calendar;
  const moveTo = (title: string, day: number): Promise<void> => seat.editTable(title, moveDate(seat.table(), day));

  function setDate({ fields, dayOf }: NonNullable<Screens['dateForm']>): void {
    ask({
      title: 'Set the date',
      fields: fields(seat.table().day),
      corrects: true,
      onSubmit: (values) => moveTo('Date set', dayOf(values)),
    });
  }

  function closeSession(): Promise<void> {
    const { sessionEnding } = seat.screens;
    return sessionEnding
      ? seat.play(sessionEnding, {})
      : seat.editTable('End of game session', endSession(seat.table()));
  }

  return (
    <Section title="Time">
      <div class="panel">
        <p>
          <strong class="display">{calendar().format(seat.table().day)}</strong>
          <small>
            Game session {seat.table().session}, scene {seat.table().scene}
          </small>
        </p>
        <div class="button-grid">
          <Dynamic component={seat.screens.TimeControls} />
          <Button kind="primary" onPress={() => seat.editTable('End of scene', endScene(seat.table()))}>
            End scene
          </Button>
          <For each={calendar().leaps}>
            {({ label, from }) => <Button onPress={() => moveTo(label, from(seat.table().day))}>{label}</Button>}
          </For>
          <Show when={seat.screens.dateForm}>
            {(form) => <Button onPress={() => setDate(form())}>Set the date</Button>}
          </Show>
          <Button onPress={closeSession}>End game session</Button>
        </div>
      </div>
    </Section>
  );
}
