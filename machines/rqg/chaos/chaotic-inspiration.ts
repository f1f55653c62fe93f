import * as v from 'valibot';
import type { Prompt } from '#engine/prompt.ts';
import { linkTo } from '#engine/prompt.ts';
import { done } from '#engine/statechart.ts';
import { aidsToRoll } from '#engine/triggers.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import type { ChaosContext } from '#games/rqg/chaos/define.ts';
import { procedure, supply } from '#games/rqg/chaos/define.ts';
import { shelter } from '#games/rqg/chaos/taint.ts';
import { check } from '#games/rqg/core/changes.ts';
import { isSuccess } from '#games/rqg/core/levels.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { aboutToRoll } from '#games/rqg/core/triggers.ts';
import { type AidInput, aidInput, NO_ATTEMPT, skillToHelp } from '../core/prompts/augmenting.ts';
import { askInspiration, unlessInspirable } from '../core/prompts/inspiration.ts';
import { beingInspired, useInspiration } from '../core/steps/being-inspired.ts';

function askRoll(world: ChaosContext<AidInput>): Prompt {
  const help =
    'Only for a purpose that brings ruin. Whatever you roll, your corrupted Runes and Passions bring no manifestation for the rest of the week.';
  const prompt = askInspiration(world, help, { label: CHAOS, value: chaosOf(world.sheet) });
  return { ...prompt, roll: (values) => ({ ...prompt.roll(values), window: undefined }) };
}

export const chaoticInspiration = procedure({
  id: 'chaos.inspiration',
  formerId: 'rqg.inspiration',
  input: v.object({ chaotic: v.literal(true), ...aidInput.entries }),
  examples: () => [{ chaotic: true as const }],
  title: () => 'Chaotic Inspiration',
  refusal: (world) =>
    unlessInspirable(world) ??
    (chaosOf(world.sheet) === 0 ? { reason: 'Only those with the Chaos Rune can call on it.' } : undefined),
  memo: NO_ATTEMPT,
  actions: {
    getReady: () => [aboutToRoll.raise()],
    useInspiration,
    shelterFromIntentions: (context) => [shelter(context)],
    checkChaos: ({ sheet }) => check(sheet, CHAOS),
  },
  guards: { wasInspired: ({ memo }) => isSuccess(memo.level) },
  initial: 'rolling',
  states: {
    rolling: {
      description:
        'Roll a Rune or Passion with your Chaos added. Whatever comes of it, no intention is corrupted this week.',
      entry: 'getReady',
      meta: { ask: askRoll },
      exit: ['useInspiration', 'shelterFromIntentions'],
      on: { rolled: 'beingInspired' },
    },
    beingInspired: { ...beingInspired, onDone: [{ guard: 'wasInspired', target: 'feedingChaos' }, { target: 'done' }] },
    feedingChaos: { description: 'A success gives Chaos an experience check too.', type: 'final', entry: 'checkChaos' },
    done,
  },
});

/** The card of a skill's roll offers it to the tainted alone. */
export const chaoticAid = supply(aidsToRoll, (world, names) => {
  const target = chaosOf(world.sheet) > 0 ? skillToHelp(world, names) : undefined;
  return target !== undefined && linkTo('Call on Chaos', chaoticInspiration, { chaotic: true as const, target });
});
