import { nextTie, settleCorruption } from '#games/rqg/chaos/corruption.ts';
import type { RqgSheet } from '#games/rqg/rules.ts';
import type { Prompt } from '../../prompt.ts';
import { abilityOptions } from '../../rqg/rolls.ts';
import type { RqgSetup } from '../../rqg/setup.ts';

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
export function settlingCorruption<Input, Memo>(chart: RqgSetup<Input, Memo>) {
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
      settled: { type: 'final', entry: { type: 'record', params: ({ context }) => settleCorruption(context.sheet) } },
    },
  });
}
