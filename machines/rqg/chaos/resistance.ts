import * as v from 'valibot';
import { firmly } from '#engine/procedure.ts';
import { amount, type Reply } from '#engine/prompt.ts';
import type { Remember } from '#engine/statechart.ts';
import { done, is } from '#engine/statechart.ts';
import { playsWith } from '#engine/table.ts';
import { chaosOf, corruptionOf } from '#games/rqg/chaos/corruption.ts';
import { type ChaosContext, type ChaosHappening, procedure } from '#games/rqg/chaos/define.ts';
import { SUCCESS_ROLLS_SOUL_DICE } from '#games/rqg/chaos/house-rules.ts';
import { UPSHOTS } from '#games/rqg/chaos/phrases.ts';
import { hasFeatureFrom, raiseChaos, wearAway, wouldVanish } from '#games/rqg/chaos/taint.ts';
import { check } from '#games/rqg/core/changes.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { subjectRolled, succeeded } from '../core/prompts/rolls.ts';
import {
  askPrice,
  askResistance,
  askSoulDice,
  askSumTest,
  askVanishedTest,
  illuminationOf,
  resistsWith,
  type Struggle,
} from './prompts/resistance.ts';
import { gainFeatures, testingForFeature } from './steps/testing-for-feature.ts';
import { updatingCorruption } from './steps/updating-corruption.ts';

const input = v.object({ manifestation: v.string() });
type Input = v.InferOutput<typeof input>;
type Now = ChaosContext<Input, Struggle>;

function attempt(context: Now, { values }: Reply): ChaosHappening[] {
  const { sheet, input } = context;
  const earlier = sheet.manifestations.get(input.manifestation)?.timesResisted ?? 0;
  return [
    ...subjectRolled(context, resistsWith(sheet, values), values),
    { type: 'chaos.manifestation-resisted', id: input.manifestation, earlier },
  ];
}

const averted = ({ input }: Now): ChaosHappening => ({ type: 'chaos.manifestation-averted', id: input.manifestation });

function prevail(context: Now): ChaosHappening[] {
  const { sheet, memo } = context;
  return [averted(context), ...(memo.illuminated ? check(sheet, illuminationOf(sheet)) : [])];
}

/** Each Rune loses its own die if it had one, and otherwise what Chaos lost. */
function lossOf({ prompt, faces, total }: Reply, index: number): number {
  return prompt === 'soul-dice' ? (faces[index] ?? 0) : total;
}

function wearRunesAway({ sheet, memo: { runes } }: Now, reply: Reply): (ChaosHappening | Remember<Struggle>)[] {
  const vanished = runes.filter((rune, index) => wouldVanish(sheet, rune, lossOf(reply, index)));
  return [
    { remember: { sum: reply.total, vanished } },
    ...runes.flatMap((rune, index) => wearAway(sheet, rune, lossOf(reply, index))),
  ];
}

export const resistance = procedure({
  id: 'chaos.resistance',
  input,
  examples: ({ sheet }) => [...sheet.manifestations.keys()].map((id) => ({ manifestation: id })),
  agency: 'forced',
  title: () => 'Resisting Chaos',
  refusal({ sheet, input }) {
    const manifestation = sheet.manifestations.get(input.manifestation);
    if (!manifestation) return firmly('That manifestation is no longer waiting.');
    return manifestation.timesResisted > 0 ? { reason: 'A manifestation can be resisted only once.' } : undefined;
  },
  memo: { runes: [], illuminated: false, sum: 0, vanished: [] } as Struggle,
  actions: {
    fixRunes: ({ sheet }, { values }) => [
      {
        remember: {
          runes: corruptionOf(sheet, 'rune').corrupted,
          illuminated: values.flag('illuminated'),
        },
      },
    ],
    useUpTheAttempt: attempt,
    prevail,
    avert: (context) => [averted(context)],
    lowerChaos: ({ sheet }, { total }) => wearAway(sheet, CHAOS, total),
    raiseChaos: (context, { total }) => raiseChaos(context, total),
    checkChaos: ({ sheet }) => [...check(sheet, CHAOS), { upshot: { text: UPSHOTS.comes, tone: 'bad' } }],
    wearRunesAway,
    riskFeature: (context, { outcome }) => (outcome === 'feature' ? gainFeatures(context, 'sum-test') : []),
    fillTheGap: (context, { outcome }) => [
      ...(outcome === 'feature' ? gainFeatures(context, 'vanished-rune') : []),
      { remember: { vanished: context.memo.vanished.slice(1) } },
    ],
    obsess: ({ sheet }) => [{ type: 'chaos.obsessed', passions: [...corruptionOf(sheet, 'passion').corrupted] }],
  },
  guards: {
    youAreIlluminated: ({ memo }) => memo.illuminated,
    aRuneIsCorrupted: ({ memo }) => memo.runes.length > 0,
    theHouseRuleIsOn: ({ table }) => playsWith(table, SUCCESS_ROLLS_SOUL_DICE),
    theNextTestHasTwistedYouBefore: ({ sheet }) => hasFeatureFrom(sheet, 'sum-test'),
    aRuneHasVanished: ({ sheet, memo }) => memo.vanished.length > 0 && chaosOf(sheet) > 0,
  },
  initial: 'findingCorruption',
  states: {
    findingCorruption: { ...updatingCorruption, tags: 'bookkeeping', onDone: 'rolling' },
    rolling: {
      description: 'Roll CHA × 1, or Illumination, with any preparation. You get one try.',
      meta: { ask: askResistance },
      exit: ['fixRunes', 'useUpTheAttempt'],
      on: {
        rolled: [
          { guard: is('critical'), target: 'purgingChaos' },
          { guard: succeeded, target: 'easingChaos' },
          { guard: is('failure'), target: 'choosingPrice' },
          { target: 'obsessed' },
        ],
      },
    },
    purgingChaos: {
      description: 'A critical ends the manifestation, and Chaos alone loses 1D6.',
      entry: 'prevail',
      meta: { ask: () => amount('loss', 'Chaos loses', [6]) },
      exit: 'lowerChaos',
      on: { rolled: 'updatingCorruption' },
    },
    easingChaos: {
      description:
        'A success ends it, and Chaos loses 1D4. So does each corrupted Rune, unless you rolled Illumination.',
      entry: 'prevail',
      meta: { ask: () => amount('loss', 'Chaos loses', [4]) },
      exit: 'lowerChaos',
      on: {
        rolled: [
          { guard: 'youAreIlluminated', target: 'updatingCorruption' },
          { guard: 'theHouseRuleIsOn', target: 'straining' },
          { target: 'countingVanishedRunes', actions: 'wearRunesAway' },
        ],
      },
    },
    choosingPrice: {
      description: 'On a failure, let it come or force it back.',
      meta: { ask: askPrice },
      on: {
        chosen: [
          { guard: is('force'), description: 'if you force it back', target: 'straining', actions: 'avert' },
          { target: 'lettingItCome' },
        ],
      },
    },
    lettingItCome: {
      description: 'If you let it come, it stays waiting, and Chaos earns a check.',
      type: 'final',
      entry: 'checkChaos',
    },
    straining: {
      description: 'If you force it back, your corrupted Runes pay.',
      always: [{ guard: 'aRuneIsCorrupted', target: 'rollingSoulDice' }, { target: 'updatingCorruption' }],
    },
    rollingSoulDice: {
      description: 'Each of them loses 1D6.',
      meta: { ask: askSoulDice },
      exit: 'wearRunesAway',
      on: {
        rolled: [
          { guard: 'theNextTestHasTwistedYouBefore', target: 'countingVanishedRunes' },
          { target: 'testingSum' },
        ],
      },
    },
    testingSum: {
      description: 'A D100 at or under what those dice came to gives a Feature, once in a lifetime.',
      meta: { ask: askSumTest },
      exit: 'riskFeature',
      on: { rolled: 'countingVanishedRunes' },
    },
    countingVanishedRunes: {
      description: 'A Rune that is worn down to 5 or less vanishes.',
      always: [{ guard: 'aRuneHasVanished', target: 'testingVanishedRune' }, { target: 'updatingCorruption' }],
    },
    testingVanishedRune: {
      description: 'For each that does, a D100 at or under your Chaos gives a Feature.',
      meta: { ask: askVanishedTest },
      exit: 'fillTheGap',
      on: { rolled: 'countingVanishedRunes' },
    },
    obsessed: {
      description: 'On a fumble, a Passion obsesses you, Chaos gains 1D6, and the manifestation still comes.',
      entry: 'obsess',
      meta: { ask: () => amount('gain', 'Chaos gains', [6]) },
      exit: 'raiseChaos',
      on: { rolled: 'testingForFeature' },
    },
    testingForFeature: { ...testingForFeature, onDone: 'updatingCorruption' },
    updatingCorruption: { ...updatingCorruption, onDone: 'done' },
    done,
  },
});
