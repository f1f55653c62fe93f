import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { CHAOS_SOURCES } from '#games/rqg/chaos/events.ts';
import { raiseChaos } from '#games/rqg/chaos/taint.ts';
import { shift } from '#games/rqg/core/changes.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { type RqgContext, type RqgProcedure, rqgSetup } from '../core/setup.ts';
import { updatingCorruption } from './steps/settling-corruption.ts';
import { testingForFeature } from './steps/testing-for-feature.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

function askSource({ sheet }: RqgContext): Prompt {
  const birth = { id: 'birth', label: 'Born or created with it', detail: 'No POW test' };
  return {
    kind: 'choice',
    id: 'source',
    title: 'How does Chaos come?',
    fields: [{ kind: 'number', key: 'points', label: 'Points of Chaos', min: 1, max: 999, presets: [5, 10, 20, 60] }],
    choices: [
      { ...birth, refused: sheet.abilities.has(CHAOS) ? 'Chaos has already been on this sheet.' : undefined },
      { id: 'initiation', label: 'At the adulthood rites', detail: 'A POW test at 50% or more' },
      { id: 'magic', label: 'Through magic', detail: 'A gift, a tainted thing, a rite or a failed quest' },
    ],
  };
}

const chart = rqgSetup<Input>();

const machine = chart.createMachine({
  id: 'chaos.gaining',
  context: opening(undefined),
  initial: 'choosingSource',
  states: {
    choosingSource: {
      meta: { ask: askSource },
      exit: {
        type: 'record',
        params: ({ event }) => [{ type: 'chaos.awakened', source: v.parse(v.picklist(CHAOS_SOURCES), event.outcome) }],
      },
      on: {
        chosen: [{ guard: { type: 'is', params: ['birth'] }, target: 'bornWithChaos' }, { target: 'chaosRising' }],
      },
    },
    bornWithChaos: {
      entry: {
        type: 'record',
        params: ({ context, event }) => shift(context.sheet, CHAOS, event.values.number('points')),
      },
      always: 'updatingCorruption',
    },
    chaosRising: {
      entry: { type: 'record', params: ({ context, event }) => raiseChaos(context, event.values.number('points')) },
      always: 'testingForFeature',
    },
    testingForFeature: { ...testingForFeature(chart), onDone: 'updatingCorruption' },
    updatingCorruption: { ...updatingCorruption(chart), onDone: 'done' },
    done: { type: 'final' },
  },
});

export const gaining: RqgProcedure<Input> = { machine, input, agency: 'forced', title: () => 'Gaining Chaos' };
