import { nameFor } from '#engine/companions.ts';
import { say } from '#engine/message.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import { done } from '#engine/statechart.ts';
import { toOther } from '#engine/world.ts';
import { noted } from '#games/rqg/heroquest/body.ts';
import { type HeroHappening, procedure } from '#games/rqg/heroquest/define.ts';
import { SOUL_PACTS } from '#games/rqg/heroquest/pacts.ts';
import { MARKS, UPSHOTS } from '#games/rqg/heroquest/phrases.ts';
import { namePact } from '#games/rqg/heroquest/wording.ts';
import { changeTrial } from './prompts/attempt.ts';
import { eachPact, type PactInput, pactInput, pactOf, partnerOf, unlessPactStands } from './prompts/pact-partner.ts';
import { bareTrial, type Trial } from './prompts/trial.ts';
import { type Contest, contesting } from './steps/contesting.ts';
import { STRIVING, type Strife, wasAchieved } from './steps/striving.ts';
import { willing } from './steps/willing.ts';

type Now = Strife<PactInput>;

function askCurse(context: Now): Prompt {
  const { partner } = pactOf(context);
  return {
    kind: 'choice',
    id: 'curse',
    title: 'The wronged party curses first',
    fields: [{ kind: 'text', key: 'curse', label: 'The curse', initial: say(MARKS.retribution) }],
    choices: [
      { id: 'suffer', label: 'I am breaking faith', detail: `${partner} curses you` },
      { id: 'lay', label: `${partner} broke faith`, detail: 'You curse them' },
    ],
  };
}

function curse(context: Now, { outcome, values }: Reply): HeroHappening[] {
  const { run } = context;
  const { partner, character = '' } = pactOf(context);
  const text = values.text('curse');
  if (outcome === 'suffer') return [noted(run, 'curse', MARKS.curseFrom(text, partner))];
  return [
    noted(run, 'prize', MARKS.cursed(partner, text)),
    ...toOther(character, [noted(run, 'curse', MARKS.curseFrom(text, nameFor(context, character)))]),
  ];
}

function wanting(context: Now): Contest {
  const pact = pactOf(context);
  return {
    ...bareTrial(context, 'Truly want to be free'),
    fields: [{ kind: 'toggle', key: 'clings', label: `${pact.partner} wants to keep the pact`, initial: true }],
    foes: (values) => (values.flag('clings') ? [partnerOf(context, pact)] : []),
  };
}

function parting(context: Now): Trial {
  const purpose = 'Part the two souls';
  const magnitude = SOUL_PACTS[pactOf(context).share?.extent ?? 'limited'].breaking;
  return {
    ...changeTrial(context, purpose, { purpose, rune: 'Death', magnitude, permanence: '1/2', leavesOwnMark: true }),
    ruling: 'The rules name no Rune for this. We suggest Death, which severs, and count the change as permanent.',
  };
}

function breakPact(context: Now): HeroHappening[] {
  const { id, partner, character = '' } = pactOf(context);
  const broken = { type: 'hero.pact-broken', id } as const;
  return [
    { ...broken, partner },
    ...toOther(character, [{ ...broken, partner: nameFor(context, character) }]),
    { upshot: { text: UPSHOTS.pactBroken(partner) } },
  ];
}

export const pactBreaking = procedure({
  id: 'hero.pact-breaking',
  input: pactInput,
  examples: eachPact,
  title: (opening) => `Break the ${namePact(pactOf(opening))}`,
  refusal: unlessPactStands,
  memo: STRIVING,
  actions: { layCurse: curse, breakPact },
  guards: {
    isASoulPact: (context) => pactOf(context).kind === 'soul',
    isAPowerPact: (context) => pactOf(context).kind === 'power',
    wasAchieved,
  },
  initial: 'weighing',
  states: {
    weighing: {
      description: 'A Word Pact is simply broken.',
      always: [
        { guard: 'isASoulPact', target: 'wanting' },
        { guard: 'isAPowerPact', target: 'cursing' },
        { target: 'broken' },
      ],
    },
    cursing: {
      description: 'In a Power Pact, the wronged party first curses the other.',
      meta: { ask: askCurse },
      exit: 'layCurse',
      on: { chosen: 'broken' },
    },
    wanting: {
      ...contesting('To leave a Soul Pact you must truly want to, against a partner who does not.', wanting),
      onDone: [{ guard: 'wasAchieved', target: 'parting' }, { target: 'done' }],
    },
    parting: {
      ...willing('Then will the two souls apart, as a permanent change.', parting),
      onDone: [{ guard: 'wasAchieved', target: 'broken' }, { target: 'done' }],
    },
    broken: { description: 'The pact leaves both sheets.', type: 'final', entry: 'breakPact' },
    done,
  },
});
