import { For, type JSX } from 'solid-js';
import { namesOf, ratingOf } from '#games/rqg/core/abilities.ts';
import type { Lesson } from '#games/rqg/heroquest/events.ts';
import { LESSONS } from '#games/rqg/heroquest/figures.ts';
import { addLesson, removeLesson } from '#games/rqg/heroquest/sheet-commands.ts';
import { trainingCap } from '#games/rqg/heroquest/training.ts';
import { training } from '#machines/rqg/heroquest/training.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { AddButton } from '../core/EditableSection.tsx';
import { useHero } from './active.ts';
import { MoreRow } from './MoreRow.tsx';

function LessonRow(props: { lesson: Lesson }): JSX.Element {
  const active = useHero();
  const study = () => active.play(training, { skill: props.lesson.skill, lesson: props.lesson.id });
  const remove = () => active.play(removeLesson, { id: props.lesson.id });
  return (
    <MoreRow
      name={`${props.lesson.skill} in ${props.lesson.source}`}
      onPress={study}
      deeds={[{ label: 'Put it aside', act: remove }]}
    >
      <span class="grow">
        {props.lesson.skill}{' '}
        <span data-figure={props.lesson.skill}>{ratingOf(active.sheet(), props.lesson.skill)}%</span>{' '}
        <small data-figure={LESSONS.name}>
          {props.lesson.source} has {props.lesson.left}% left · {props.lesson.rune} allows{' '}
          {trainingCap(active.sheet(), props.lesson.rune)}%
        </small>
      </span>
    </MoreRow>
  );
}

export function Training(): JSX.Element {
  const active = useHero();
  const checked = (): string[] => namesOf(active.sheet(), 'skill').filter((skill) => active.sheet().checks.has(skill));
  return (
    <Section
      title="Training"
      aside={<AddButton label="Add a source of knowledge" onPress={() => active.play(addLesson, {})} />}
    >
      <ul class="rows">
        <For each={[...active.sheet().hero.lessons.values()]}>{(lesson) => <LessonRow lesson={lesson} />}</For>
        <For each={checked()}>
          {(skill) => (
            <ActionRow
              label={skill}
              detail="Use its experience check to train it through a Rune"
              onPress={() => active.play(training, { skill })}
            />
          )}
        </For>
      </ul>
      <p class="muted">Raise a skill by WILL, from a source of knowledge or an experience check.</p>
    </Section>
  );
}
