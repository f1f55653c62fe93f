import type { Screens } from '#ui/kit/screens.ts';
import { Aftereffects } from './Aftereffects.tsx';
import { Candle } from './Candle.tsx';
import { Mishaps } from './Mishaps.tsx';
import { Overview } from './Overview.tsx';
import { EndTurn, PlacePanel } from './Place.tsx';
import { SheetPage } from './SheetPage.tsx';
import './tombpunk.css';

export const screens: Screens = {
  Due: Aftereffects,
  tabs: [{ id: 'sheet', label: 'Sheet', Icon: Candle, Page: SheetPage }],
  Overview,
  PartySections: Mishaps,
  TableSections: PlacePanel,
  TimeControls: EndTurn,
};
