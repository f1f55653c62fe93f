import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { highestFirst, namesOf } from '#games/rqg/core/abilities.ts';
import { check } from '#games/rqg/core/changes.ts';
import { type Attempt, attemptIn, augmentEffect, NO_ATTEMPT, targetField } from './prompts/augmenting.ts';
import { abilityOptions, levelledRoll, subjectFields, subjectRolled, subjectWorking } from './prompts/rolls.ts';
import { type RqgContext, type RqgProcedure, rqgSetup } from './setup.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

function askRoll(context: RqgContext): Prompt {
  const skills = highestFirst(context.sheet, namesOf(context.sheet, 'skill'));
  return {
    kind: 'roll',
    id: 'roll',
    title: 'One skill helps another',
    help: 'Its next roll gets +50, +30 or +20; or −20 on a failure, and −50 on a fumble.',
    fields: [
      { kind: 'one', key: 'ability', label: 'Roll', options: abilityOptions(context.sheet, skills) },
      (above) => [targetField(context, above.text('ability')), ...subjectFields(context, above.text('ability'))],
    ],
    roll: (values) => levelledRoll(subjectWorking(context, values.text('ability'), values)),
  };
}

const machine = rqgSetup<Input, Attempt>().createMachine({
  id: 'rqg.augment',
  context: opening(NO_ATTEMPT),
  initial: 'rolling',
  states: {
    rolling: {
      meta: { ask: askRoll },
      exit: [
        { type: 'remember', params: ({ event }) => attemptIn(event) },
        { type: 'record', params: ({ context, event }) => subjectRolled(context, context.memo.ability, event.values) },
      ],
      on: { rolled: [{ guard: 'succeeded', target: 'helped' }, { target: 'hindered' }] },
    },
    helped: {
      type: 'final',
      entry: {
        type: 'record',
        params: ({ context }) => [
          ...check(context.sheet, context.memo.ability),
          augmentEffect(context, `Help from ${context.memo.ability}`, 'roll'),
        ],
      },
    },
    hindered: {
      type: 'final',
      entry: {
        type: 'record',
        params: ({ context }) => [augmentEffect(context, `Hindrance from ${context.memo.ability}`, 'roll')],
      },
    },
  },
});

export const augment: RqgProcedure<Input> = {
  machine,
  input,
  title: () => 'Augment',
  refusal: ({ sheet }) =>
    namesOf(sheet, 'skill').length === 0 ? { reason: 'Add a skill to the sheet first.', firm: true } : undefined,
};
