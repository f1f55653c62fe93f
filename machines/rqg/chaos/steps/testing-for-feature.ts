import type { ChaosEvent } from '#games/rqg/chaos/events.ts';
import type { Feature } from '#games/rqg/chaos/state.ts';
import type { Subject } from '#games/rqg/core/chance.ts';
import { subjectPrompt, subjectRolled } from '../../core/prompts/rolls.ts';
import type { RqgContext, RqgSetup } from '../../core/setup.ts';

const POW_TEST: Subject = { characteristic: 'POW', times: 5 };

export function gainFeatures({ run, sheet }: RqgContext, source: Feature['source'], count = 1): ChaosEvent[] {
  return Array.from({ length: count }, (_, index) => ({
    type: 'chaos.feature-gained',
    id: `${run} ${sheet.features.size + index}`,
    source,
  }));
}

/** The POW test after a rise in Chaos, if one is owed. By default that is the one this run gave rise to. */
export function testingForFeature<Input, Memo>(
  chart: RqgSetup<Input, Memo>,
  testOf: (context: RqgContext<Input, Memo>) => string = ({ run }) => run,
) {
  return chart.createStateConfig({
    initial: 'weighing',
    states: {
      weighing: {
        always: [
          { guard: { type: 'owesPowTest', params: ({ context }) => testOf(context) }, target: 'rollingPow' },
          { target: 'unchanged' },
        ],
      },
      rollingPow: {
        meta: {
          ask: (context) => ({
            ...subjectPrompt(context, POW_TEST, 'POW × 5 to keep your shape'),
            id: 'pow-test',
            help: 'A failure gives a Chaotic Feature, and a fumble two.',
          }),
        },
        exit: {
          type: 'record',
          params: ({ context, event }) => [
            ...subjectRolled(context, POW_TEST, event.values),
            { type: 'chaos.pow-test-made', id: testOf(context) },
          ],
        },
        on: {
          rolled: [
            { guard: 'succeeded', target: 'unchanged' },
            { guard: { type: 'is', params: ['failure'] }, target: 'oneFeature' },
            { target: 'twoFeatures' },
          ],
        },
      },
      unchanged: { type: 'final' },
      oneFeature: {
        type: 'final',
        entry: { type: 'record', params: ({ context }) => gainFeatures(context, 'pow-test') },
      },
      twoFeatures: {
        type: 'final',
        entry: { type: 'record', params: ({ context }) => gainFeatures(context, 'pow-test', 2) },
      },
    },
  });
}
