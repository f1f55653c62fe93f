import * as v from 'valibot';
import type { Prompt } from '#engine/prompt.ts';
import { COMPELLING_SPELLS, traitsOf, traitWorking } from '#games/rqg/heroquest/traits.ts';
import { defianceTrial, traitRoll, traitStands } from './prompts/trait-rolls.ts';
import type { HeroProcedure } from './setup.ts';
import { openStriving, type Strife, strivingSetup } from './steps/striving.ts';
import { willing } from './steps/willing.ts';

/** `forced` is for a spell that does the work of the roll. */
const input = v.object({ rune: v.string(), forced: v.optional(v.boolean()) });
type Input = v.InferOutput<typeof input>;

function askTrait(context: Strife<Input>): Prompt {
  return {
    kind: 'roll',
    id: 'trait',
    title: `Does ${context.input.rune} take hold?`,
    help: `It costs nothing. A spell such as ${[...COMPELLING_SPELLS.keys()].join(' or ')} needs no roll.`,
    ruling: 'A trait that takes hold lasts for the scene.',
    roll: () => traitRoll(context, context.input.rune),
  };
}

const chart = strivingSetup<Input>();

const machine = chart
  .extend({
    guards: {
      alreadyHolds: ({ context }) => traitsOf(context).get(context.input.rune) === 'compelled',
      isForcedBySpell: ({ context }) => context.input.forced === true,
      outweighsWill: ({ context }) => traitWorking(context.sheet.hero, context.input.rune).result > 0,
    },
  })
  .createMachine({
    id: 'hero.trait',
    context: openStriving,
    initial: 'weighing',
    states: {
      weighing: {
        always: [
          { guard: 'alreadyHolds', target: 'defying' },
          { guard: 'isForcedBySpell', target: 'compelled' },
          { guard: 'outweighsWill', target: 'rolling' },
          { target: 'free' },
        ],
      },
      rolling: {
        meta: { ask: askTrait },
        on: { rolled: [{ guard: { type: 'is', params: ['compelled'] }, target: 'compelled' }, { target: 'free' }] },
      },
      compelled: {
        entry: { type: 'record', params: ({ context }) => [traitStands(context, context.input.rune, 'compelled')] },
        always: 'defying',
      },
      defying: {
        ...willing(chart, (context) => defianceTrial(context, context.input.rune), 'Follow the trait'),
        onDone: 'done',
      },
      free: {
        type: 'final',
        entry: { type: 'record', params: ({ context }) => [traitStands(context, context.input.rune, 'free')] },
      },
      done: { type: 'final' },
    },
  });

export const trait: HeroProcedure<Input> = {
  machine,
  input,
  agency: 'forced',
  title: ({ input }) => `${input.rune} trait`,
  refusal: (opening) =>
    traitsOf(opening).get(opening.input.rune) === 'defied'
      ? { reason: 'That trait has taken hold and been defied, and so it stays for the scene.' }
      : undefined,
};
