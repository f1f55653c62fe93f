import { done } from '#engine/statechart.ts';
import type { Subject } from '#games/rqg/core/chance.ts';
import { procedure, type RqgWorld } from '#games/rqg/core/define.ts';
import { subjectPrompt } from './prompts/rolls.ts';

const TITLE = 'Reputation';

// Whoever may have heard of the character makes this roll, so the character's own effects miss it.
const subjectOf = ({ sheet }: RqgWorld): Subject => ({
  terms: [{ label: TITLE, value: sheet.reputation }],
  foreign: true,
});

export const reputationRoll = procedure({
  id: 'rqg.reputation-roll',
  agency: 'clerical',
  title: () => TITLE,
  announce: () => TITLE,
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll D100. At or under your Reputation, they have heard of you.',
      meta: {
        ask: (context) => ({
          ...subjectPrompt(context, subjectOf(context), TITLE),
          ruling: 'Reputation earns no check, and no effect on you changes it.',
        }),
      },
      on: { rolled: 'done' },
    },
    done,
  },
});
