import { createSignal, For, type JSX, Show } from 'solid-js';
import { change, setScore } from '#games/tombpunk/changes.ts';
import { ATTRIBUTES, RESOURCES, type Score } from '#games/tombpunk/scores.ts';
import { scoreField } from '#machines/tombpunk/prompts/rolls.ts';
import { testing } from '#machines/tombpunk/testing.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { type ActiveTombpunk, useTombpunk } from './seat.ts';

export function writeIn(active: ActiveTombpunk, score: Score): void {
  ask({
    title: score,
    fields: [{ ...scoreField(active.sheet(), score), initial: active.sheet().scores[score] }],
    onSubmit: (values) => active.edit(`Writing in ${score}`, setScore(active.sheet(), score, values.number(score))),
  });
}

export function Scores(): JSX.Element {
  const active = useTombpunk();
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
                onPress={() => (editing() ? writeIn(active, score) : active.play(testing, { score }))}
              >
                <small>{score}</small>{' '}
                <span class="rating" data-figure={score}>
                  {active.sheet().scores[score] ?? '–'}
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
  const active = useTombpunk();
  const now = (): number | undefined => active.sheet().scores.Lifeblood;
  const full = (): number | undefined => active.sheet().scores['Full Lifeblood'];

  function correct(): void {
    ask({
      title: 'Lifeblood',
      fields: [
        { ...scoreField(active.sheet(), 'Lifeblood'), label: 'Now', initial: now() },
        (above) => [
          {
            ...scoreField(active.sheet(), 'Full Lifeblood'),
            label: 'When unhurt',
            min: above.number('Lifeblood'),
            initial: full() ?? above.number('Lifeblood'),
          },
        ],
      ],
      onSubmit: (values) =>
        active.edit(
          'Writing in Lifeblood',
          (['Lifeblood', 'Full Lifeblood'] as const).flatMap((score) =>
            setScore(active.sheet(), score, values.number(score)),
          ),
        ),
      other: active.sheet().dead
        ? undefined
        : { label: 'They die', act: () => active.edit('Death', [{ type: 'tombpunk.died' }]) },
    });
  }

  function shift(title: string, sign: number): void {
    ask({
      title,
      fields: [{ kind: 'number', key: 'by', label: 'Lifeblood', min: 1, max: 999, initial: 1, presets: [1, 2, 3, 4] }],
      submit: title,
      onSubmit: (values) => active.edit(title, [change(active.sheet(), 'Lifeblood', sign * values.number('by'))]),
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
