import type { Figure, Figures } from '#engine/figures.ts';
import { listed } from '#engine/words.ts';
import { describeMark } from './marks.ts';
import { RESOURCES, SCORES, type Score } from './scores.ts';
import type { TombpunkSheet } from './state.ts';

const score = (name: Score): Figure<TombpunkSheet> => ({ name, read: ({ scores }) => scores[name] });

const marks: Figure<TombpunkSheet> = {
  name: 'Marks',
  read: (sheet) => listed([...sheet.marks.values()].map((mark) => describeMark(mark).name)) || undefined,
};

export const figures: Figures<TombpunkSheet> = {
  on: () => [...SCORES.map(score), marks],
  charts: () => [{ title: 'Lifeblood and resources', figures: [score('Lifeblood'), ...RESOURCES.map(score)] }],
};
