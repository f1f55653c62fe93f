import * as v from 'valibot';
import type { Fields, Values } from '#engine/field.ts';
import { opening } from '#engine/procedure.ts';
import type { Prompt, Roll } from '#engine/prompt.ts';
import { bars } from '#games/rqg/heroquest/fates.ts';
import type { Hero, Stakes } from '#games/rqg/heroquest/state.ts';
import { MOST_INTEREST } from '#games/rqg/heroquest/will.ts';
import type { HeroContext, HeroHappening, HeroProcedure } from './setup.ts';
import { countField, fellowOptions, heroSetup, toOther } from './setup.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

const TITLE = 'Begin a quest';

const PLANES = [
  { id: 'hero', label: 'The Hero plane' },
  { id: 'time', label: 'Within Time', detail: '−100' },
];

export function stakesFields({ interest, people }: Stakes): Fields {
  return [
    countField('interest', `Personal interest, 0 to ${MOST_INTEREST}`, interest, {
      max: MOST_INTEREST,
      hint: 'Your life, or a loved one’s, depends on it.',
    }),
    countField('people', 'People whose lives depend on it', people, {
      max: 999_999_999,
      hint: 'Each doubling is +1 WILL.',
    }),
  ];
}

export const stakesIn = (values: Values): Stakes => ({
  interest: values.number('interest'),
  people: values.number('people'),
});

function askQuest(context: HeroContext): Prompt {
  const free = fellowOptions(context).filter(({ id }) => {
    const sheet = context.others.get(id);
    return sheet && !sheet.hero.quest && !bars(sheet, 'chosen');
  });
  return {
    kind: 'form',
    id: 'quest',
    title: TITLE,
    submit: 'Set out',
    fields: [
      { kind: 'text', key: 'name', label: 'Name' },
      { kind: 'one', key: 'plane', label: 'Where', options: PLANES },
      free.length > 0 && {
        kind: 'many',
        key: 'company',
        label: 'With',
        options: free,
        hint: 'Each sets their own interest afterwards.',
      },
      { kind: 'text', key: 'goal', label: 'What is at stake', optional: true },
      ...stakesFields({ interest: 0, people: 0 }),
      { kind: 'text', key: 'myth', label: 'The myth that it re-enacts', optional: true },
    ],
  };
}

function setOut({ run, sheet, others }: HeroContext, values: Values): HeroHappening[] {
  const companions = values.list('company');
  const quest = {
    id: run,
    name: values.text('name'),
    goal: values.text('goal'),
    myth: values.text('myth'),
    withinTime: values.text('plane') === 'time',
    company: [sheet.name, ...companions.flatMap((id) => others.get(id)?.name ?? [])],
  };
  const began = { type: 'hero.quest-began', quest, ...stakesIn(values) } as const;
  return [began, ...companions.flatMap((other) => toOther(other, [{ ...began, interest: 0 }]))];
}

const machine = heroSetup<Input>().createMachine({
  id: 'hero.setting-out',
  context: opening(undefined),
  initial: 'planning',
  states: {
    planning: { meta: { ask: askQuest }, on: { entered: 'questing' } },
    questing: {
      type: 'final',
      entry: { type: 'record', params: ({ context, event }) => setOut(context, event.values) },
    },
  },
});

export const settingOut: HeroProcedure<Input> = {
  machine,
  input,
  agency: 'willed',
  title: () => TITLE,
  refusal: ({ sheet: { hero } }) => hero.quest && { reason: `${hero.quest.name} is still under way.`, firm: true },
};

/** Says why a roll is at −100, with the way out if there is one. */
export function timeNotice({ quest }: Hero, withinTime = false): Pick<Roll, 'notes' | 'remedy'> {
  if (!withinTime) return {};
  if (quest) return { notes: quest.withinTime ? [`${quest.name} lies within Time, where WILL is at −100.`] : [] };
  return {
    notes: ['You are on no quest, so you are within Time, where WILL is at −100.'],
    remedy: { label: TITLE, procedure: settingOut, input: {} },
  };
}
