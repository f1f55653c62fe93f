import * as v from 'valibot';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { noted } from '#games/rqg/heroquest/body.ts';
import { BASELINE, ownMastery, setMastery } from '#games/rqg/heroquest/mastery.ts';
import { changeTrial } from './prompts/attempt.ts';
import type { Trial } from './prompts/trial.ts';
import type { HeroHappening, HeroProcedure } from './setup.ts';
import { openStriving, type Strife, strivingSetup } from './steps/striving.ts';
import { willing } from './steps/willing.ts';

const input = v.object({ rune: v.string() });
type Input = v.InferOutput<typeof input>;

const titleOf = ({ rune }: Input): string => `Sever ${rune}`;

function trialOf(context: Strife<Input>): Trial {
  const { sheet, input } = context;
  const purpose = titleOf(input);
  const trial = changeTrial(context, purpose, {
    rune: 'Death',
    magnitude: 'huge',
    permanence: '1/2',
    purpose,
    leavesOwnMark: true,
  });
  const initial = ownMastery(sheet.hero, CHAOS).rating > BASELINE.rating;
  return {
    ...trial,
    ruling: 'The text says that Death severs, and that it is very hard. We start from a huge, permanent change.',
    fields: [
      input.rune === CHAOS && { kind: 'toggle', key: 'fatal', label: 'It is a corruption, so this will kill', initial },
      ...(trial.fields ?? []),
    ],
  };
}

function sever({ run, sheet, input, memo }: Strife<Input>): HeroHappening[] {
  return [
    ...setMastery(sheet.hero, input.rune, 0, 'Severed by WILL'),
    memo.values.flag('fatal') && noted(run, 'loss', 'Died in severing Chaos', { fate: 'dead' }),
  ];
}

const chart = strivingSetup<Input>();

const machine = chart.createMachine({
  id: 'hero.severing',
  context: openStriving,
  initial: 'cutting',
  states: {
    cutting: {
      ...willing(chart, trialOf),
      onDone: [{ guard: 'achieved', target: 'severed' }, { target: 'stillBound' }],
    },
    severed: { type: 'final', entry: { type: 'record', params: ({ context }) => sever(context) } },
    stillBound: { type: 'final' },
  },
});

export const severing: HeroProcedure<Input> = {
  machine,
  input,
  agency: 'willed',
  title: ({ input }) => titleOf(input),
  refusal: ({ sheet, input }) =>
    ownMastery(sheet.hero, input.rune).rating === 0
      ? { reason: 'That Rune is already Severed.', firm: true }
      : undefined,
};
