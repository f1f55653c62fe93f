import type { Prompt } from '#engine/prompt.ts';

import { check } from '#games/rqg/core/changes.ts';
import { procedure, type RqgContext } from '#games/rqg/core/define.ts';
import { RQG } from '#games/rqg/core/phrases.ts';
import {
  type AidInput,
  aided,
  aidInput,
  attemptIn,
  augmentEffect,
  helperField,
  NO_ATTEMPT,
  targetField,
} from './prompts/augmenting.ts';
import { levelledRoll, subjectFields, subjectRolled, subjectWorking, succeeded } from './prompts/rolls.ts';

function askRoll(context: RqgContext<AidInput>): Prompt {
  const { target } = context.input;
  return {
    kind: 'roll',
    id: 'roll',
    title: 'One skill helps another',
    help: `${target ?? 'The other'} gets +20 on its next roll, or +30 on a special and +50 on a critical. A failure gives −20, and a fumble −50.`,
    fields: [
      helperField(context, context.input),
      (above) => [
        targetField(context, context.input, above.text('ability')),
        ...subjectFields(context, above.text('ability')),
      ],
    ],
    roll: (values) => ({
      ...levelledRoll(subjectWorking(context, values.text('ability'), values), values.text('ability')),
      title: `${values.text('ability')}, to help ${values.text('target')}`,
    }),
  };
}

export const augment = procedure({
  id: 'rqg.augment',
  input: aidInput,
  examples: () => [{}, { target: 'Scan' }],
  title: () => 'Augment',
  memo: NO_ATTEMPT,
  actions: {
    noteAttempt: (context, reply) => [
      { remember: attemptIn(reply) },
      ...subjectRolled(context, reply.values.text('ability'), reply.values),
    ],
    earnCheck: ({ sheet, memo }) => check(sheet, memo.ability),
    gainBonus: (context) => [augmentEffect(context, RQG.helpFrom(context.memo.ability), 'roll'), aided(context.memo)],
    takePenalty: (context) => [
      augmentEffect(context, RQG.hindranceFrom(context.memo.ability), 'roll'),
      aided(context.memo),
    ],
  },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll one skill to help another.',
      meta: { ask: askRoll },
      exit: 'noteAttempt',
      on: { rolled: [{ guard: succeeded, target: 'helped' }, { target: 'hindered' }] },
    },
    helped: {
      description: 'A success earns a check, and gives the other’s next roll +20, +30 or +50.',
      type: 'final',
      entry: ['earnCheck', 'gainBonus'],
    },
    hindered: { description: 'A failure gives it −20, and a fumble −50.', type: 'final', entry: 'takePenalty' },
  },
});
