import type { LogEvent } from '#log/types.ts';
import type { Model } from './model.ts';
import type { Character } from './table/character.ts';
import type { Calendar, HouseRule, Table } from './table/table.ts';

/** A character with no screen: a sheet to read, and the same as plain data. */
export interface Description {
  readonly text: string;
  readonly facts: Readonly<Record<string, unknown>>;
}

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
  describe?(sheet: Sheet, table: GameTable): Description;
}
