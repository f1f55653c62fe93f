import type { LogEvent } from '#log/types.ts';
import type { Character } from './character.ts';
import type { Model } from './model.ts';
import type { Calendar, HouseRule, Table } from './table.ts';

/** A character with no screen: a sheet to read, and the same as plain data. */
export interface Description {
  readonly text: string;
  readonly facts: Readonly<Record<string, unknown>>;
}

/** One event, with the sheet on either side of it. */
export interface SheetChange<Sheet, Event, GameTable> {
  readonly event: Event;
  readonly before: Sheet;
  readonly after: Sheet;
  readonly table: GameTable;
}

/** How much say a character has in a procedure: none in a correction or a defence, and most in a use of WILL. */
export type Agency = 'clerical' | 'forced' | 'chosen' | 'willed';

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
  /** What must follow from an event, whichever form or statechart made it. It is recorded with the event. */
  consequences?(change: SheetChange<Sheet, SheetEvent, GameTable>): readonly SheetEvent[];
  /** Why this character can take up no procedure of a kind. */
  bars?(sheet: Sheet, agency: Agency): string | undefined;
}

/** Folds an event that is being made, with its consequences. Replay never does this: it finds them in the log. */
export function withConsequences<Sheet extends Character, Event extends LogEvent, GameTable extends Table>(
  rules: Pick<Rules<Sheet, Event, GameTable>, 'character' | 'consequences'>,
  before: Sheet,
  table: GameTable,
  event: Event,
): { sheet: Sheet; events: Event[] } {
  const after = rules.character.evolve(before, event);
  const following = rules.consequences?.({ event, before, after, table }) ?? [];
  return { sheet: following.reduce(rules.character.evolve, after), events: [event, ...following] };
}
