import { type PactInput, pactInput, pactOf, partnerOf, unlessPactStands } from './prompts/pact-partner.ts';
import { bareTrial } from './prompts/trial.ts';
import type { HeroProcedure } from './setup.ts';
import { type Contest, contesting, contestSetup } from './steps/contesting.ts';
import { openStriving, type Strife, strivingSetup } from './steps/striving.ts';

function contestOf(context: Strife<PactInput>): Contest {
  return {
    ...bareTrial(context, 'Have your way'),
    ruling: 'Both roll WILL × 1, since neither invokes a Rune.',
    foes: () => [partnerOf(context, pactOf(context))],
  };
}

const chart = contestSetup(strivingSetup<PactInput>());

const machine = chart.createMachine({
  id: 'hero.dispute',
  context: openStriving,
  initial: 'disputing',
  states: { disputing: { ...contesting(chart, contestOf), onDone: 'done' }, done: { type: 'final' } },
});

/** The two halves of a Soul Pact disagree on what to do. */
export const dispute: HeroProcedure<PactInput> = {
  machine,
  input: pactInput,
  title: (opening) => `Dispute with ${pactOf(opening).partner}`,
  refusal: unlessPactStands,
};
