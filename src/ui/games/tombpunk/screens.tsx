import { counted } from '#engine/words.ts';
import { standingOn } from '#games/tombpunk/due.ts';
import { figures } from '#games/tombpunk/figures.ts';
import { marksOf } from '#games/tombpunk/marks.ts';
import type { TombpunkSheet } from '#games/tombpunk/state.ts';
import type { TombpunkTable } from '#games/tombpunk/table.ts';
import { procedures } from '#machines/tombpunk/procedures.ts';
import { sample } from '#samples/tombpunk.ts';
import type { Screens } from '#ui/kit/screens.ts';
import { Candle } from './Candle.tsx';
import { company } from './company.ts';
import { EndTurn, PlacePanel } from './Place.tsx';
import { SheetPage } from './SheetPage.tsx';
import './tombpunk.css';

function summary(sheet: TombpunkSheet, table: TombpunkTable): string {
  if (sheet.dead) return 'Tombpunk · dead';
  const { Lifeblood } = sheet.scores;
  const marks = marksOf(sheet, table).length;
  const due = standingOn(sheet, table).filter(({ isDue }) => isDue).length;
  return [
    'Tombpunk',
    Lifeblood !== undefined && `Lifeblood ${Lifeblood}`,
    marks > 0 && counted(marks, 'mark'),
    due > 0 && `${due} due`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export const screens: Screens = {
  procedures,
  tabs: [{ id: 'sheet', label: 'Sheet', Icon: Candle, Page: SheetPage }],
  TableSections: PlacePanel,
  TimeControls: EndTurn,
  gamemaster: 'Narrator',
  figures,
  terms: ['Chaos', 'Courage', 'Lifeblood', 'Will'],
  company,
  summary,
  sample,
  credits: [
    'Tombpunk is Alan Bahr’s game and his trademark, and you need it to play. Chaos Magick comes from his Tombpunk: Arcana series, © 2020 Alan Bahr. The rows’ names and wording here are ours.',
  ],
};
