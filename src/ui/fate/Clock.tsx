import { For, type JSX, Show } from 'solid-js';
import { isCleanIn, isFull, SPACES, warningOf, whyGone } from '#games/fate/corruption.ts';
import { mark } from '#machines/fate/mark.ts';
import { MOST_MARKS } from '#machines/fate/steps/marking.ts';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { EditButton } from '../parts/IconButtons.tsx';
import { ClockFace } from './ClockFace.tsx';
import { type FateSeat, useFateSeat } from './seat.ts';

const CAUSES = [
  { label: 'Spell', cause: 'Casting a spell' },
  { label: 'Old tech', cause: 'Old One technology' },
  { label: 'Horror', cause: 'A horror’s attack' },
];

function markOther(seat: FateSeat): void {
  ask({
    title: 'Mark corruption',
    fields: [
      { kind: 'text', key: 'cause', label: 'Cause' },
      { kind: 'number', key: 'marks', label: 'Marks', min: 1, max: MOST_MARKS, initial: 1, presets: [1, 2, 3] },
    ],
    submit: 'Mark it',
    onSubmit: (values) => seat.playQuietly(mark, { cause: values.text('cause'), marks: values.number('marks') }),
  });
}

function correct(seat: FateSeat): void {
  const { clock: from, gone } = seat.sheet();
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
      seat.edit('Correction', [
        ...(gone ? [{ type: 'fate.returned' } as const] : []),
        { type: 'fate.clock-set', from, to: values.number('clock') },
      ]),
  });
}

export function Clock(): JSX.Element {
  const seat = useFateSeat();
  const warning = (): string | undefined =>
    whyGone(seat.sheet()) ?? (isFull(seat.sheet()) ? 'The clock is full.' : warningOf(seat.sheet()));
  return (
    <section class="panel clock" classList={{ ominous: warning() !== undefined }} aria-label="Corruption">
      <header>
        <ClockFace filled={seat.sheet().clock} />
        <div class="grow">
          <h2>Corruption</h2>
          <Show when={!seat.sheet().gone}>
            <small>{isCleanIn(seat.sheet(), seat.table()) ? 'No mark this session' : 'Marked this session'}</small>
          </Show>
          <p class="warning" aria-live="polite">
            {warning()}
          </p>
        </div>
        <EditButton label={seat.sheet().gone ? 'Bring them back' : 'Correct the clock'} onPress={() => correct(seat)} />
      </header>
      <Show when={!seat.sheet().gone}>
        <fieldset class="actions causes">
          <legend>Mark it for</legend>
          <For each={CAUSES}>
            {({ label, cause }) => <Button onPress={() => seat.playQuietly(mark, { cause, marks: 1 })}>{label}</Button>}
          </For>
          <Button onPress={() => markOther(seat)}>Other</Button>
        </fieldset>
      </Show>
    </section>
  );
}
