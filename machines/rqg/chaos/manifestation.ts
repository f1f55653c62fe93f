import * as v from 'valibot';
import type { Fields, Values } from '#engine/field.ts';
import { opening } from '#engine/procedure.ts';
import { amount, type Prompt, type Reply, type Roll } from '#engine/prompt.ts';
import { COMMUNITY_OFFSET, MANIFESTATION_PENALTY, ROWS, rowAt } from '#games/rqg/chaos/manifestations.ts';
import { namesOf } from '#games/rqg/core/abilities.ts';
import { beginEffect, change } from '#games/rqg/core/changes.ts';
import type { Effect } from '#games/rqg/core/effects.ts';
import { abilityOptions } from '../core/prompts/rolls.ts';
import { type RqgContext, type RqgHappening, type RqgProcedure, rqgSetup } from '../core/setup.ts';
import { updatingCorruption } from './steps/settling-corruption.ts';

const input = v.object({ manifestation: v.string() });
type Input = v.InferOutput<typeof input>;
type Now = RqgContext<Input>;

function tableRoll({ sheet, input }: Now, values: Values): Roll {
  const ids = [input.manifestation, ...values.list('combine')];
  const onCommunity = ids.every((id) => sheet.manifestations.get(id)?.dice === 'd10+10');
  const plus = onCommunity ? COMMUNITY_OFFSET : 0;
  return {
    dice: [onCommunity ? 10 : 20],
    plus,
    grading: {
      outcomes: ROWS.map(({ id, label }, index) => ({ id, label, tone: index % 2 === 0 ? 'bad' : 'dire' })),
      grade: ([face = 0]) => rowAt(face + plus)?.id ?? '',
    },
  };
}

function askHow(context: Now): Prompt[] {
  const others = [...context.sheet.manifestations.values()].filter(({ id }) => id !== context.input.manifestation);
  const options = others.map(({ id, cause }) => ({ id, label: cause }));
  const fields: Fields = [
    options.length > 0 && { kind: 'many', key: 'combine', label: 'Make one big manifestation with', options },
  ];
  return [
    { kind: 'roll', id: 'roll', title: 'Roll on the table', fields, roll: (values) => tableRoll(context, values) },
    {
      kind: 'choice',
      id: 'pick',
      title: 'Pick a result',
      fields,
      choices: ROWS.map(({ id, label, text }) => ({ id, label, detail: text })),
    },
    {
      kind: 'form',
      id: 'write',
      title: 'Write your own',
      fields: [...fields, { kind: 'text', key: 'text', label: 'What happens', long: true }],
      submit: 'So it happens',
    },
  ];
}

function manifest({ input }: Now, { outcome, values }: Reply): RqgHappening[] {
  const text = ROWS.find(({ id }) => id === outcome)?.text ?? values.text('text');
  return [
    { type: 'chaos.manifested', id: input.manifestation, text },
    ...values.list('combine').map((id): RqgHappening => ({ type: 'chaos.manifestation-combined', id })),
  ];
}

function askPassionLoss({ sheet }: Now): Prompt {
  const passions = namesOf(sheet, 'passion');
  const options = [...abilityOptions(sheet, passions), { id: '', label: 'None fits' }];
  const initial = passions.find((name) => /^(loyalty|love)\b/i.test(name));
  return amount('loss', 'A bond frays', [6], {
    fields: [{ kind: 'one', key: 'passion', label: 'Passion for kin or community', options, initial }],
  });
}

function askWitnesses({ others }: Now): Prompt {
  const options = [...others].map(([id, { name }]) => ({ id, label: name }));
  return {
    kind: 'form',
    id: 'witnesses',
    title: 'Who is near?',
    fields: [{ kind: 'many', key: 'witnesses', label: 'At −20 for the day', options, initial: [...others.keys()] }],
    submit: 'Apply the penalty',
  };
}

function penalty({ run, table }: Now, name: string, target: 'everything' | 'runes', only?: string) {
  const changes: Effect['changes'] = [{ target: { kind: target }, add: MANIFESTATION_PENALTY }];
  return beginEffect(table, { id: run, name, changes, lasts: 'day', only });
}

const chart = rqgSetup<Input>();

const machine = chart
  .extend({
    guards: {
      fraysAPassion: ({ context, event }) =>
        event.outcome === 'transgression' && namesOf(context.sheet, 'passion').length > 0,
      outragesCompanions: ({ context, event }) => event.outcome === 'outrage' && context.others.size > 0,
    },
  })
  .createMachine({
    id: 'chaos.manifestation',
    context: opening(undefined),
    initial: 'deciding',
    states: {
      deciding: { meta: { ask: askHow }, on: { rolled: 'manifesting', chosen: 'manifesting', entered: 'manifesting' } },
      manifesting: {
        entry: { type: 'record', params: ({ context, event }) => manifest(context, event) },
        always: [
          { guard: 'fraysAPassion', target: 'losingPassion' },
          { guard: 'outragesCompanions', target: 'namingWitnesses' },
          { guard: { type: 'is', params: ['blasphemy'] }, target: 'shunnedByTheGods' },
          { target: 'done' },
        ],
      },
      losingPassion: {
        meta: { ask: askPassionLoss },
        exit: {
          type: 'record',
          params: ({ context, event }) => change(context.sheet, event.values.text('passion'), -event.total),
        },
        on: { rolled: 'updatingCorruption' },
      },
      updatingCorruption: { ...updatingCorruption(chart), onDone: 'done' },
      namingWitnesses: {
        meta: { ask: askWitnesses },
        exit: {
          type: 'record',
          // The witnesses' own logs must not say that Chaos was behind it.
          params: ({ context, event }) =>
            event.values.list('witnesses').map((other) => ({ other, event: penalty(context, 'Shaken', 'everything') })),
        },
        on: { entered: 'done' },
      },
      shunnedByTheGods: {
        type: 'final',
        entry: {
          type: 'record',
          params: ({ context }) => [penalty(context, 'Blasphemy', 'runes', 'casting Rune magic')],
        },
      },
      done: { type: 'final' },
    },
  });

export const manifestation: RqgProcedure<Input> = {
  machine,
  input,
  agency: 'forced',
  title: () => 'Manifestation',
  refusal: ({ sheet, input }) =>
    sheet.manifestations.has(input.manifestation)
      ? undefined
      : { reason: 'No such manifestation is waiting.', firm: true },
};
