import * as v from 'valibot';
import { type Companion, companionsOf, nameFor } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import type { Field, Fields, Values } from '#engine/field.ts';
import type { Refusal } from '#engine/procedure.ts';
import { firmly } from '#engine/procedure.ts';
import { trigger } from '#engine/triggers.ts';
import { listed } from '#engine/words.ts';
import { atTable, toOther } from '#engine/world.ts';
import { drink, leftBehind } from './blood.ts';
import type { HeroWorld } from './define.ts';
import { command, tableCommand } from './define.ts';
import { endingQuest, joiningQuest } from './errands.ts';
import type { Quest } from './events.ts';
import { bars } from './fates.ts';
import { countField, fellowOptions } from './fields.ts';
import { UPSHOTS } from './phrases.ts';
import { endQuest } from './quest.ts';
import type { Stakes } from './state.ts';
import { MOST_INTEREST, willOf } from './will.ts';

export const PLANES = [
  { id: 'hero', label: 'The Hero plane' },
  { id: 'time', label: 'The mortal world', detail: '−100 to WILL rolls' },
];

export const livesField = (people: number): Field =>
  countField('people', 'People whose lives depend on it', people, {
    max: 999_999_999,
    hint: '2 people give +1 WILL, 4 give +2, 8 give +3, and so on.',
  });

function stakesFields({ interest, people }: Stakes): Fields {
  return [
    countField('interest', `Personal interest, 0 to ${MOST_INTEREST}`, interest, {
      max: MOST_INTEREST,
      hint: 'Added to WILL, if your life or a loved one’s depends on the quest.',
    }),
    livesField(people),
  ];
}

const stakesIn = (values: Values): Stakes => ({
  interest: values.number('interest'),
  people: values.number('people'),
});

function questFields(world: HeroWorld): Fields {
  const free = fellowOptions(world).filter(({ id }) => {
    const sheet = world.others.get(id);
    return !sheet || (!sheet.hero.quest && !bars(sheet, 'chosen'));
  });
  return [
    { kind: 'text', key: 'name', label: 'Name' },
    { kind: 'one', key: 'plane', label: 'Where', options: PLANES },
    free.length > 0 && {
      kind: 'many',
      key: 'company',
      label: 'With',
      options: free,
      hint: 'Each adds their own personal interest afterwards, under Stakes.',
    },
    { kind: 'text', key: 'goal', label: 'What is at stake', optional: true },
    ...stakesFields({ interest: 0, people: 0 }),
    { kind: 'text', key: 'myth', label: 'The myth that it re-enacts', optional: true },
  ];
}

export const beginQuest = command({
  id: 'hero.begin-quest',
  agency: 'willed',
  title: () => 'Begin a quest',
  refusal: ({ sheet: { hero } }) => hero.quest && firmly(`${hero.quest.name} is still under way.`),
  form: (world) => ({ fields: questFields(world), submit: 'Set out' }),
  decide(opening, values) {
    const companions = values.list('company');
    const questFor = (reader: string): Quest => ({
      id: opening.run,
      name: values.text('name'),
      goal: values.text('goal'),
      myth: values.text('myth'),
      withinTime: values.text('plane') === 'time',
      company: [opening.owner, ...companions].map((id) => nameFor(opening, reader, id)),
    });
    const stakes = stakesIn(values);
    return [
      // Each companion's setting out would say the same again.
      companions.length > 0 && { upshot: { text: UPSHOTS.began(values.text('name')), isWhole: true } },
      { type: 'hero.quest-began', quest: questFor(opening.owner), ...stakes },
      ...companions.flatMap((id) => toOther(id, [sent(joiningQuest, { quest: questFor(id), people: stakes.people })])),
    ];
  },
});

const unlessQuesting = ({ sheet }: HeroWorld): Refusal | undefined =>
  sheet.hero.quest ? undefined : firmly('No quest is under way.');

export const setStakes = command({
  id: 'hero.set-stakes',
  title: () => 'Stakes',
  refusal: unlessQuesting,
  form: ({ sheet }) => ({ corrects: true, fields: stakesFields(sheet.hero.quest ?? { interest: 0, people: 0 }) }),
  decide: (_, values) => [{ type: 'hero.stakes-set', ...stakesIn(values) }],
});

function companyOf(world: HeroWorld): Companion[] {
  const { quest } = world.sheet.hero;
  return companionsOf(world).filter(({ name, sheet }) =>
    sheet ? sheet.hero.quest?.id === quest?.id : quest?.company.includes(name),
  );
}

/** A hero has ended their quest, and perhaps everyone's. */
export const cameHome = trigger<{ readonly quest: string; readonly isForAll: boolean }>('hero: came home');

function tellWhatEnds({ sheet: { hero } }: HeroWorld): string {
  const spirit = hero.responsibility + hero.hate;
  const endings = [
    willOf(hero) > hero.will && `the quest’s +${willOf(hero) - hero.will} WILL`,
    spirit > 0 && `the +${spirit} Spirit of Responsibility and Hate`,
    hero.love && 'Love’s hold on your Spirit',
  ].filter((ending) => ending !== false);
  return `You keep what you won.${endings.length > 0 ? ` You lose ${listed(endings)}.` : ''}`;
}

export const comeHome = command({
  id: 'hero.come-home',
  title: () => 'Quest',
  refusal: unlessQuesting,
  form: (world) => ({
    title: 'End the quest',
    help: tellWhatEnds(world),
    submit: 'Come home',
    fields: [
      companyOf(world).length > 0 && { kind: 'toggle', key: 'all', label: 'For the whole party', initial: true },
    ],
  }),
  decide: (world, values) => [
    ...endQuest(world.sheet),
    ...(values.flag('all') ? companyOf(world) : []).flatMap(({ id }) =>
      toOther(id, [sent(endingQuest, { id: world.sheet.hero.quest?.id ?? '' })]),
    ),
    // Whoever is last to go leaves the pool behind.
    ...(values.flag('all') || companyOf(world).length === 0 ? atTable(leftBehind(world.table)) : []),
    cameHome.raise({ quest: world.sheet.hero.quest?.id ?? '', isForAll: values.flag('all') }),
  ],
});

export const drinkBlood = command({
  id: 'hero.drink-blood',
  agency: 'chosen',
  title: () => 'Spirit blood',
  decide: (world) => drink(world),
});

export const optPartyIn = tableCommand({
  id: 'hero.opt-party-in',
  input: v.object({ on: v.boolean() }),
  examples: ({ table }) => [{ on: !table.partyOpted }],
  title: () => 'Heroquests',
  decide: ({ table, input: { on } }) => (on === table.partyOpted ? [] : [{ type: 'hero.party-opted', on }]),
});

export const leaveBlood = tableCommand({
  id: 'hero.leave-blood',
  title: () => 'Spirit blood',
  decide: ({ table }) => leftBehind(table),
});
