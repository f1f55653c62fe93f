import { createSignal, For, type JSX, Show } from 'solid-js';
import { change, setScore } from '#games/tombpunk/changes.ts';
import { ATTRIBUTES, RESOURCES, type Score } from '#games/tombpunk/scores.ts';
import { scoreField } from '#machines/tombpunk/rolls.ts';
import { testing } from '#machines/tombpunk/testing.ts';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { EditButton } from '../parts/IconButtons.tsx';
import { Section } from '../parts/Section.tsx';
import { type TombpunkSeat, useTombpunkSeat } from './seat.ts';

export function writeIn(seat: TombpunkSeat, score: Score): void {
  ask({
    title: score,
    fields: [{ ...scoreField(seat.sheet(), score), initial: seat.sheet().scores[score] }],
    onSubmit: (values) => seat.edit(`Writing in ${score}`, setScore(seat.sheet(), score, values.number(score))),
  });
}

export function Scores(): JSX.Element {
  const seat = useTombpunkSeat();
  const [editing, setEditing] = createSignal(false);
  return (
    <Section
      title="Tests and checks"
      aside={<EditButton label="Edit scores" pressed={editing()} onPress={() => setEditing(!editing())} />}
    >
      <ul class="tiles scores" classList={{ editing: editing() }}>
        <For each={[...ATTRIBUTES, ...RESOURCES]}>
          {(score) => (
            <li>
              <Button
                kind="bare"
                class="tile"
                onPress={() => (editing() ? writeIn(seat, score) : seat.play(testing, { score }))}
              >
                <small>{score}</small>{' '}
                <span class="rating" data-figure={score}>
                  {seat.sheet().scores[score] ?? '–'}
                </span>
              </Button>
            </li>
          )}
        </For>
      </ul>
    </Section>
  );
}

export function Lifeblood(): JSX.Element {
  const seat = useTombpunkSeat();
  const now = (): number | undefined => seat.sheet().scores.Lifeblood;
  const full = (): number | undefined => seat.sheet().scores['Full Lifeblood'];

  function correct(): void {
    ask({
      title: 'Lifeblood',
      fields: [
        { ...scoreField(seat.sheet(), 'Lifeblood'), label: 'Now', initial: now() },
        (above) => [
          {
            ...scoreField(seat.sheet(), 'Full Lifeblood'),
            label: 'When unhurt',
            min: above.number('Lifeblood'),
            initial: full() ?? above.number('Lifeblood'),
          },
        ],
      ],
      onSubmit: (values) =>
        seat.edit(
          'Writing in Lifeblood',
          (['Lifeblood', 'Full Lifeblood'] as const).flatMap((score) =>
            setScore(seat.sheet(), score, values.number(score)),
          ),
        ),
      other: seat.sheet().dead
        ? undefined
        : { label: 'They die', act: () => seat.edit('Death', [{ type: 'tombpunk.died' }]) },
    });
  }

  function shift(title: string, sign: number): void {
    ask({
      title,
      fields: [{ kind: 'number', key: 'by', label: 'Lifeblood', min: 1, max: 999, initial: 1, presets: [1, 2, 3, 4] }],
      submit: title,
      onSubmit: (values) => seat.edit(title, [change(seat.sheet(), 'Lifeblood', sign * values.number('by'))]),
    });
  }

  return (
    <div class="lifeblood">
      <Button kind="bare" class="tile" onPress={correct}>
        <small>Lifeblood</small>{' '}
        <span class="rating" data-figure="Lifeblood">
          {now() ?? '–'}
        </span>{' '}
        <Show when={full()}>
          <small data-figure="Full Lifeblood">of {full()}</small>
        </Show>
      </Button>
      <Show when={now() !== undefined}>
        <Button onPress={() => shift('Wound', -1)}>Wound</Button>
        <Button onPress={() => shift('Heal', 1)}>Heal</Button>
      </Show>
    </div>
  );
}
