import * as v from 'valibot';
import { adding } from '#dice/working.ts';
import type { Values } from '#engine/field.ts';
import { firmly } from '#engine/procedure.ts';
import { amount } from '#engine/prompt.ts';
import { done } from '#engine/statechart.ts';
import { namesOf, ratingOf } from '#games/rqg/core/abilities.ts';
import { shift } from '#games/rqg/core/changes.ts';
import { objectionsToLearning, whyLearningLapsed } from '#games/rqg/core/triggers.ts';
import { isWithinTime, timeTerm } from '#games/rqg/heroquest/attempt.ts';
import type { HeroHappening } from '#games/rqg/heroquest/define.ts';
import { procedure } from '#games/rqg/heroquest/define.ts';
import type { Lesson } from '#games/rqg/heroquest/events.ts';
import { runeOptions } from '#games/rqg/heroquest/fields.ts';
import { nameMastery } from '#games/rqg/heroquest/runes.ts';
import type { HeroSheet } from '#games/rqg/heroquest/state.ts';
import { learnable, trainingCap } from '#games/rqg/heroquest/training.ts';
import { bareTrial, type Trial, timeNotice } from './prompts/trial.ts';
import { STRIVING, type Strife, wasAchieved } from './steps/striving.ts';
import { willing } from './steps/willing.ts';

/** Without a `lesson`, it is the skill's experience check that is trained. */
const input = v.object({ skill: v.string(), lesson: v.optional(v.string()) });
type Input = v.InferOutput<typeof input>;
type Now = Strife<Input>;

const EXPERIENCE_DIE = 6;

const titleOf = ({ skill }: Input): string => `Train ${skill}`;

function lessonOf({ sheet, input }: { sheet: HeroSheet; input: Input }): Lesson | undefined {
  return sheet.hero.lessons.get(input.lesson ?? '');
}

const runeOf = (context: Now, values: Values): string => lessonOf(context)?.rune ?? values.text('rune');

function trialOf(context: Now): Trial {
  const { sheet, input } = context;
  const lesson = lessonOf(context);
  const { title, effort } = bareTrial(context, titleOf(input));
  return {
    title,
    ruling:
      'The rules ask only for a WILL roll, so it is WILL × 1. Training on an experience check gives the usual 1D6.',
    fields: [
      !lesson && { kind: 'one', key: 'rune', label: 'The skill’s Rune', options: runeOptions(sheet.hero) },
      {
        kind: 'toggle',
        key: 'withinTime',
        label: 'In the mortal world',
        initial: isWithinTime(sheet.hero),
        advanced: true,
      },
    ],
    effort(values, tries) {
      const rune = runeOf(context, values);
      const gain = learnable(sheet, input.skill, rune, lesson?.left ?? EXPERIENCE_DIE);
      const limit = `${input.skill} is at ${ratingOf(sheet, input.skill)}%, and your ${nameMastery(rune)} can train it to ${trainingCap(sheet, rune)}% at most.`;
      const notes = gain > 0 ? [limit, `It can gain ${gain}%.`] : [];
      const { notes: time = [], remedy } = timeNotice(sheet.hero, values.flag('withinTime'));
      return {
        working: adding(effort(values, tries).working, timeTerm(values.flag('withinTime'))),
        notes: [...time, ...notes],
        remedy,
        refused: gain > 0 ? undefined : limit,
      };
    },
  };
}

function gainOf(context: Now, offered: number): number {
  const { sheet, input, memo } = context;
  // With nothing learnable, the roll was made only because the gamemaster lifted the cap.
  return learnable(sheet, input.skill, runeOf(context, memo.values), offered) || offered;
}

function study(context: Now): HeroHappening[] {
  const { id, source, skill, left } = lessonOf(context) as Lesson;
  const by = gainOf(context, left);
  return [...shift(context.sheet, skill, by), { type: 'hero.lesson-studied', id, source, from: left, by }];
}

function practise(context: Now, rolled: number): HeroHappening[] {
  const { sheet, input } = context;
  const earlier = sheet.experienceRolls.get(input.skill) ?? 0;
  return [
    { type: 'rqg.experience-rolled', ability: input.skill, earlier, learned: true },
    ...shift(sheet, input.skill, gainOf(context, rolled)),
  ];
}

export const training = procedure({
  id: 'hero.training',
  input,
  examples: ({ sheet }) => [
    ...[...sheet.hero.lessons.values()].map(({ id, skill }) => ({ skill, lesson: id })),
    ...namesOf(sheet, 'skill')
      .filter((skill) => sheet.checks.has(skill))
      .map((skill) => ({ skill })),
  ],
  agency: 'willed',
  title: ({ input }) => titleOf(input),
  refusal(opening) {
    const { sheet, input } = opening;
    if (input.lesson && !lessonOf(opening)?.left) return firmly('That source has no more to teach.');
    const isOpen = input.lesson || sheet.checks.has(input.skill);
    return (
      objectionsToLearning.ask(opening)[0] ??
      (isOpen ? undefined : { reason: 'Training needs a check, or a source of knowledge.' })
    );
  },
  lapsed: (now, then) => whyLearningLapsed(now, then, now.input.lesson ? undefined : now.input.skill),
  memo: STRIVING,
  actions: { study, practise: (context, { total }) => practise(context, total) },
  guards: { wasAchieved, hasSource: (context) => lessonOf(context) !== undefined },
  initial: 'persevering',
  states: {
    persevering: {
      ...willing('Training takes a roll of WILL × 1.', trialOf),
      onDone: [{ guard: 'wasAchieved', target: 'learning' }, { target: 'done' }],
    },
    learning: {
      description: 'A skill can rise to five times your mastery of its Rune.',
      always: [
        { guard: 'hasSource', description: 'if you have a source of knowledge', target: 'studying' },
        { target: 'practising' },
      ],
    },
    studying: {
      description: 'A source of knowledge teaches all that it has, up to that.',
      type: 'final',
      entry: 'study',
    },
    practising: {
      description: 'A check gives 1D6.',
      meta: { ask: ({ input }) => amount('gain', `${input.skill} gains`, [EXPERIENCE_DIE]) },
      exit: 'practise',
      on: { rolled: 'done' },
    },
    done,
  },
});
