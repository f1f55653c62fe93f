import * as v from 'valibot';
import type { Prompt } from '#engine/prompt.ts';
import { capitalised } from '#engine/words.ts';
import { TRACKS, type Track } from '#games/fate/state.ts';
import { type FateProcedure, fateOpening, fateSetup, unlessInPlay } from './setup.ts';
import { absorbing, shiftsField } from './steps/absorbing.ts';
import { MOST_MARKS, marking, markingAtOnce } from './steps/marking.ts';

const askBlow = (): Prompt => ({
  kind: 'choice',
  id: 'blow',
  title: 'How hard, and what kind?',
  fields: [
    shiftsField(),
    {
      kind: 'number',
      key: 'marks',
      label: 'Corruption it inflicts',
      min: 0,
      max: MOST_MARKS,
      initial: 0,
      presets: [0, 1, 2],
    },
  ],
  choices: TRACKS.map((id) => ({ id, label: capitalised(id) })),
});

const chart = fateSetup<object>();

const machine = chart.createMachine({
  id: 'fate.hit',
  context: fateOpening,
  initial: 'measuringBlow',
  states: {
    measuringBlow: {
      meta: { ask: askBlow },
      exit: [
        {
          type: 'remember',
          params: ({ event: { outcome, values } }) => ({
            hits: [{ track: outcome as Track, shifts: values.number('shifts') }],
            marks: Array.from({ length: values.number('marks') }, () => 'A horror’s attack'),
          }),
        },
        markingAtOnce(chart),
      ],
      on: { chosen: 'absorbing' },
    },
    absorbing: { ...absorbing(chart), onDone: 'marking' },
    marking: { ...marking(chart), onDone: 'done' },
    done: { type: 'final' },
  },
});

export const hit: FateProcedure<object> = {
  machine,
  input: v.object({}),
  title: () => 'Taking a hit',
  refusal: unlessInPlay,
};
