import type { LogEvent } from '#log/types.ts';
import type { Model } from './model.ts';
import type { Character } from './table/character.ts';
import type { Calendar, HouseRule, Table } from './table/table.ts';

/** A game as the runner sees it: how its characters and tables fold, and how its time passes. */
export interface Rules<
  Sheet extends Character = Character,
  SheetEvent extends LogEvent = LogEvent,
  GameTable extends Table = Table,
  GameTableEvent extends LogEvent = LogEvent,
> {
  readonly character: Model<Sheet, SheetEvent>;
  readonly table: Model<GameTable, GameTableEvent>;
  readonly calendar: Calendar;
  readonly houseRules: readonly HouseRule[];
}
