import * as v from 'valibot';
import { firmly } from '#engine/procedure.ts';
import { done } from '#engine/statechart.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { noted } from '#games/rqg/heroquest/body.ts';
import type { HeroHappening } from '#games/rqg/heroquest/define.ts';
import { procedure } from '#games/rqg/heroquest/define.ts';
import { BASELINE, ownMastery, setMastery } from '#games/rqg/heroquest/mastery.ts';
import { MARKS, REASONS } from '#games/rqg/heroquest/phrases.ts';
import { changeTrial } from './prompts/attempt.ts';
import type { Trial } from './prompts/trial.ts';
import { STRIVING, type Strife, wasAchieved } from './steps/striving.ts';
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
    ruling: 'The rules say that Death severs, and that it is very hard. We suggest a huge, permanent change.',
    fields: [
      input.rune === CHAOS && { kind: 'toggle', key: 'fatal', label: 'It is a corruption, so this will kill', initial },
      ...(trial.fields ?? []),
    ],
  };
}

function sever({ run, sheet, input, memo }: Strife<Input>): HeroHappening[] {
  return [
    ...setMastery(sheet.hero, input.rune, 0, REASONS.severed),
    memo.values.flag('fatal') && noted(run, 'loss', MARKS.diedSevering, { fate: 'dead' }),
  ];
}

export const severing = procedure({
  id: 'hero.severing',
  input,
  examples: () => [{ rune: 'Fertility' }, { rune: CHAOS }],
  agency: 'willed',
  title: ({ input }) => titleOf(input),
  refusal: ({ sheet, input }) =>
    ownMastery(sheet.hero, input.rune).rating === 0 ? firmly('That Rune is already Severed.') : undefined,
  memo: STRIVING,
  actions: { sever },
  guards: { wasAchieved },
  initial: 'cutting',
  states: {
    cutting: {
      ...willing('Will a huge, permanent change through Death.', trialOf),
      onDone: [{ guard: 'wasAchieved', target: 'severed' }, { target: 'done' }],
    },
    severed: {
      description: 'The Rune falls to 0% for good. Cutting out a corruption kills.',
      type: 'final',
      entry: 'sever',
    },
    done,
  },
});
