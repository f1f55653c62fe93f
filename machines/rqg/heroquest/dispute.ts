import { done } from '#engine/statechart.ts';
import { procedure } from '#games/rqg/heroquest/define.ts';
import { eachPact, type PactInput, pactInput, pactOf, partnerOf, unlessPactStands } from './prompts/pact-partner.ts';
import { bareTrial } from './prompts/trial.ts';
import { type Contest, contesting } from './steps/contesting.ts';
import { STRIVING, type Strife } from './steps/striving.ts';

function contestOf(context: Strife<PactInput>): Contest {
  return {
    ...bareTrial(context, 'Have your way'),
    ruling: 'Both roll WILL × 1, since neither invokes a Rune.',
    foes: () => [partnerOf(context, pactOf(context))],
  };
}

export const dispute = procedure({
  id: 'hero.dispute',
  input: pactInput,
  examples: eachPact,
  title: (opening) => `Dispute with ${pactOf(opening).partner}`,
  refusal: unlessPactStands,
  endsWithScene: true,
  memo: STRIVING,
  initial: 'disputing',
  states: {
    disputing: {
      ...contesting('When the two halves of a Soul Pact disagree, the stronger WILL decides.', contestOf),
      onDone: 'done',
    },
    done,
  },
});
