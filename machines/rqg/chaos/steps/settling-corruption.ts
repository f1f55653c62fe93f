import type { Prompt } from '#engine/prompt.ts';
import { nextTie, updateCorruption } from '#games/rqg/chaos/corruption.ts';
import type { RqgSheet } from '#games/rqg/rules.ts';
import { abilityOptions } from '../../core/prompts/rolls.ts';
import type { RqgSetup } from '../../core/setup.ts';

function askPick(sheet: RqgSheet): Prompt {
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

/** Brings the corrupted Runes and Passions in line with the ratings, asking only in a tie. */
export function updatingCorruption<Input, Memo>(chart: RqgSetup<Input, Memo>) {
  return chart.createStateConfig({
    initial: 'ranking',
    states: {
      ranking: { always: [{ guard: 'corruptionIsTied', target: 'picking' }, { target: 'settled' }] },
      picking: {
        meta: { ask: ({ sheet }) => askPick(sheet) },
        on: {
          chosen: {
            target: 'ranking',
            actions: {
              type: 'record',
              params: ({ event }) => [
                event.outcome !== '' && { type: 'chaos.corruption-picked', ability: event.outcome },
              ],
            },
          },
        },
      },
      settled: { type: 'final', entry: { type: 'record', params: ({ context }) => updateCorruption(context.sheet) } },
    },
  });
}
