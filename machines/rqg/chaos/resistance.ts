import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import { amount, type Reply } from '#engine/prompt.ts';
import { chaosOf, corruptionOf } from '#games/rqg/chaos/corruption.ts';
import { hasFeatureFrom, raiseChaos, wearAway, wouldVanish } from '#games/rqg/chaos/taint.ts';
import { check } from '#games/rqg/core/changes.ts';
import { playsWith } from '#games/rqg/core/house-rules.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { subjectRolled } from '../core/prompts/rolls.ts';
import { type RqgContext, type RqgHappening, type RqgProcedure, rqgSetup } from '../core/setup.ts';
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
import { updatingCorruption } from './steps/settling-corruption.ts';
import { gainFeatures, testingForFeature } from './steps/testing-for-feature.ts';

const input = v.object({ manifestation: v.string() });
type Input = v.InferOutput<typeof input>;
type Now = RqgContext<Input, Struggle>;

function attempt(context: Now, { values }: Reply): RqgHappening[] {
  const { sheet, input } = context;
  const earlier = sheet.manifestations.get(input.manifestation)?.timesResisted ?? 0;
  return [
    ...subjectRolled(context, resistsWith(sheet, values), values),
    { type: 'chaos.manifestation-resisted', id: input.manifestation, earlier },
  ];
}

const averted = ({ input }: Now): RqgHappening => ({ type: 'chaos.manifestation-averted', id: input.manifestation });

function prevail(context: Now): RqgHappening[] {
  const { sheet, memo } = context;
  return [averted(context), ...(memo.illuminated ? check(sheet, illuminationOf(sheet)) : [])];
}

/** Each Rune loses its own die if it had one, and otherwise what Chaos lost. */
function lossOf({ prompt, faces, total }: Reply, index: number): number {
  return prompt === 'soul-dice' ? (faces[index] ?? 0) : total;
}

const chart = rqgSetup<Input, Struggle>();

const runesPay = [
  chart.assign(({ context: { sheet, memo }, event }) => ({
    memo: {
      ...memo,
      sum: event.total,
      vanished: memo.runes.filter((rune, index) => wouldVanish(sheet, rune, lossOf(event, index))),
    },
  })),
  {
    type: 'record',
    params: ({ context: { sheet, memo }, event }: { context: Now; event: Reply }) =>
      memo.runes.flatMap((rune, index) => wearAway(sheet, rune, lossOf(event, index))),
  },
] as const;

const machine = chart
  .extend({
    guards: {
      isIlluminated: ({ context }) => context.memo.illuminated,
      hasCorruptedRunes: ({ context }) => context.memo.runes.length > 0,
      successRollsSoulDice: ({ context }) => playsWith(context.table, 'success-rolls-soul-dice'),
      sumTestIsSpent: ({ context }) => hasFeatureFrom(context.sheet, 'sum-test'),
      chaosCanFillAGap: ({ context }) => context.memo.vanished.length > 0 && chaosOf(context.sheet) > 0,
    },
  })
  .createMachine({
    id: 'chaos.resistance',
    context: opening<Struggle>({ runes: [], illuminated: false, sum: 0, vanished: [] }),
    initial: 'updatingCorruption',
    states: {
      updatingCorruption: { ...updatingCorruption(chart), onDone: 'rolling' },
      rolling: {
        meta: { ask: askResistance },
        exit: [
          {
            type: 'remember',
            params: ({ context, event }) => ({
              runes: corruptionOf(context.sheet, 'rune').corrupted,
              illuminated: event.values.flag('illuminated'),
            }),
          },
          { type: 'record', params: ({ context, event }) => attempt(context, event) },
        ],
        on: {
          rolled: [
            { guard: { type: 'is', params: ['critical'] }, target: 'purgingChaos' },
            { guard: 'succeeded', target: 'easingChaos' },
            { guard: { type: 'is', params: ['failure'] }, target: 'choosingPrice' },
            { target: 'obsessed' },
          ],
        },
      },
      purgingChaos: {
        entry: { type: 'record', params: ({ context }) => prevail(context) },
        meta: { ask: () => amount('loss', 'Chaos loses', [6]) },
        exit: { type: 'record', params: ({ context, event }) => wearAway(context.sheet, CHAOS, event.total) },
        on: { rolled: 'resettlingCorruption' },
      },
      easingChaos: {
        entry: { type: 'record', params: ({ context }) => prevail(context) },
        meta: { ask: () => amount('loss', 'Chaos loses', [4]) },
        exit: { type: 'record', params: ({ context, event }) => wearAway(context.sheet, CHAOS, event.total) },
        on: {
          rolled: [
            { guard: 'isIlluminated', target: 'resettlingCorruption' },
            { guard: 'successRollsSoulDice', target: 'straining' },
            { target: 'countingVanishedRunes', actions: runesPay },
          ],
        },
      },
      choosingPrice: {
        meta: { ask: askPrice },
        on: {
          chosen: [
            {
              guard: { type: 'is', params: ['force'] },
              target: 'straining',
              actions: { type: 'record', params: ({ context }) => [averted(context)] },
            },
            { target: 'lettingItCome' },
          ],
        },
      },
      lettingItCome: { type: 'final', entry: { type: 'record', params: ({ context }) => check(context.sheet, CHAOS) } },
      straining: {
        always: [{ guard: 'hasCorruptedRunes', target: 'rollingSoulDice' }, { target: 'resettlingCorruption' }],
      },
      rollingSoulDice: {
        meta: { ask: askSoulDice },
        exit: runesPay,
        on: { rolled: [{ guard: 'sumTestIsSpent', target: 'countingVanishedRunes' }, { target: 'testingSum' }] },
      },
      testingSum: {
        meta: { ask: askSumTest },
        exit: {
          type: 'record',
          params: ({ context, event }) => (event.outcome === 'feature' ? gainFeatures(context, 'sum-test') : []),
        },
        on: { rolled: 'countingVanishedRunes' },
      },
      countingVanishedRunes: {
        always: [{ guard: 'chaosCanFillAGap', target: 'testingVanishedRune' }, { target: 'resettlingCorruption' }],
      },
      testingVanishedRune: {
        meta: { ask: askVanishedTest },
        exit: [
          {
            type: 'record',
            params: ({ context, event }) => (event.outcome === 'feature' ? gainFeatures(context, 'vanished-rune') : []),
          },
          { type: 'remember', params: ({ context }) => ({ vanished: context.memo.vanished.slice(1) }) },
        ],
        on: { rolled: 'countingVanishedRunes' },
      },
      obsessed: {
        entry: {
          type: 'record',
          params: ({ context }) => [
            { type: 'chaos.obsessed', passions: [...corruptionOf(context.sheet, 'passion').corrupted] },
          ],
        },
        meta: { ask: () => amount('gain', 'Chaos gains', [6]) },
        exit: { type: 'record', params: ({ context, event }) => raiseChaos(context, event.total) },
        on: { rolled: 'testingForFeature' },
      },
      testingForFeature: { ...testingForFeature(chart), onDone: 'resettlingCorruption' },
      resettlingCorruption: { ...updatingCorruption(chart), onDone: 'done' },
      done: { type: 'final' },
    },
  });

export const resistance: RqgProcedure<Input> = {
  machine,
  input,
  agency: 'forced',
  title: () => 'Resisting Chaos',
  refusal({ sheet, input }) {
    const manifestation = sheet.manifestations.get(input.manifestation);
    if (!manifestation) return { reason: 'No such manifestation is waiting.', firm: true };
    return manifestation.timesResisted > 0 ? { reason: 'A manifestation can be resisted only once.' } : undefined;
  },
};
