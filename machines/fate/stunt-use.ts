import * as v from 'valibot';
import type { FateSheet, Stunt } from '#games/fate/state.ts';
import { owedFor, payFor, unaffordable } from './prompts/stunt-prices.ts';
import { type FateProcedure, fateOpening, fateSetup, unlessInPlay } from './setup.ts';
import { absorbing } from './steps/absorbing.ts';
import { marking, markingAtOnce } from './steps/marking.ts';

const input = v.object({ stunt: v.string() });
type Input = v.InferOutput<typeof input>;

const used = ({ sheet, input }: { sheet: FateSheet; input: Input }): Stunt[] =>
  [...sheet.stunts.values()].filter(({ id }) => id === input.stunt);

const chart = fateSetup<Input>();

const machine = chart.createMachine({
  id: 'fate.stunt-use',
  context: fateOpening,
  initial: 'paying',
  states: {
    paying: {
      entry: [
        { type: 'remember', params: ({ context }) => owedFor(used(context)) },
        { type: 'record', params: ({ context }) => payFor(context.sheet, used(context)) },
        markingAtOnce(chart),
      ],
      always: 'absorbing',
    },
    absorbing: { ...absorbing(chart), onDone: 'marking' },
    marking: { ...marking(chart), onDone: 'done' },
    done: { type: 'final' },
  },
});

/** A stunt used with no roll. */
export const stuntUse: FateProcedure<Input> = {
  machine,
  input,
  title: (opening) => used(opening)[0]?.name ?? 'Stunt',
  refusal(opening) {
    const reason = unaffordable(opening.sheet, used(opening));
    return unlessInPlay(opening) ?? (reason ? { reason } : undefined);
  },
};
