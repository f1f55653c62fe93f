import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { rung } from '#games/fate/ladder.ts';
import { ratingOf } from '#games/fate/sheet.ts';
import { rateSkill, skillNames } from '#games/fate/sheet-commands.ts';
import { roll } from '#machines/fate/roll.ts';
import { Button } from '#ui/kit/Button.tsx';
import { AddButton, EditButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useFate } from './active.ts';

export function Skills(): JSX.Element {
  const active = useFate();
  const [editing, setEditing] = createSignal(false);
  const names = createMemo(() => skillNames(active.sheet()));
  const ratedAt = (rating: number): string[] => names().filter((name) => ratingOf(active.sheet(), name) === rating);
  const ratings = createMemo(() => [...new Set(active.sheet().skills.values())].sort((a, b) => b - a));

  const rate = (skill?: string): Promise<void> => active.play(rateSkill, { skill });

  const rungOf = (rating: number): JSX.Element => (
    <div class="skills">
      <For each={ratedAt(rating)}>
        {(skill) => (
          <Button
            data-figure={rating === 0 ? undefined : skill}
            onPress={() => (editing() ? rate(skill) : active.play(roll, { skill }))}
          >
            {skill}
          </Button>
        )}
      </For>
    </div>
  );

  return (
    <Section
      title="Skills"
      aside={
        <>
          <EditButton label="Edit skills" pressed={editing()} onPress={() => setEditing(!editing())} />
          <AddButton label="Add a skill" onPress={() => rate()} />
        </>
      }
    >
      <Show when={editing()}>
        <p class="hurts">
          <span class="grow">Tap a skill to change its rating.</span>
          <Button onPress={() => setEditing(false)}>Done</Button>
        </p>
      </Show>
      <ul class="rows ladder" classList={{ editing: editing() }}>
        <For each={ratings()}>
          {(rating) => (
            <li>
              <span>{rung(rating)}</span>
              {rungOf(rating)}
            </li>
          )}
        </For>
        <li>
          <details open={editing() || ratings().length === 0}>
            <summary>
              All {ratings().length > 0 ? 'others' : 'skills'}: {rung(0)}
            </summary>
            {rungOf(0)}
          </details>
        </li>
      </ul>
    </Section>
  );
}
