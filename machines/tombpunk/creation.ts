import { byCell, cellsOf, linesIn, type Numbers, numbersOf } from '#engine/cells.ts';
import type { Values } from '#engine/field.ts';
import type { Creation } from '#engine/game.ts';
import { type Page, sheetPages, unlessBlank } from '#engine/pages.ts';
import type { Preview } from '#engine/prompt.ts';
import { setScore } from '#games/tombpunk/changes.ts';
import { procedure, type TombpunkContext, type TombpunkHappening } from '#games/tombpunk/define.ts';
import { ATTRIBUTES, RESOURCES, type Score } from '#games/tombpunk/scores.ts';
import type { TombpunkSheet } from '#games/tombpunk/state.ts';

type ScorePage = Page<TombpunkContext, TombpunkHappening>;

const isBlank = ({ scores }: TombpunkSheet): boolean => Object.keys(scores).length === 0;

const cellsFor = ({ scores }: TombpunkSheet, grid: string, names: readonly Score[], usual: number) =>
  cellsOf({ grid, max: 999, usual }, names, new Map(Object.entries(scores)));

/** Lifeblood is full unless it is typed as less. */
function scoresIn(values: Values): Numbers {
  const typed = numbersOf(linesIn(values));
  const full = typed.get('Full Lifeblood');
  return full === undefined ? typed : typed.set('Lifeblood', Math.min(full, typed.get('Lifeblood') ?? full));
}

const saveScores: ScorePage['save'] = ({ sheet }, { values }) =>
  [...scoresIn(values)].flatMap(([score, to]) => setScore(sheet, score as Score, to));

function startingWithin(values: Values, names: readonly Score[], least: number, most: number): Preview {
  const stray = [...numbersOf(linesIn(values))].find(
    ([name, score]) => names.includes(name as Score) && (score < least || score > most),
  );
  return stray ? { refused: `${stray[0]} starts at ${least} to ${most}.` } : {};
}

const attributes: ScorePage = {
  description: 'Might, Grit and Deftness start at 1D4+4. Roll them, or type them.',
  ask: ({ sheet }) => ({
    title: 'Attributes',
    fields: cellsFor(sheet, 'Each is 1D4+4', ATTRIBUTES, 9),
    preview: (values) => startingWithin(values, ATTRIBUTES, 5, 8),
  }),
  save: saveScores,
  dice: {
    prompt: {
      kind: 'roll',
      id: 'dice',
      title: 'Roll them',
      help: '1D4+4 each for Might, Grit and Deftness.',
      roll: () => ({ dice: [4, 4, 4], dieLabels: ATTRIBUTES, apart: true }),
    },
    save: ({ sheet }, { faces }) => ATTRIBUTES.flatMap((score, at) => setScore(sheet, score, (faces[at] ?? 0) + 4)),
  },
};

const resources: ScorePage = {
  description: 'Will, Courage and Coin start at 1 to 6. Take Lifeblood from your book.',
  ask: ({ sheet }) => ({
    title: 'Resources and Lifeblood',
    fields: [
      ...cellsFor(sheet, 'Each is 1 to 6', RESOURCES, 9),
      ...cellsFor(sheet, 'From your book', ['Full Lifeblood'], 29),
    ],
    preview: (values) => startingWithin(values, RESOURCES, 1, 6),
  }),
  save: saveScores,
};

const scores: ScorePage = {
  description: 'Copy every score.',
  ask: ({ sheet }) => ({
    title: 'Scores',
    fields: [
      ...cellsFor(sheet, 'Attributes', ATTRIBUTES, 19),
      ...cellsFor(sheet, 'Resources', RESOURCES, 9),
      ...cellsFor(sheet, 'Lifeblood when unhurt, and now', ['Full Lifeblood', 'Lifeblood'], 29),
    ],
    preview: (values) => ({ blanks: byCell(linesIn(values), (name) => scoresIn(values).get(name)) }),
  }),
  save: saveScores,
};

export const creation: Creation = {
  making: procedure({
    id: 'tombpunk.making',
    agency: 'clerical',
    title: () => 'A new character',
    refusal: ({ sheet }) => unlessBlank(isBlank(sheet)),
    ...sheetPages({ attributes, resources }),
  }),
  copying: procedure({
    id: 'tombpunk.copying',
    agency: 'clerical',
    title: () => 'From paper',
    ...sheetPages({ scores }),
  }),
  isBlank,
};
