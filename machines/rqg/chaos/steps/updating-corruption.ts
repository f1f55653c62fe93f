import type { Prompt } from '#engine/prompt.ts';
import { nextTie, updateCorruption } from '#games/rqg/chaos/corruption.ts';
import { sharedStep } from '#games/rqg/chaos/define.ts';
import type { ChaosSheet } from '#games/rqg/chaos/state.ts';
import { abilityOptions } from '../../core/prompts/rolls.ts';

function askPick(sheet: ChaosSheet): Prompt {
  const tied = abilityOptions(sheet, nextTie(sheet));
  return {
    kind: 'choice',
    id: 'corrupt',
    title: 'Which does Chaos corrupt?',
    help: 'These are rated the same, so the pick is yours.',
    // The tie can be broken elsewhere while this run is parked.
    choices: tied.length > 0 ? tied : [{ id: '', label: 'Carry on', detail: 'The tie is already broken' }],
  };
}

export const updatingCorruption = sharedStep(
  'Chaos corrupts your highest Runes and Passions: one of each, and one more of each at 31%, 61% and 91% Chaos.',
)({
  actions: {
    pickAbility: (_, { outcome }) => [outcome !== '' && { type: 'chaos.corruption-picked', ability: outcome }],
    corrupt: ({ sheet }) => updateCorruption(sheet),
  },
  guards: { isATie: ({ sheet }) => nextTie(sheet).length > 0 },
  initial: 'ranking',
  states: {
    ranking: {
      description: 'Rank them by rating.',
      always: [{ guard: 'isATie', target: 'picking' }, { target: 'corrupted' }],
    },
    picking: {
      description: 'In a tie, you pick.',
      meta: { ask: ({ sheet }) => askPick(sheet) },
      exit: 'pickAbility',
      on: { chosen: 'ranking' },
    },
    corrupted: { description: 'The highest are corrupted, and any others are freed.', type: 'final', entry: 'corrupt' },
  },
});
