import * as v from 'valibot';
import type { Prompt } from '#engine/prompt.ts';
import { done, is } from '#engine/statechart.ts';
import { procedure } from '#games/rqg/heroquest/define.ts';
import { COMPELLING_SPELLS, traitsOf, traitWorking } from '#games/rqg/heroquest/traits.ts';
import { defianceTrial, traitRoll, traitStands } from './prompts/trait-rolls.ts';
import { STRIVING, type Strife } from './steps/striving.ts';
import { willing } from './steps/willing.ts';

/** `forced` is for a spell that does the work of the roll. */
const input = v.object({ rune: v.string(), forced: v.optional(v.boolean()) });
type Input = v.InferOutput<typeof input>;

function askTrait(context: Strife<Input>): Prompt {
  return {
    kind: 'roll',
    id: 'trait',
    title: `Does ${context.input.rune} take hold?`,
    help: `If so, you act as that Rune would, as the gamemaster sees it. The roll costs nothing. A spell such as ${[...COMPELLING_SPELLS.keys()].join(' or ')} needs no roll.`,
    ruling: 'A trait that takes hold lasts for the scene.',
    roll: () => traitRoll(context, context.input.rune),
  };
}

export const trait = procedure({
  id: 'hero.trait',
  input,
  examples: () => [{ rune: 'Death' }, { rune: 'Death', forced: true }],
  agency: 'forced',
  title: ({ input }) => `${input.rune} trait`,
  refusal: (opening) =>
    traitsOf(opening).get(opening.input.rune) === 'defied'
      ? { reason: 'That trait has taken hold and been defied, and so it stays for the scene.' }
      : undefined,
  endsWithScene: true,
  memo: STRIVING,
  actions: {
    takeHold: (context) => [traitStands(context, context.input.rune, 'compelled')],
    goFree: (context) => [traitStands(context, context.input.rune, 'free')],
  },
  guards: {
    alreadyHolds: (context) => traitsOf(context).get(context.input.rune) === 'compelled',
    isForcedBySpell: ({ input }) => input.forced === true,
    outweighsWill: ({ sheet, input }) => traitWorking(sheet.hero, input.rune).result > 0,
  },
  initial: 'weighing',
  states: {
    weighing: {
      description: 'A trait can take hold if its Rune’s mastery is above your WILL, or if a spell forces it.',
      always: [
        { guard: 'alreadyHolds', target: 'defying' },
        { guard: 'isForcedBySpell', description: 'if a spell forces it', target: 'compelled' },
        { guard: 'outweighsWill', target: 'rolling' },
        { target: 'free' },
      ],
    },
    rolling: {
      description: 'Roll D100 against the difference.',
      meta: { ask: askTrait },
      on: {
        rolled: [{ guard: is('compelled'), description: 'if the trait wins', target: 'compelled' }, { target: 'free' }],
      },
    },
    compelled: {
      description: 'At or under it, the trait holds you for the scene.',
      entry: 'takeHold',
      always: 'defying',
    },
    defying: {
      ...willing<Input>(
        'You may try to defy it with WILL × 1.',
        (context) => defianceTrial(context, context.input.rune),
        'Follow the trait',
      ),
      onDone: 'done',
    },
    free: { description: 'Otherwise it has no hold this time.', type: 'final', entry: 'goFree' },
    done,
  },
});
