import { done } from '#engine/statechart.ts';
import { procedure } from '#games/rqg/core/define.ts';
import { aboutToRoll } from '#games/rqg/core/triggers.ts';
import { aidInput, NO_ATTEMPT } from './prompts/augmenting.ts';
import { askInspiration, unlessInspirable } from './prompts/inspiration.ts';
import { beingInspired, useInspiration } from './steps/being-inspired.ts';

export const inspiration = procedure({
  id: 'rqg.inspiration',
  input: aidInput,
  examples: () => [{}, { target: 'Scan' }],
  title: () => 'Inspiration',
  refusal: unlessInspirable,
  memo: NO_ATTEMPT,
  actions: { getReady: () => [aboutToRoll.raise()], useInspiration },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Pick a Rune or Passion and the skill that it should help, and roll. You get one try a scene.',
      entry: 'getReady',
      meta: {
        ask: (context) =>
          askInspiration(
            context,
            `${context.input.target ?? 'One skill'} gets +20 for the scene, or +30 on a special and +50 on a critical.`,
          ),
      },
      exit: 'useInspiration',
      on: { rolled: 'beingInspired' },
    },
    beingInspired: { ...beingInspired, onDone: 'done' },
    done,
  },
});
