import Minus from 'lucide-solid/icons/minus';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { heal, nudgeResource, wound, writeLifeblood, writeScore } from '#games/tombpunk/commands.ts';
import { ATTRIBUTES, RESOURCES } from '#games/tombpunk/scores.ts';
import { testing } from '#machines/tombpunk/testing.ts';
import { Button } from '#ui/kit/Button.tsx';
import { AddButton, EditButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useTombpunk } from './active.ts';

function Nudges(props: { score: (typeof RESOURCES)[number] }): JSX.Element {
  const active = useTombpunk();
  const nudge = (by: -1 | 1): Promise<void> => active.play(nudgeResource, { score: props.score, by });
  return (
    <Show when={active.sheet().scores[props.score] !== undefined && !active.sheet().dead}>
      <div class="nudges play-only">
        <Button
          kind="icon"
          aria-label={`Spend a point of ${props.score}`}
          disabled={active.sheet().scores[props.score] === 0}
          onPress={() => nudge(-1)}
        >
          <Minus />
        </Button>
        <AddButton label={`Gain a point of ${props.score}`} onPress={() => nudge(1)} />
      </div>
    </Show>
  );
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
                onPress={() => (editing() ? active.play(writeScore, { score }) : active.play(testing, { score }))}
              >
                <small>{score}</small>{' '}
                <span class="rating" data-figure={score}>
                  {active.sheet().scores[score] ?? '–'}
                </span>
              </Button>
              <Show when={RESOURCES.find((each) => each === score)}>{(each) => <Nudges score={each()} />}</Show>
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
  const isHurt = (): boolean => now() === 0 || (now() ?? Infinity) < (full() ?? 0);

  return (
    <div class="lifeblood" classList={{ hurt: isHurt() }}>
      <Button kind="bare" class="tile" onPress={() => active.play(writeLifeblood, {})}>
        <small>Lifeblood</small>{' '}
        <span class="rating" data-figure="Lifeblood">
          {now() ?? '–'}
        </span>{' '}
        <Show when={full()}>
          <small data-figure="Full Lifeblood">of {full()}</small>
        </Show>
      </Button>
      <Show when={now() !== undefined && !active.sheet().dead}>
        <Button onPress={() => active.play(wound, {})}>Wound</Button>
        <Button onPress={() => active.play(heal, {})}>Heal</Button>
      </Show>
    </div>
  );
}
