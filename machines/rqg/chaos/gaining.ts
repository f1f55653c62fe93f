import * as v from 'valibot';
import type { Prompt } from '#engine/prompt.ts';
import { done, is } from '#engine/statechart.ts';
import { type ChaosContext, procedure } from '#games/rqg/chaos/define.ts';
import { CHAOS_SOURCES } from '#games/rqg/chaos/events.ts';
import { raiseChaos } from '#games/rqg/chaos/taint.ts';
import { shift } from '#games/rqg/core/changes.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { testingForFeature } from './steps/testing-for-feature.ts';
import { updatingCorruption } from './steps/updating-corruption.ts';

function askSource({ sheet }: ChaosContext): Prompt {
  const birth = { id: 'birth', label: 'Born or created with it', detail: 'No POW test' };
  return {
    kind: 'choice',
    id: 'source',
    title: 'How does Chaos come?',
    help: 'Unless you were born with it, Chaos that reaches 50% calls for a POW test.',
    fields: [{ kind: 'number', key: 'points', label: 'Points of Chaos', min: 1, max: 999, presets: [5, 10, 20, 60] }],
    choices: [
      { ...birth, refused: sheet.abilities.has(CHAOS) ? 'Only for someone who has never had Chaos.' : undefined },
      { id: 'initiation', label: 'At the adulthood rites', detail: 'As a child becomes an adult' },
      { id: 'magic', label: 'Through magic', detail: 'A gift, a tainted thing, a rite or a failed quest' },
    ],
  };
}

export const gaining = procedure({
  id: 'chaos.gaining',
  agency: 'forced',
  title: () => 'Gaining Chaos',
  actions: {
    awaken: (_, { outcome }) => [{ type: 'chaos.awakened', source: v.parse(v.picklist(CHAOS_SOURCES), outcome) }],
    writeChaos: ({ sheet }, { values }) => shift(sheet, CHAOS, values.number('points')),
    raiseChaos: (context, { values }) => raiseChaos(context, values.number('points')),
  },
  initial: 'choosingSource',
  states: {
    choosingSource: {
      description: 'Say how much Chaos comes, and how.',
      meta: { ask: askSource },
      exit: 'awaken',
      on: {
        chosen: [
          { guard: is('birth'), description: 'if you were born with it', target: 'bornWithChaos' },
          { target: 'chaosRising' },
        ],
      },
    },
    bornWithChaos: {
      description: 'Chaos that was there from birth needs no test.',
      entry: 'writeChaos',
      always: 'updatingCorruption',
    },
    chaosRising: { description: 'Any other raises your rating.', entry: 'raiseChaos', always: 'testingForFeature' },
    testingForFeature: { ...testingForFeature, onDone: 'updatingCorruption' },
    updatingCorruption: { ...updatingCorruption, onDone: 'done' },
    done,
  },
});
