import { createMemo, createSignal, For, type JSX } from 'solid-js';
import { HIGHEST_RUNG, LOWEST_RUNG, rung, SKILLS } from '#games/fate/ladder.ts';
import { ratingOf } from '#games/fate/sheet.ts';
import { plain } from '#games/words.ts';
import { roll } from '#machines/fate/roll.ts';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { AddButton, EditButton } from '../parts/IconButtons.tsx';
import { Section } from '../parts/Section.tsx';
import { useFateSeat } from './seat.ts';

export function Skills(): JSX.Element {
  const seat = useFateSeat();
  const [editing, setEditing] = createSignal(false);
  const names = createMemo(() => [...new Set([...SKILLS, ...seat.sheet().skills.keys()])].sort());
  const ratedAt = (rating: number): string[] => names().filter((name) => ratingOf(seat.sheet(), name) === rating);
  const ratings = createMemo(() => [...new Set(seat.sheet().skills.values())].sort((a, b) => b - a));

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
          initial: name ? ratingOf(seat.sheet(), name) : 1,
          presets: [0, 1, 2, 3, 4],
        },
      ],
      onSubmit(values) {
        const typed = name ?? values.text('skill');
        const skill = names().find((known) => plain(known) === plain(typed)) ?? typed;
        const [from, to] = [ratingOf(seat.sheet(), skill), values.number('rating')];
        return seat.edit(`Rating ${skill}`, from === to ? [] : [{ type: 'fate.skill-set', skill, from, to }]);
      },
    });
  }

  const rungOf = (rating: number): JSX.Element => (
    <div class="skills">
      <For each={ratedAt(rating)}>
        {(skill) => (
          <Button
            data-figure={rating === 0 ? undefined : skill}
            onPress={() => (editing() ? rate(skill) : seat.play(roll, { skill }))}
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
