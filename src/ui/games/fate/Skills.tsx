import { createMemo, createSignal, For, type JSX } from 'solid-js';
import { plain } from '#engine/words.ts';
import { HIGHEST_RUNG, LOWEST_RUNG, rung, SKILLS } from '#games/fate/ladder.ts';
import { ratingOf } from '#games/fate/sheet.ts';
import { roll } from '#machines/fate/roll.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { AddButton, EditButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useFate } from './seat.ts';

export function Skills(): JSX.Element {
  const active = useFate();
  const [editing, setEditing] = createSignal(false);
  const names = createMemo(() => [...new Set([...SKILLS, ...active.sheet().skills.keys()])].sort());
  const ratedAt = (rating: number): string[] => names().filter((name) => ratingOf(active.sheet(), name) === rating);
  const ratings = createMemo(() => [...new Set(active.sheet().skills.values())].sort((a, b) => b - a));

  function rate(name?: string): void {
    ask({
      title: name ?? 'A skill',
      fields: [
        name === undefined && { kind: 'text', key: 'skill', label: 'Name', suggestions: ratedAt(0) },
        {
          kind: 'number',
          key: 'rating',
          label: 'Rating',
          min: LOWEST_RUNG,
          max: HIGHEST_RUNG,
          initial: name ? ratingOf(active.sheet(), name) : 1,
          presets: [0, 1, 2, 3, 4],
        },
      ],
      onSubmit(values) {
        const typed = name ?? values.text('skill');
        const skill = names().find((known) => plain(known) === plain(typed)) ?? typed;
        const [from, to] = [ratingOf(active.sheet(), skill), values.number('rating')];
        return active.edit(`Rating ${skill}`, from === to ? [] : [{ type: 'fate.skill-set', skill, from, to }]);
      },
    });
  }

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
            <summary>All others: {rung(0)}</summary>
            {rungOf(0)}
          </details>
        </li>
      </ul>
    </Section>
  );
}
