import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import type { Prompt } from '#engine/prompt.ts';
import { check } from '#games/rqg/core/changes.ts';
import { procedure, type RqgContext } from '#games/rqg/core/define.ts';
import { aboutToRoll } from '#games/rqg/core/triggers.ts';
import { publicName } from './prompts/public-name.ts';
import { rolledAbility, subjectFields, subjectPrompt, subjectRolled, succeeded, windowOf } from './prompts/rolls.ts';

/** `bonus` is the modifier that it was called for with. */
const input = v.object({ ability: v.string(), bonus: v.optional(integer) });
type Input = v.InferOutput<typeof input>;

function askRoll(context: RqgContext<Input>): Prompt {
  const { ability, bonus } = context.input;
  const prompt = subjectPrompt(context, ability, ability);
  const fields = subjectFields(context, ability, { bonus });
  return { ...prompt, fields, roll: (values) => ({ ...prompt.roll(values), window: windowOf(context, ability) }) };
}

export const abilityRoll = procedure({
  id: 'rqg.ability-roll',
  input,
  examples: ({ sheet }) => [...sheet.abilities.keys(), 'Climb'].map((ability) => ({ ability })),
  title: ({ input }) => input.ability,
  announce: ({ sheet, input }) => publicName(sheet, input.ability),
  actions: {
    getReady: () => [aboutToRoll.raise()],
    spendAugments: (context, { values }) => subjectRolled(context, context.input.ability, values),
    earnCheck: ({ sheet, input }) => check(sheet, input.ability),
    finishRoll: ({ input }, reply) => [rolledAbility(input.ability, reply)],
  },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll D100, at or under the ability with its modifiers.',
      entry: 'getReady',
      meta: { ask: askRoll },
      exit: 'spendAugments',
      on: { rolled: [{ guard: succeeded, target: 'succeeded' }, { target: 'failed' }] },
    },
    succeeded: {
      description: 'A success earns an experience check.',
      type: 'final',
      entry: ['earnCheck', 'finishRoll'],
    },
    failed: { description: 'A failure earns nothing.', type: 'final', entry: 'finishRoll' },
  },
});
