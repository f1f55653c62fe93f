import type { Screens } from '#ui/kit/screens.ts';
import { Aftereffects } from './Aftereffects.tsx';
import { Candle } from './Candle.tsx';
import { EndTurn, PlacePanel } from './Place.tsx';
import { SheetPage } from './SheetPage.tsx';
import './tombpunk.css';

export const screens: Screens = {
  Due: Aftereffects,
  tabs: [{ id: 'sheet', label: 'Sheet', Icon: Candle, Page: SheetPage }],
  TableSections: PlacePanel,
  TimeControls: EndTurn,
};
