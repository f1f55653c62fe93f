import type { Trial } from '../prompts/trial.ts';
import { afterRoll, askWill, payFor, type Strife, type StrivingSetup, UNTRIED, winnings } from './striving.ts';

/** An unopposed WILL roll, and its rerolls. With a `pass`, even the first roll is only an offer. */
export function willing<Input>(chart: StrivingSetup<Input>, trialOf: (context: Strife<Input>) => Trial, pass?: string) {
  return chart.createStateConfig({
    initial: 'rolling',
    entry: { type: 'remember', params: UNTRIED },
    states: {
      rolling: {
        meta: { ask: (context) => ({ ...askWill(context, trialOf(context)), pass }) },
        on: { rolled: 'paying', ...(pass && { chosen: 'abandoned' }) },
      },
      paying: {
        entry: [
          { type: 'record', params: ({ context, event }) => payFor(context, trialOf(context), event, false) },
          { type: 'remember', params: ({ context, event }) => afterRoll(context, event) },
        ],
        always: [{ guard: { type: 'is', params: ['success'] }, target: 'achieved' }, { target: 'offeringReroll' }],
      },
      offeringReroll: {
        meta: { ask: (context) => askWill(context, trialOf(context)) },
        on: { rolled: 'paying', chosen: 'abandoned' },
      },
      achieved: {
        type: 'final',
        entry: [
          { type: 'record', params: ({ context }) => winnings(context, trialOf(context)) },
          { type: 'remember', params: { achieved: true } },
        ],
      },
      abandoned: { type: 'final' },
    },
  });
}
