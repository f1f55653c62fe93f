import type { SharedStep } from '#engine/statechart.ts';
import { done, is } from '#engine/statechart.ts';
import { sharedStep } from '#games/rqg/heroquest/define.ts';
import type { Trial } from '../prompts/trial.ts';
import type { Striving } from './striving.ts';
import { afterRoll, askWill, payFor, type Strife, UNTRIED, winnings } from './striving.ts';

/** An unopposed WILL roll, and its rerolls. With a `pass`, even the first roll is only an offer. */
export function willing<Input>(
  description: string,
  trialOf: (context: Strife<Input>) => Trial,
  pass?: string,
): SharedStep<Strife<Input>> {
  return sharedStep<Input, Striving>(description)({
    actions: {
      startAfresh: () => [{ remember: UNTRIED }],
      payForRoll: (context, reply) => [
        ...payFor(context, trialOf(context), reply, false),
        { remember: afterRoll(context, reply) },
      ],
      takeWinnings: (context) => [...winnings(context, trialOf(context)), { remember: { achieved: true } }],
    },
    initial: 'rolling',
    states: {
      rolling: {
        description: 'Roll D100 against your WILL and its multipliers.',
        entry: 'startAfresh',
        meta: { ask: (context) => ({ ...askWill(context, trialOf(context)), pass }) },
        on: { rolled: 'paying', ...(pass && { chosen: 'done' }) },
      },
      paying: {
        description: 'Each roll costs a magic point, and 1 Spirit unless its chance is over 100.',
        entry: 'payForRoll',
        always: [{ guard: is('success'), target: 'achieved' }, { target: 'offeringReroll' }],
      },
      offeringReroll: {
        description: 'After a failure you may roll again, but a reroll scores half your first score at best.',
        meta: { ask: (context) => askWill(context, trialOf(context)) },
        on: { rolled: 'paying', chosen: 'done' },
      },
      achieved: { description: 'A success does what you willed.', type: 'final', entry: 'takeWinnings' },
      done,
    },
  });
}
