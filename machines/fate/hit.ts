import type { Prompt } from '#engine/prompt.ts';
import { done } from '#engine/statechart.ts';
import { capitalised } from '#engine/words.ts';
import { MOST_MARKS } from '#games/fate/corruption.ts';
import { procedure } from '#games/fate/define.ts';
import { shiftsField } from '#games/fate/fields.ts';
import { FATE } from '#games/fate/phrases.ts';
import { TRACKS, type Track } from '#games/fate/state.ts';
import { memo, unlessInPlay } from './prompts/memo.ts';
import { absorbing } from './steps/absorbing.ts';
import { markAtOnce, marking } from './steps/marking.ts';

const askBlow = (): Prompt => ({
  kind: 'choice',
  id: 'blow',
  title: 'What kind of hit is it?',
  fields: [
    shiftsField(),
    {
      kind: 'number',
      key: 'marks',
      label: 'Marks of corruption that come with it',
      min: 0,
      max: MOST_MARKS,
      initial: 0,
      presets: [0, 1, 2],
    },
  ],
  choices: TRACKS.map((id) => ({ id, label: capitalised(id) })),
});

export const hit = procedure({
  id: 'fate.hit',
  title: (_, values) => (values.has('shifts') ? `A hit of ${values.number('shifts')}` : 'Taking a hit'),
  refusal: unlessInPlay,
  memo,
  actions: {
    measureBlow: (_, { outcome, values }) => [
      {
        remember: {
          hits: [{ track: outcome as Track, shifts: values.number('shifts') }],
          marks: Array.from({ length: values.number('marks') }, () => FATE.horror),
        },
      },
    ],
    markAtOnce,
  },
  initial: 'measuringBlow',
  states: {
    measuringBlow: {
      description: 'Say how many shifts it has, of which kind, and any corruption that comes with it.',
      meta: { ask: askBlow },
      exit: ['measureBlow', 'markAtOnce'],
      on: { chosen: 'absorbing' },
    },
    absorbing: { ...absorbing, onDone: 'marking' },
    marking: { ...marking, onDone: 'done' },
    done,
  },
});
