import type { Prompt } from '#engine/prompt.ts';
import { done, is } from '#engine/statechart.ts';
import type { ChaosContext } from '#games/rqg/chaos/define.ts';
import { sharedStep } from '#games/rqg/chaos/define.ts';
import type { ChaosEvent } from '#games/rqg/chaos/events.ts';
import type { Feature } from '#games/rqg/chaos/state.ts';
import type { Subject } from '#games/rqg/core/chance.ts';
import { subjectPrompt, subjectRolled, succeeded } from '../../core/prompts/rolls.ts';

const POW_TEST: Subject = { characteristic: 'POW', times: 5 };

export function gainFeatures({ run, sheet }: ChaosContext, source: Feature['source'], count = 1): ChaosEvent[] {
  return Array.from({ length: count }, (_, index) => ({
    type: 'chaos.feature-gained',
    id: `${run} ${sheet.features.size + index}`,
    source,
    ...(index > 0 && { isSecond: true }),
  }));
}

/** The test that this run gave rise to, unless it was started to roll another's. */
function testOf({ run, input }: ChaosContext): string {
  return (input as { powTest?: string }).powTest ?? run;
}

function askPowTest(context: ChaosContext): Prompt {
  return {
    ...subjectPrompt(context, POW_TEST, 'POW × 5 to keep your shape'),
    id: 'pow-test',
    help: 'A failure gives a Chaotic Feature, and a fumble two.',
  };
}

export const testingForFeature = sharedStep('Chaos that rises to 50 or more may twist your body.')({
  actions: {
    makeTest: (context, { values }) => [
      ...subjectRolled(context, POW_TEST, values),
      { type: 'chaos.pow-test-made', id: testOf(context) },
    ],
    gainFeature: (context) => gainFeatures(context, 'pow-test'),
    gainTwoFeatures: (context) => gainFeatures(context, 'pow-test', 2),
  },
  guards: { aTestIsOwed: (context) => context.sheet.powTests.has(testOf(context)) },
  initial: 'weighing',
  states: {
    weighing: {
      description: 'No test is owed once one has given a Feature.',
      always: [{ guard: 'aTestIsOwed', target: 'rollingPow' }, { target: 'done' }],
    },
    rollingPow: {
      description: 'Roll POW × 5.',
      meta: { ask: askPowTest },
      exit: 'makeTest',
      on: {
        rolled: [
          { guard: succeeded, target: 'done' },
          { guard: is('failure'), target: 'oneFeature' },
          { target: 'twoFeatures' },
        ],
      },
    },
    oneFeature: { description: 'A failure gives a Chaotic Feature.', type: 'final', entry: 'gainFeature' },
    twoFeatures: { description: 'A fumble gives two.', type: 'final', entry: 'gainTwoFeatures' },
    done,
  },
});
