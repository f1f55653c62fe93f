import * as v from 'valibot';
import { done } from '#engine/statechart.ts';
import { procedure } from '#games/fate/define.ts';
import type { FateSheet, Stunt } from '#games/fate/state.ts';
import { memo, unlessInPlay } from './prompts/memo.ts';
import { owedFor, payFor, unaffordable } from './prompts/stunt-prices.ts';
import { absorbing } from './steps/absorbing.ts';
import { markAtOnce, marking } from './steps/marking.ts';

const input = v.object({ stunt: v.string() });
type Input = v.InferOutput<typeof input>;

const used = ({ sheet, input }: { sheet: FateSheet; input: Input }): Stunt[] =>
  [...sheet.stunts.values()].filter(({ id }) => id === input.stunt);

/** A stunt used with no roll. */
export const stuntUse = procedure({
  id: 'fate.stunt-use',
  input,
  examples: ({ sheet }) => [...sheet.stunts.keys()].map((stunt) => ({ stunt })),
  title: (opening) => used(opening)[0]?.name ?? 'Stunt',
  refusal(opening) {
    const reason = unaffordable(opening.sheet, used(opening));
    return unlessInPlay(opening) ?? (reason ? { reason } : undefined);
  },
  memo,
  actions: {
    payForStunt: (context) => [{ remember: owedFor(used(context)) }, ...payFor(context, used(context))],
    markAtOnce,
  },
  initial: 'paying',
  states: {
    paying: {
      description: 'Pay the stunt’s price. A corruption stunt also makes a mark.',
      entry: ['payForStunt', 'markAtOnce'],
      always: 'absorbing',
    },
    absorbing: { ...absorbing, onDone: 'marking' },
    marking: { ...marking, onDone: 'done' },
    done,
  },
});
