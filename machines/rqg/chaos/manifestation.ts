import * as v from 'valibot';
import { companionsOf } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import type { Fields, Values } from '#engine/field.ts';
import type { Message } from '#engine/message.ts';
import { say } from '#engine/message.ts';
import { firmly } from '#engine/procedure.ts';
import { amount, type Prompt, type Reply, type Roll } from '#engine/prompt.ts';
import { done, is } from '#engine/statechart.ts';
import { type ChaosContext, type ChaosHappening, procedure } from '#games/rqg/chaos/define.ts';
import { shaking } from '#games/rqg/chaos/errands.ts';
import { COMMUNITY_OFFSET, MANIFESTATION_PENALTY, ROWS, rowAt } from '#games/rqg/chaos/manifestations.ts';
import { CHAOTIC, MANIFESTS } from '#games/rqg/chaos/phrases.ts';
import { describeManifestation } from '#games/rqg/chaos/wording.ts';
import { namesOf } from '#games/rqg/core/abilities.ts';
import { formatDay } from '#games/rqg/core/calendar.ts';
import { type Began, beginEffect, change } from '#games/rqg/core/changes.ts';
import type { Effect } from '#games/rqg/core/effects.ts';
import { RQG } from '#games/rqg/core/phrases.ts';
import { abilityOptions } from '../core/prompts/rolls.ts';
import { communityPassion } from './prompts/community.ts';
import { updatingCorruption } from './steps/updating-corruption.ts';

const input = v.object({ manifestation: v.string() });
type Input = v.InferOutput<typeof input>;
type Now = ChaosContext<Input>;

function tableRoll({ sheet, input }: Now, values: Values): Roll {
  const ids = [input.manifestation, ...values.list('combine')];
  const onCommunity = ids.every((id) => sheet.manifestations.get(id)?.dice === 'd10+10');
  const plus = onCommunity ? COMMUNITY_OFFSET : 0;
  return {
    dice: [onCommunity ? 10 : 20],
    plus,
    isOnTable: true,
    notes: [
      `${onCommunity ? '' : 'On 1–10 you do something terrible. '}On 11–19 Chaos attacks your community. On 20 it takes the whole party.`,
    ],
    grading: {
      outcomes: ROWS.map(({ id, label, from }) => ({ id, label, tone: from > COMMUNITY_OFFSET ? 'dire' : 'bad' })),
      grade: ([face = 0]) => rowAt(face + plus)?.id ?? '',
    },
  };
}

function askHow(context: Now): Prompt[] {
  const others = [...context.sheet.manifestations.values()].filter(({ id }) => id !== context.input.manifestation);
  const options = others.map(({ id, cause, deadline }) => ({
    id,
    label: say(cause),
    detail: `due by ${formatDay(deadline)}`,
  }));
  const help = describeManifestation(context.sheet.manifestations.get(context.input.manifestation));
  const fields: Fields = [
    options.length > 0 && { kind: 'many', key: 'combine', label: 'Settle others with the same result', options },
  ];
  return [
    {
      kind: 'roll',
      id: 'roll',
      title: 'Roll on the table',
      help,
      fields,
      roll: (values) => tableRoll(context, values),
    },
    {
      kind: 'choice',
      id: 'pick',
      title: 'Pick a result',
      help,
      fields,
      choices: ROWS.map(({ id, label }) => ({ id, label, detail: say(MANIFESTS[id]) })),
    },
    {
      kind: 'form',
      id: 'write',
      title: 'Write your own',
      help,
      fields: [...fields, { kind: 'text', key: 'text', label: 'What happens', long: true }],
      submit: 'So it happens',
    },
  ];
}

function manifest({ input }: Now, { outcome, values }: Reply): ChaosHappening[] {
  const row = ROWS.find(({ id }) => id === outcome);
  const text = row ? MANIFESTS[row.id] : values.text('text');
  return [
    { type: 'chaos.manifested', id: input.manifestation, text },
    ...values.list('combine').map((id): ChaosHappening => ({ type: 'chaos.manifestation-combined', id })),
  ];
}

function askPassionLoss({ sheet }: Now): Prompt {
  const options = [...abilityOptions(sheet, namesOf(sheet, 'passion')), { id: '', label: 'None fits' }];
  const initial = communityPassion(sheet);
  return amount('loss', 'A bond frays', [6], {
    fields: [{ kind: 'one', key: 'passion', label: 'Passion for kin or community', options, initial }],
  });
}

function askWitnesses(context: Now): Prompt {
  const options = companionsOf(context).map(({ id, name }) => ({ id, label: name }));
  return {
    kind: 'form',
    id: 'witnesses',
    title: 'Who is near?',
    fields: [
      { kind: 'many', key: 'witnesses', label: 'At −20 for the day', options, initial: options.map(({ id }) => id) },
    ],
    submit: 'Apply the penalty',
  };
}

function penalty({ run, table }: Now, name: Message, target: 'everything' | 'runes', only?: Message): Began {
  const changes: Effect['changes'] = [{ target: { kind: target }, add: MANIFESTATION_PENALTY }];
  return beginEffect(table, { id: run, name, changes, lasts: 'day', only });
}

export const manifestation = procedure({
  id: 'chaos.manifestation',
  input,
  examples: ({ sheet }) => [...sheet.manifestations.keys()].map((id) => ({ manifestation: id })),
  agency: 'forced',
  title: () => 'Manifestation',
  refusal: ({ sheet, input }) =>
    sheet.manifestations.has(input.manifestation) ? undefined : firmly('No such manifestation is waiting.'),
  lapsed: (now, then) => now.memo.outrages && now.table.day !== then.table.day && 'Its day is over.',
  memo: { outrages: false },
  actions: {
    manifest,
    noteOutrage: () => [{ remember: { outrages: true } }],
    lowerPassion: ({ sheet }, { values, total }) => change(sheet, values.text('passion'), -total),
    shakeWitnesses: (context, { values }) => {
      const { effect } = penalty(context, RQG.shaken, 'everything');
      return values.list('witnesses').map((other) => ({ other, event: sent(shaking, { effect }) }));
    },
    hinderRuneMagic: (context) => [penalty(context, CHAOTIC.blasphemy, 'runes', CHAOTIC.castingRuneMagic)],
  },
  guards: {
    costsAPassion: ({ sheet }, { outcome }) => outcome === 'transgression' && namesOf(sheet, 'passion').length > 0,
    outragesCompanions: (context, { outcome }) => outcome === 'outrage' && companionsOf(context).length > 0,
  },
  initial: 'deciding',
  states: {
    deciding: {
      description: 'Roll on the table, pick a result, or write your own.',
      meta: { ask: askHow },
      on: { rolled: 'manifesting', chosen: 'manifesting', entered: 'manifesting' },
    },
    manifesting: {
      description: 'It happens, and is no longer waiting.',
      entry: 'manifest',
      always: [
        { guard: 'costsAPassion', target: 'losingPassion' },
        { guard: 'outragesCompanions', target: 'namingWitnesses' },
        { guard: is('blasphemy'), description: 'if it is a blasphemy', target: 'shunnedByTheGods' },
        { target: 'done' },
      ],
    },
    losingPassion: {
      description: 'A transgression costs a Passion for kin or community 1D6.',
      meta: { ask: askPassionLoss },
      exit: 'lowerPassion',
      on: { rolled: 'updatingCorruption' },
    },
    updatingCorruption: { ...updatingCorruption, onDone: 'done' },
    namingWitnesses: {
      description: 'An outrage puts those near you at −20 for the day.',
      entry: 'noteOutrage',
      meta: { ask: askWitnesses },
      exit: 'shakeWitnesses',
      on: { entered: 'done' },
    },
    shunnedByTheGods: {
      description: 'A blasphemy puts your Rune magic at −20 for the day.',
      type: 'final',
      entry: 'hinderRuneMagic',
    },
    done,
  },
});
