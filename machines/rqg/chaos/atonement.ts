import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { type RqgContext, type RqgProcedure, rqgSetup } from '../core/setup.ts';
import { approachFields, approachLearned, approachOf, outlookOf, tellOutlook } from './prompts/approach.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

const MEAN_OF_2D6 = 7;

function askLength(context: RqgContext): Prompt {
  return {
    kind: 'roll',
    id: 'weeks',
    title: 'How many weeks?',
    help: 'A week counts only if Meditate and Worship both succeed. No experience is rolled until it is over.',
    fields: approachFields(context),
    roll: (values) => ({ dice: [6, 6], notes: [tellOutlook(outlookOf(context, values), MEAN_OF_2D6)] }),
  };
}

const machine = rqgSetup<Input>().createMachine({
  id: 'chaos.atonement',
  context: opening(undefined),
  initial: 'rollingWeeks',
  states: {
    rollingWeeks: {
      meta: { ask: askLength },
      exit: { type: 'record', params: ({ context, event }) => approachLearned(context, event.values) },
      on: { rolled: 'atoning' },
    },
    atoning: {
      type: 'final',
      entry: {
        type: 'record',
        params: ({ context, event }) => [
          {
            type: 'chaos.atonement-began',
            atonement: context.sheet.atonements + 1,
            weeks: Math.max(1, event.total),
            day: context.table.day,
            approach: approachOf(context, event.values),
          },
        ],
      },
    },
  },
});

/** The vow. The weeks outlast any scene, so each is a run of its own: see `atonementWeek`. */
export const atonement: RqgProcedure<Input> = {
  machine,
  input,
  title: () => 'Atonement',
  refusal({ sheet }) {
    if (sheet.atonement) return { reason: 'An atonement is already under way.', firm: true };
    return sheet.checks.has(CHAOS) ? undefined : { reason: 'Atonement clears a check on Chaos, and there is none.' };
  },
};
