import * as v from 'valibot';
import type { Fields, Values } from '#engine/field.ts';
import { capitalised } from '#engine/words.ts';
import { abilityOf, namesOf, spelled } from '../core/abilities.ts';
import { isCharacteristic } from '../core/characteristics.ts';
import { learned, learningFields } from '../core/learning.ts';
import { letGo } from './concentration.ts';
import { command } from './define.ts';
import type { Note, OwnEvent } from './events.ts';
import { NOTE_KINDS, withFate } from './events.ts';
import { plightsOf } from './fates.ts';
import { countField, runeOptions } from './fields.ts';
import { evolveHero } from './fold.ts';
import { mostMastery, ownMastery, runesOf, setMastery } from './mastery.ts';
import { REASONS } from './phrases.ts';
import { oppositeRune, runeNamed } from './runes.ts';
import type { Hero, HeroSheet } from './state.ts';
import { PER_SPECIAL } from './training.ts';

function masteryFields(hero: Hero, rune: string, isDivine: boolean): Fields {
  const hint = oppositeRune(rune) && `${oppositeRune(rune)} gives way if the two pass 100.`;
  return [
    countField('rating', 'Mastery', ownMastery(hero, rune).rating, { max: mostMastery(isDivine), hint }),
    {
      kind: 'toggle',
      key: 'twisted',
      label: 'Twisted by Chaos',
      initial: hero.masteries.get(rune)?.twisted,
      advanced: true,
    },
  ];
}

export const writeMastery = command({
  id: 'hero.write-mastery',
  input: v.object({ rune: v.optional(v.string()) }),
  examples: () => [{ rune: 'Death' }, { rune: 'Fertility' }],
  title: () => 'Rune mastery',
  form: ({ sheet: { hero }, input }) => ({
    title: 'Set a mastery',
    corrects: true,
    fields: [
      { kind: 'text', key: 'rune', label: 'Rune', initial: input.rune, suggestions: runesOf(hero) },
      { kind: 'toggle', key: 'divine', label: 'A god, whose Runes can pass 100', initial: hero.divine, advanced: true },
      (above) => masteryFields(hero, runeNamed(above.text('rune')), above.flag('divine')),
      { kind: 'text', key: 'reason', label: 'Why', optional: true },
    ],
  }),
  decide({ sheet }, values) {
    const [rune, twisted, divine] = [runeNamed(values.text('rune')), values.flag('twisted'), values.flag('divine')];
    const natures: OwnEvent[] = [];
    if (divine !== sheet.hero.divine) natures.push({ type: 'hero.divinity-set', on: divine });
    if (twisted !== Boolean(sheet.hero.masteries.get(rune)?.twisted))
      natures.push({ type: 'hero.rune-twisted', rune, on: twisted });
    const { hero } = natures.reduce(evolveHero, sheet);
    return [...natures, ...setMastery(hero, rune, values.number('rating'), values.text('reason') || REASONS.typed)];
  },
});

export const addMark = command({
  id: 'hero.add-mark',
  title: () => 'Mark',
  form: () => ({
    title: 'Add a mark',
    fields: [
      { kind: 'one', key: 'kind', label: 'Kind', options: NOTE_KINDS.map((id) => ({ id, label: capitalised(id) })) },
      (above) => [
        {
          kind: 'text',
          key: 'text',
          label: 'What it is',
          hint:
            above.text('kind') === 'formula'
              ? 'A formula lets you will a spell’s effect. The spells on your sheet are formulas already.'
              : undefined,
        },
      ],
    ],
  }),
  decide: ({ run }, values) => [
    {
      type: 'hero.noted',
      note: withFate({ id: run, kind: values.text('kind') as Note['kind'], text: values.text('text') }),
    },
  ],
});

const byId = v.object({ id: v.string() });

export const liftMark = command({
  id: 'hero.lift-mark',
  input: byId,
  examples: ({ sheet }) => [...sheet.hero.notes.keys()].map((id) => ({ id })),
  title: ({ sheet, input }) => plightsOf(sheet).find(({ note }) => note.id === input.id)?.remedy ?? 'Mark',
  decide({ sheet, input }) {
    const note = sheet.hero.notes.get(input.id);
    return note ? [{ type: 'hero.note-removed', note }] : [];
  },
});

export const stopConcentrating = command({
  id: 'hero.stop-concentrating',
  title: () => 'Concentration',
  decide: letGo,
});

const skillIn = (sheet: HeroSheet, values: Values): string => spelled(sheet, 'skill', values.text('skill'));

export const addLesson = command({
  id: 'hero.add-lesson',
  title: () => 'Source of knowledge',
  form({ sheet }) {
    const sources = [...new Set([...sheet.hero.lessons.values()].map(({ source }) => source))];
    const check = (typed: string): string | undefined => {
      const name = spelled(sheet, 'skill', typed);
      return isCharacteristic(name) || abilityOf(sheet, name).kind !== 'skill' ? `${name} is not a skill.` : undefined;
    };
    return {
      title: 'A source of knowledge',
      help: 'Add it once for each skill that it teaches.',
      fields: [
        { kind: 'text', key: 'source', label: 'Source', initial: sources.at(-1), suggestions: sources },
        { kind: 'text', key: 'skill', label: 'Skill', suggestions: namesOf(sheet, 'skill'), check },
        (above) => (skillIn(sheet, above) ? learningFields(sheet, [skillIn(sheet, above)]) : []),
        { kind: 'one', key: 'rune', label: 'The skill’s Rune', options: runeOptions(sheet.hero) },
        countField('left', 'Percent that it can teach', 25, {
          min: 1,
          hint: `If the source is given as points of special chance, each is worth ${PER_SPECIAL}%.`,
        }),
      ],
    };
  },
  decide({ run, sheet }, values) {
    const skill = skillIn(sheet, values);
    const lesson = {
      id: run,
      source: values.text('source'),
      skill,
      rune: values.text('rune'),
      left: values.number('left'),
    };
    return [...learned(sheet, [skill], values), { type: 'hero.lesson-found', lesson }];
  },
});

export const removeLesson = command({
  id: 'hero.remove-lesson',
  input: byId,
  examples: ({ sheet }) => [...sheet.hero.lessons.keys()].map((id) => ({ id })),
  title: () => 'Source of knowledge',
  decide({ sheet, input: { id } }) {
    const source = sheet.hero.lessons.get(id)?.source;
    return [source !== undefined && { type: 'hero.lesson-removed', id, source }];
  },
});
