import type { Prompt, Reply } from '#engine/prompt.ts';
import { noted } from '#games/rqg/heroquest/body.ts';
import { RETRIBUTION, SOUL_PACTS } from '#games/rqg/heroquest/pacts.ts';
import { namePact } from '#games/rqg/heroquest/wording.ts';
import { changeTrial } from './prompts/attempt.ts';
import { type PactInput, pactInput, pactOf, partnerOf, unlessPactStands } from './prompts/pact-partner.ts';
import { bareTrial, type Trial } from './prompts/trial.ts';
import { type HeroHappening, type HeroProcedure, toOther } from './setup.ts';
import { type Contest, contesting, contestSetup } from './steps/contesting.ts';
import { openStriving, type Strife, strivingSetup } from './steps/striving.ts';
import { willing } from './steps/willing.ts';

type Now = Strife<PactInput>;

function askCurse(context: Now): Prompt {
  const { partner } = pactOf(context);
  return {
    kind: 'choice',
    id: 'curse',
    title: 'The wronged party curses first',
    fields: [{ kind: 'text', key: 'curse', label: 'The curse', initial: RETRIBUTION }],
    choices: [
      { id: 'suffer', label: 'I am breaking faith', detail: `${partner} curses you` },
      { id: 'lay', label: `${partner} broke faith`, detail: 'You curse them' },
    ],
  };
}

function curse(context: Now, { outcome, values }: Reply): HeroHappening[] {
  const { run, sheet } = context;
  const { partner, character } = pactOf(context);
  const text = values.text('curse');
  if (outcome === 'suffer') return [noted(run, 'curse', `${text}, from ${partner}`)];
  return [
    noted(run, 'prize', `Cursed ${partner}: ${text}`),
    ...toOther(character, [noted(run, 'curse', `${text}, from ${sheet.name}`)]),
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
    ruling: 'The text names no Rune. We start from Death, which severs, and count the change as permanent.',
  };
}

function breakPact(context: Now): HeroHappening[] {
  const { id, partner, character } = pactOf(context);
  const broken = { type: 'hero.pact-broken', id } as const;
  return [{ ...broken, partner }, ...toOther(character, [{ ...broken, partner: context.sheet.name }])];
}

const striving = strivingSetup<PactInput>();
const chart = contestSetup(striving);

const machine = chart
  .extend({ guards: { isOf: ({ context }, kind: string) => pactOf(context).kind === kind } })
  .createMachine({
    id: 'hero.pact-breaking',
    context: openStriving,
    initial: 'weighing',
    states: {
      weighing: {
        always: [
          { guard: { type: 'isOf', params: 'soul' }, target: 'wanting' },
          { guard: { type: 'isOf', params: 'power' }, target: 'cursing' },
          { target: 'broken' },
        ],
      },
      cursing: {
        meta: { ask: askCurse },
        exit: { type: 'record', params: ({ context, event }) => curse(context, event) },
        on: { chosen: 'broken' },
      },
      wanting: {
        ...contesting(chart, wanting),
        onDone: [{ guard: 'achieved', target: 'parting' }, { target: 'stillBound' }],
      },
      parting: {
        ...willing(striving, parting),
        onDone: [{ guard: 'achieved', target: 'broken' }, { target: 'stillBound' }],
      },
      broken: { type: 'final', entry: { type: 'record', params: ({ context }) => breakPact(context) } },
      stillBound: { type: 'final' },
    },
  });

export const pactBreaking: HeroProcedure<PactInput> = {
  machine,
  input: pactInput,
  title: (opening) => `Break the ${namePact(pactOf(opening))}`,
  refusal: unlessPactStands,
};
