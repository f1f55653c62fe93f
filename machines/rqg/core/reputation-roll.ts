import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import type { Subject } from '#games/rqg/core/chance.ts';
import { subjectPrompt } from './prompts/rolls.ts';
import { type RqgProcedure, type RqgWorld, rqgSetup } from './setup.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

const TITLE = 'Reputation';

// Whoever may have heard of the character makes this roll, so the character's own effects miss it.
const subjectOf = ({ sheet }: RqgWorld): Subject => ({
  terms: [{ label: TITLE, value: sheet.reputation }],
  foreign: true,
});

const machine = rqgSetup<Input>().createMachine({
  id: 'rqg.reputation-roll',
  context: opening(undefined),
  initial: 'rolling',
  states: {
    rolling: {
      meta: {
        ask: (context) => ({
          ...subjectPrompt(context, subjectOf(context), TITLE),
          ruling: 'Reputation earns no check, and no effect on you changes it.',
        }),
      },
      on: { rolled: [{ guard: 'succeeded', target: 'recognised' }, { target: 'unknown' }] },
    },
    recognised: { type: 'final' },
    unknown: { type: 'final' },
  },
});

export const reputationRoll: RqgProcedure<Input> = {
  machine,
  input,
  agency: 'clerical',
  title: () => TITLE,
  announce: () => TITLE,
};
