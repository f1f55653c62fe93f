import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { check } from '#games/rqg/core/changes.ts';
import { corruptedIntention, intentionWindow, isCorruptedIntention } from '../chaos/steps/intentions.ts';
import { updatingCorruption } from '../chaos/steps/settling-corruption.ts';
import { publicName } from './prompts/public-name.ts';
import { subjectPrompt, subjectRolled } from './prompts/rolls.ts';
import { type RqgContext, type RqgProcedure, rqgSetup } from './setup.ts';

const input = v.object({ ability: v.string() });
type Input = v.InferOutput<typeof input>;

function askRoll(context: RqgContext<Input>): Prompt {
  const { ability } = context.input;
  const prompt = subjectPrompt(context, ability, ability);
  return { ...prompt, roll: (values) => ({ ...prompt.roll(values), window: intentionWindow(context, ability) }) };
}

const chart = rqgSetup<Input>();

const machine = chart
  .extend({
    guards: { inChaosWindow: ({ context, event }) => isCorruptedIntention(context, context.input.ability, event) },
  })
  .createMachine({
    id: 'rqg.ability-roll',
    context: opening(undefined),
    initial: 'updatingCorruption',
    states: {
      updatingCorruption: { ...updatingCorruption(chart), onDone: 'rolling' },
      rolling: {
        meta: { ask: askRoll },
        exit: {
          type: 'record',
          params: ({ context, event }) => subjectRolled(context, context.input.ability, event.values),
        },
        on: { rolled: [{ guard: 'succeeded', target: 'earningCheck' }, { target: 'failed' }] },
      },
      earningCheck: {
        entry: { type: 'record', params: ({ context }) => check(context.sheet, context.input.ability) },
        always: [{ guard: 'inChaosWindow', target: 'corruptedIntention' }, { target: 'succeeded' }],
      },
      corruptedIntention: {
        type: 'final',
        entry: { type: 'record', params: ({ context }) => [corruptedIntention(context, context.input.ability)] },
      },
      succeeded: { type: 'final' },
      failed: { type: 'final' },
    },
  });

export const abilityRoll: RqgProcedure<Input> = {
  machine,
  input,
  title: ({ input }) => input.ability,
  announce: ({ sheet, input }) => publicName(sheet, input.ability),
};
