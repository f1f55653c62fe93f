import { work } from '#dice/working.ts';
import { optionsOf, type Values } from '#engine/field.ts';
import type { Message } from '#engine/message.ts';
import { amount, type Grading, type Prompt, type Reply, type Roll } from '#engine/prompt.ts';
import { done, is } from '#engine/statechart.ts';
import { playsWith } from '#engine/table.ts';
import { counted } from '#engine/words.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import { type ChaosContext, type ChaosHappening, procedure } from '#games/rqg/chaos/define.ts';
import { TABOO_MANIFESTS } from '#games/rqg/chaos/house-rules.ts';
import { raiseManifestation } from '#games/rqg/chaos/manifestations.ts';
import { CHAOTIC, UPSHOTS } from '#games/rqg/chaos/phrases.ts';
import type { ChaosSheet } from '#games/rqg/chaos/state.ts';
import { raiseChaos } from '#games/rqg/chaos/taint.ts';
import { namesOf, ratingOf } from '#games/rqg/core/abilities.ts';
import { check } from '#games/rqg/core/changes.ts';
import { FIVE_LEVELS, isSuccess, levelOf } from '#games/rqg/core/levels.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { abilityOptions, bonusField, succeeded } from '../core/prompts/rolls.ts';
import { communityPassion } from './prompts/community.ts';
import { testingForFeature } from './steps/testing-for-feature.ts';
import { updatingCorruption } from './steps/updating-corruption.ts';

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

function communityWindow(sheet: ChaosSheet, values: Values): Roll['window'] {
  const passion = values.text('passion');
  if (!passion) return undefined;
  return {
    label: 'Falls on the community',
    has: (face, level) => level === 'failure' && isSuccess(levelOf(face, ratingOf(sheet, passion))),
  };
}

function askRoll({ sheet, table }: ChaosContext): Prompt {
  const passions = abilityOptions(sheet, namesOf(sheet, 'passion'));
  const earlier = counted(sheet.taboos, 'earlier taboo');
  return {
    kind: 'roll',
    id: 'roll',
    title: 'Does Chaos answer?',
    help: 'Hope to roll high. On a success, Chaos answers.',
    ruling: playsWith(table, TABOO_MANIFESTS)
      ? undefined
      : 'A success gives Chaos an experience check, but brings no manifestation.',
    fields: [
      {
        kind: 'one',
        key: 'taboo',
        label: 'Taboo',
        options: [...optionsOf([...table.taboos]), { id: '', label: 'Another' }],
      },
      bonusField('gravity', 'Gravity of the deed', { initial: 20, presets: [0, 20, 40, 60] }),
      passions.length > 0 && {
        kind: 'one',
        key: 'passion',
        label: 'Passion for the wronged community',
        hint: 'If the roll fails but is within this Passion, Chaos strikes them instead.',
        options: [{ id: '', label: 'None' }, ...passions],
        initial: communityPassion(sheet),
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
      of: [CHAOS, 'Taboo'],
      grading: TABOO_LEVELS,
      window: communityWindow(sheet, values),
    }),
  };
}

const causeOf = ({ values }: Reply): Message => values.text('taboo') || CHAOTIC.brokenTaboo;

function threatenCommunity({ run, sheet, table }: ChaosContext, reply: Reply): ChaosHappening[] {
  const passion = reply.values.text('passion');
  const rating = ratingOf(sheet, passion);
  // The lowest rolls succeed whatever the rating.
  const why = reply.total <= rating ? UPSHOTS.inPassion(reply.total, passion, rating) : undefined;
  return [
    raiseManifestation(run, table.day, 'd10+10', causeOf(reply), why),
    { upshot: { text: UPSHOTS.onCommunity, tone: 'dire' } },
  ];
}

export const taboo = procedure({
  id: 'chaos.taboo',
  title: () => 'Taboo',
  actions: {
    countTaboo: (_, { values }) => [{ type: 'chaos.taboo-broken', taboo: values.text('taboo') }],
    checkChaos: ({ run, sheet, table }, reply) => [
      ...check(sheet, CHAOS),
      playsWith(table, TABOO_MANIFESTS) && raiseManifestation(run, table.day, 'd20', causeOf(reply)),
      {
        upshot: {
          text: UPSHOTS.answers,
          detail: sheet.checks.has(CHAOS) ? UPSHOTS.checked : undefined,
          tone: reply.outcome === 'critical' ? 'dire' : 'bad',
        },
      },
    ],
    escape: () => [{ upshot: { text: UPSHOTS.silent, tone: 'good' } }],
    raiseChaos: (context, { total }) => raiseChaos(context, total),
    threatenCommunity,
  },
  guards: {
    isWithinYourPassion: ({ sheet }, { values, total, outcome }) =>
      communityWindow(sheet, values)?.has(total, outcome) ?? false,
  },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll D100 against your Chaos, plus the deed’s gravity and 20 for each earlier taboo.',
      meta: { ask: askRoll },
      exit: 'countTaboo',
      on: {
        rolled: [
          { guard: succeeded, target: 'chaosAnswers' },
          { guard: 'isWithinYourPassion', target: 'fallsOnCommunity' },
          { target: 'done', actions: 'escape' },
        ],
      },
    },
    chaosAnswers: {
      description: 'A success gives Chaos an experience check.',
      entry: 'checkChaos',
      always: [{ guard: is('critical'), target: 'chaosRising' }, { target: 'done' }],
    },
    chaosRising: {
      description: 'A critical also raises it by 1D6.',
      meta: { ask: () => amount('gain', 'Chaos gains', [6]) },
      exit: 'raiseChaos',
      on: { rolled: 'testingForFeature' },
    },
    testingForFeature: { ...testingForFeature, onDone: 'updatingCorruption' },
    updatingCorruption: { ...updatingCorruption, onDone: 'done' },
    fallsOnCommunity: {
      description: 'A failure within your Passion for the wronged community brings Chaos down on them this week.',
      type: 'final',
      entry: 'threatenCommunity',
    },
    done,
  },
});
