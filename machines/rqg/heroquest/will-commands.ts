import * as v from 'valibot';
import { work } from '#dice/working.ts';
import type { Fields, Values } from '#engine/field.ts';
import { linkTo } from '#engine/prompt.ts';
import { followUp } from '#engine/world.ts';
import type { HeroEvent } from '#games/rqg/heroquest/define.ts';
import { command } from '#games/rqg/heroquest/define.ts';
import { countField } from '#games/rqg/heroquest/fields.ts';
import { awaitsWill, type Hero } from '#games/rqg/heroquest/state.ts';
import { heroGain, willTerms } from '#games/rqg/heroquest/will.ts';
import { generation } from './generation.ts';

function willFields(hero: Hero, how: string): Fields {
  if (how === 'set') return [countField('set', 'WILL now', hero.will, { min: 1 })];
  if (how === 'raise') {
    return [
      countField('raise', 'WILL gained', 1, { min: 1 }),
      { kind: 'text', key: 'reason', label: 'For overcoming', optional: true },
    ];
  }
  return [
    { kind: 'text', key: 'god', label: 'The god you met in person', initial: hero.god },
    countField('hero', 'WILL gained', heroGain(hero), { hint: 'A Hero’s +10 replaces the bonus of the old rank.' }),
  ];
}

function willEvents({ will: from }: Hero, values: Values): HeroEvent[] {
  const how = values.text('how');
  const by = values.number(how);
  if (how === 'set') return [{ type: 'hero.will-set', from, to: by }];
  const raised: HeroEvent[] = by > 0 ? [{ type: 'hero.will-changed', from, by, reason: values.text('reason') }] : [];
  return how === 'hero' ? [{ type: 'hero.acknowledged', god: values.text('god') }, ...raised] : raised;
}

// These two lead on to the roll for WILL, which is a statechart.

export const toggleHeroquests = command({
  id: 'hero.toggle',
  input: v.object({ on: v.boolean() }),
  examples: ({ sheet }) => [{ on: !sheet.hero.opted }],
  title: ({ sheet: { hero }, input }) => (input.on && hero.will === 0 ? 'WILL' : 'Heroquests'),
  decide: ({ sheet, sheet: { hero }, table, input: { on } }) => [
    (on !== hero.opted || awaitsWill({ sheet, table })) &&
      (on && hero.will === 0 ? followUp(generation, {}) : { type: 'hero.opted', on }),
  ],
});

const WAYS = [
  { id: 'raise', label: 'Raise' },
  { id: 'hero', label: 'Become a Hero' },
  { id: 'set', label: 'Correct' },
];

export const changeWill = command({
  id: 'hero.change-will',
  title: () => 'WILL',
  form: ({ sheet: { hero } }) => ({
    working: work(willTerms(hero)),
    fields: [
      { kind: 'one', key: 'how', label: 'Change', options: WAYS },
      (above) => willFields(hero, above.text('how')),
    ],
    other: linkTo('Roll it afresh', generation, {}),
  }),
  decide: ({ sheet }, values) => willEvents(sheet.hero, values),
});
