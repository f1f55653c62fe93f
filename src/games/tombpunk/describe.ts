import type { Description } from '#engine/rules.ts';
import { labelledLines } from '#engine/words.ts';
import { standingOn } from './due.ts';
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
