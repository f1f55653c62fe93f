import { For, type JSX } from 'solid-js';
import type { Values } from '#engine/field.ts';
import { namesOf, ratingOf, spelled } from '#games/rqg/core/abilities.ts';
import { learned, learningFields } from '#games/rqg/core/learning.ts';
import type { Lesson } from '#games/rqg/heroquest/events.ts';
import { LESSONS } from '#games/rqg/heroquest/figures.ts';
import { PER_SPECIAL, trainingCap } from '#games/rqg/heroquest/training.ts';
import { newId } from '#log/id.ts';
import { runeOptions } from '#machines/rqg/heroquest/prompts/attempt-fields.ts';
import { countField } from '#machines/rqg/heroquest/setup.ts';
import { training } from '#machines/rqg/heroquest/training.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { AddButton } from '../core/EditableSection.tsx';
import { MoreRow } from './MoreRow.tsx';
import { type ActiveHero, useHero } from './seat.ts';

function addLesson(active: ActiveHero): void {
  const sheet = active.sheet();
  const sources = [...new Set([...sheet.hero.lessons.values()].map(({ source }) => source))];
  const skillIn = (values: Values): string => spelled(sheet, 'skill', values.text('skill'));
  ask({
    title: 'A source of knowledge',
    help: 'Add it once for each skill that it teaches.',
    fields: [
      { kind: 'text', key: 'source', label: 'Source', initial: sources.at(-1), suggestions: sources },
      { kind: 'text', key: 'skill', label: 'Skill', suggestions: namesOf(sheet, 'skill') },
      (above) => (skillIn(above) ? learningFields(sheet, [skillIn(above)]) : []),
      { kind: 'one', key: 'rune', label: 'The skill’s Rune', options: runeOptions(sheet.hero) },
      countField('left', 'Percent that it can teach', 25, {
        min: 1,
        hint: `Each point of special chance is ${PER_SPECIAL}%.`,
      }),
    ],
    onSubmit(values) {
      const skill = skillIn(values);
      const lesson = {
        id: newId(),
        source: values.text('source'),
        skill,
        rune: values.text('rune'),
        left: values.number('left'),
      };
      return active.edit('Source of knowledge', [
        ...learned(sheet, [skill], values),
        { type: 'hero.lesson-found', lesson },
      ]);
    },
  });
}

function LessonRow(props: { lesson: Lesson }): JSX.Element {
  const active = useHero();
  const study = () => active.play(training, { skill: props.lesson.skill, lesson: props.lesson.id });
  const remove = () =>
    active.edit('Source of knowledge', [
      { type: 'hero.lesson-removed', id: props.lesson.id, source: props.lesson.source },
    ]);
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
    <Section title="Training" aside={<AddButton label="Add a source of knowledge" onPress={() => addLesson(active)} />}>
      <ul class="rows">
        <For each={[...active.sheet().hero.lessons.values()]}>{(lesson) => <LessonRow lesson={lesson} />}</For>
        <For each={checked()}>
          {(skill) => (
            <ActionRow
              label={skill}
              detail="Train its check through a Rune"
              onPress={() => active.play(training, { skill })}
            />
          )}
        </For>
      </ul>
    </Section>
  );
}
