import type { SeatScreens } from '#ui/kit/seat.ts';
import { Aftereffects } from './Aftereffects.tsx';
import { Candle } from './Candle.tsx';
import { EndTurn, PlacePanel } from './Place.tsx';
import { SheetPage } from './SheetPage.tsx';
import './tombpunk.css';

export const screens: SeatScreens = {
  Due: Aftereffects,
  tabs: [{ id: 'sheet', label: 'Sheet', Icon: Candle, Page: SheetPage }],
  TableSections: PlacePanel,
  TimeControls: EndTurn,
};
