import * as v from 'valibot';
import { work } from '#dice/working.ts';
import { optionsOf, type Values } from '#engine/field.ts';
import { opening } from '#engine/procedure.ts';
import { amount, type Grading, type Prompt, type Reply, type Roll } from '#engine/prompt.ts';
import { counted } from '#engine/words.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import { raiseManifestation } from '#games/rqg/chaos/manifestations.ts';
import { raiseChaos } from '#games/rqg/chaos/taint.ts';
import { namesOf, ratingOf } from '#games/rqg/core/abilities.ts';
import { check } from '#games/rqg/core/changes.ts';
import { playsWith } from '#games/rqg/core/house-rules.ts';
import { isSuccess, levelOf } from '#games/rqg/core/levels.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import type { RqgSheet } from '#games/rqg/rules.ts';
import { abilityOptions, bonusField, FIVE_LEVELS } from '../core/prompts/rolls.ts';
import { type RqgContext, type RqgProcedure, rqgSetup } from '../core/setup.ts';
import { updatingCorruption } from './steps/settling-corruption.ts';
import { testingForFeature } from './steps/testing-for-feature.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

const FOR_EACH_EARLIER = 20;

// It is Chaos that succeeds here, so the colours run the other way.
const TABOO_LEVELS: Grading = {
  ...FIVE_LEVELS,
  outcomes: [
    { id: 'critical', label: 'Critical', tone: 'dire' },
    { id: 'special', label: 'Special', tone: 'bad' },
    { id: 'success', label: 'Success', tone: 'bad' },
    { id: 'failure', label: 'Failure', tone: 'good' },
    { id: 'fumble', label: 'Fumble', tone: 'great' },
  ],
};

function communityWindow(sheet: RqgSheet, values: Values): Roll['window'] {
  const passion = values.text('passion');
  if (!passion) return undefined;
  return {
    label: 'Falls on the community',
    has: (face, level) => level === 'failure' && isSuccess(levelOf(face, ratingOf(sheet, passion))),
  };
}

function askRoll({ sheet, table }: RqgContext): Prompt {
  const passions = abilityOptions(sheet, namesOf(sheet, 'passion'));
  const earlier = counted(sheet.taboos, 'earlier taboo');
  return {
    kind: 'roll',
    id: 'roll',
    title: 'Does Chaos answer?',
    help: 'This is a roll you hope to fail.',
    ruling: playsWith(table, 'taboo-manifests')
      ? undefined
      : 'A success checks Chaos, but rolls nothing on the manifestation table.',
    fields: [
      {
        kind: 'one',
        key: 'taboo',
        label: 'Taboo',
        options: [...optionsOf([...table.taboos]), { id: '', label: 'Another' }],
      },
      bonusField('gravity', 'Gravity', { initial: 20, presets: [0, 20, 40, 60] }),
      passions.length > 0 && {
        kind: 'one',
        key: 'passion',
        label: 'Passion for the wronged community',
        options: [{ id: '', label: 'None' }, ...passions],
      },
      bonusField('repeat', `For ${earlier}`, { initial: FOR_EACH_EARLIER * sheet.taboos, max: 99_999, advanced: true }),
    ],
    roll: (values) => ({
      dice: [100],
      working: work(
        [{ label: CHAOS, value: chaosOf(sheet) }],
        [],
        [
          { label: 'Gravity', value: values.number('gravity') },
          { label: earlier, value: values.number('repeat') },
        ],
      ),
      grading: TABOO_LEVELS,
      window: communityWindow(sheet, values),
    }),
  };
}

const causeOf = ({ values }: Reply): string => values.text('taboo') || 'A broken taboo';

const chart = rqgSetup<Input>();

const machine = chart
  .extend({
    guards: {
      withinCommunityPassion: ({ context, event }) =>
        communityWindow(context.sheet, event.values)?.has(event.total, event.outcome) ?? false,
    },
  })
  .createMachine({
    id: 'chaos.taboo',
    context: opening(undefined),
    initial: 'rolling',
    states: {
      rolling: {
        meta: { ask: askRoll },
        exit: {
          type: 'record',
          params: ({ event }) => [{ type: 'chaos.taboo-broken', taboo: event.values.text('taboo') }],
        },
        on: {
          rolled: [
            { guard: 'succeeded', target: 'chaosAnswers' },
            { guard: 'withinCommunityPassion', target: 'fallsOnCommunity' },
            { target: 'done' },
          ],
        },
      },
      chaosAnswers: {
        entry: {
          type: 'record',
          params: ({ context: { run, sheet, table }, event }) => [
            ...check(sheet, CHAOS),
            playsWith(table, 'taboo-manifests') && raiseManifestation(run, table.day, 'd20', causeOf(event)),
          ],
        },
        always: [{ guard: { type: 'is', params: ['critical'] }, target: 'chaosRising' }, { target: 'done' }],
      },
      chaosRising: {
        meta: { ask: () => amount('gain', 'Chaos gains', [6]) },
        on: {
          rolled: {
            target: 'testingForFeature',
            actions: { type: 'record', params: ({ context, event }) => raiseChaos(context, event.total) },
          },
        },
      },
      testingForFeature: { ...testingForFeature(chart), onDone: 'updatingCorruption' },
      updatingCorruption: { ...updatingCorruption(chart), onDone: 'done' },
      fallsOnCommunity: {
        type: 'final',
        entry: {
          type: 'record',
          params: ({ context, event }) => [
            raiseManifestation(context.run, context.table.day, 'd10+10', causeOf(event)),
          ],
        },
      },
      done: { type: 'final' },
    },
  });

export const taboo: RqgProcedure<Input> = { machine, input, title: () => 'Taboo' };
