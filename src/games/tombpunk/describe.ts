import type { Description } from '#engine/game.ts';
import { counted, labelledLines } from '#engine/words.ts';
import { headingOf, standingOn } from './due.ts';
import { describeMark, marksOf } from './marks.ts';
import { SCORES } from './scores.ts';
import type { TombpunkSheet } from './state.ts';
import type { TombpunkTable } from './table.ts';

export function describe(sheet: TombpunkSheet, table: TombpunkTable): Description {
  const { name, scores, dead } = sheet;
  const marks = marksOf(sheet, table).map((mark) => describeMark(mark).name);
  const aftereffects = standingOn(sheet, table).map(({ title }) => title);
  const lists = labelledLines([
    ['Scores', SCORES.filter((score) => score in scores).map((score) => `${score} ${scores[score]}`)],
    ['Marks', marks],
    ['Aftereffects', aftereffects],
  ]);
  return {
    text: [dead ? `${name} (dead)` : name, '', ...lists].join('\n'),
    facts: { scores, marks, aftereffects, dead },
  };
}

export function summary(sheet: TombpunkSheet, table: TombpunkTable): string {
  if (sheet.dead) return 'Tombpunk · dead';
  const marks = marksOf(sheet, table).length;
  return [
    'Tombpunk',
    ...(['Lifeblood', 'Will', 'Courage'] as const).map(
      (score) => sheet.scores[score] !== undefined && `${score}\u00a0${sheet.scores[score]}`,
    ),
    marks > 0 && counted(marks, 'mark'),
    ...new Set(standingOn(sheet, table).map((each) => each.isDue && headingOf(each))),
  ]
    .filter(Boolean)
    .join(' · ');
}
