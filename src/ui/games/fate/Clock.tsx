import { For, type JSX, Show } from 'solid-js';
import { isCleanIn, isFull, SPACES, warningOf, whyGone } from '#games/fate/corruption.ts';
import { mark } from '#machines/fate/mark.ts';
import { MOST_MARKS } from '#machines/fate/steps/marking.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { ClockFace } from './ClockFace.tsx';
import { type ActiveFate, useFate } from './seat.ts';

const CAUSES = [
  { label: 'Spell', cause: 'Casting a spell' },
  { label: 'Old tech', cause: 'Old One technology' },
  { label: 'Horror', cause: 'A horror’s attack' },
];

function markOther(active: ActiveFate): void {
  ask({
    title: 'Mark corruption',
    fields: [
      { kind: 'text', key: 'cause', label: 'Cause' },
      { kind: 'number', key: 'marks', label: 'Marks', min: 1, max: MOST_MARKS, initial: 1, presets: [1, 2, 3] },
    ],
    submit: 'Mark it',
    onSubmit: (values) => active.playQuietly(mark, { cause: values.text('cause'), marks: values.number('marks') }),
  });
}

function correct(active: ActiveFate): void {
  const { clock: from, gone } = active.sheet();
  ask({
    title: gone ? 'Bring them back' : 'Correct the clock',
    corrects: !gone && from < SPACES,
    help: 'This is the gamemaster’s word, and counts as no mark.',
    fields: [
      {
        kind: 'number',
        key: 'clock',
        label: 'Filled spaces',
        min: 0,
        max: SPACES - 1,
        initial: Math.min(from, SPACES - 1),
        presets: [0, 1, 2, 3],
      },
    ],
    onSubmit: (values) =>
      active.edit('Correction', [
        ...(gone ? [{ type: 'fate.returned' } as const] : []),
        { type: 'fate.clock-set', from, to: values.number('clock') },
      ]),
  });
}

export function Clock(): JSX.Element {
  const active = useFate();
  const warning = (): string | undefined =>
    whyGone(active.sheet()) ?? (isFull(active.sheet()) ? 'The clock is full.' : warningOf(active.sheet()));
  return (
    <section class="panel clock" classList={{ ominous: warning() !== undefined }} aria-label="Corruption">
      <header>
        <ClockFace filled={active.sheet().clock} />
        <div class="grow">
          <h2>Corruption</h2>
          <Show when={!active.sheet().gone}>
            <small>{isCleanIn(active.sheet(), active.table()) ? 'No mark this session' : 'Marked this session'}</small>
          </Show>
          <p class="warning" aria-live="polite">
            {warning()}
          </p>
        </div>
        <EditButton
          label={active.sheet().gone ? 'Bring them back' : 'Correct the clock'}
          onPress={() => correct(active)}
        />
      </header>
      <Show when={!active.sheet().gone}>
        <fieldset class="actions causes">
          <legend>Mark it for</legend>
          <For each={CAUSES}>
            {({ label, cause }) => (
              <Button onPress={() => active.playQuietly(mark, { cause, marks: 1 })}>{label}</Button>
            )}
          </For>
          <Button onPress={() => markOther(active)}>Other</Button>
        </fieldset>
      </Show>
    </section>
  );
}
