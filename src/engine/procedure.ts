import type * as v from 'valibot';
import { type AnyStateMachine, assign, setup } from 'xstate';
import type { LogEvent } from '#log/types.ts';
import type { Character } from './character.ts';
import type { Prompt, Reply } from './prompt.ts';
import type { Agency, Rules } from './rules.ts';
import { withConsequences } from './rules.ts';
import type { Table } from './table.ts';

/** What a statechart can read. The runner brings it up to date before every step. */
export interface World<Sheet extends Character = Character, GameTable extends Table = Table> {
  /** The thread of the character whose run this is. */
  readonly owner: string;
  readonly sheet: Sheet;
  readonly table: GameTable;
  /** The table's other characters, by thread. */
  readonly others: ReadonlyMap<string, Sheet>;
}

export interface Opening<Sheet extends Character = Character, GameTable extends Table = Table, Input = unknown>
  extends World<Sheet, GameTable> {
  /** The run's id, from which anything that the run brings into being takes its own. */
  readonly run: string;
  readonly input: Input;
}

export interface Recorded {
  readonly thread: string;
  readonly event: LogEvent;
}

export interface Context<
  Sheet extends Character = Character,
  GameTable extends Table = Table,
  Input = unknown,
  Memo = unknown,
> extends Opening<Sheet, GameTable, Input> {
  /** What the run remembers between its steps. */
  readonly memo: Memo;
  /** The events of the step being taken. */
  readonly recorded: readonly Recorded[];
}

/** An event for the owner, for the table or for another character. `false` records nothing. */
export type Happening<SheetEvent, TableEvent> =
  SheetEvent | { readonly atTable: TableEvent } | { readonly other: string; readonly event: SheetEvent } | false;

/** The `meta` of a state that waits. With several prompts, the player answers any one of them. */
export interface Waiting<MachineContext = Context> {
  ask(context: MachineContext): Prompt | readonly Prompt[];
}

export interface Refusal {
  readonly reason: string;
  /** There is nothing to play, so not even the gamemaster can allow it. */
  readonly firm?: boolean;
}

export interface Procedure<Input = unknown, Sheet extends Character = Character, GameTable extends Table = Table> {
  /** Its id is stored with every run. */
  readonly machine: AnyStateMachine;
  readonly input: v.GenericSchema<unknown, Input>;
  /** `chosen`, if left out. */
  readonly agency?: Agency;
  title(opening: Opening<Sheet, GameTable, Input>): string;
  /** What a shared table is told its graded rolls are for. Without it, they stay between player and gamemaster. */
  announce?(opening: Opening<Sheet, GameTable, Input>): string | undefined;
  /** Why the rules do not let it begin. */
  refusal?(opening: Opening<Sheet, GameTable, Input>): Refusal | undefined;
}

/** A machine's `context`, given what it remembers at first. */
export function opening<Memo>(memo: Memo) {
  return <Given extends Opening>({ input }: { input: Given }) => ({ ...input, memo, recorded: [] });
}

/** Makes a game's `setup()`: its machines all `record` through the game's own folds. */
export function setupFor<
  Sheet extends Character,
  SheetEvent extends LogEvent,
  GameTable extends Table,
  TableEvent extends LogEvent,
>(rules: Rules<Sheet, SheetEvent, GameTable, TableEvent>) {
  type Happened = Happening<SheetEvent, TableEvent>;

  function record<Now extends Context<Sheet, GameTable>>(context: Now, happening: Happened): Now {
    if (!happening) return context;
    const noted = (thread: string, ...events: readonly LogEvent[]): Now => ({
      ...context,
      recorded: [...context.recorded, ...events.map((event) => ({ thread, event }))],
    });
    if ('type' in happening) {
      const { sheet, events } = withConsequences(rules, context.sheet, context.table, happening);
      return { ...noted(context.owner, ...events), sheet };
    }
    if ('atTable' in happening) {
      return {
        ...noted(context.sheet.table, happening.atTable),
        table: rules.table.evolve(context.table, happening.atTable),
      };
    }
    const other = context.others.get(happening.other);
    // Without their sheet it becomes a request, unless they have left the table while the run was parked.
    if (!other) return context.table.players.has(happening.other) ? noted(happening.other, happening.event) : context;
    const { sheet, events } = withConsequences(rules, other, context.table, happening.event);
    return { ...noted(happening.other, ...events), others: new Map(context.others).set(happening.other, sheet) };
  }

  return <Input, Memo = undefined>() =>
    setup({
      types: {} as {
        context: Context<Sheet, GameTable, Input, Memo>;
        events: Reply;
        input: Opening<Sheet, GameTable, Input>;
        meta: Waiting<Context<Sheet, GameTable, Input, Memo>>;
      },
      actions: {
        record: assign(({ context }, happenings: readonly Happened[]) => happenings.reduce(record, context)),
        remember: assign(({ context }, change: Partial<Memo>) => ({ memo: { ...context.memo, ...change } })),
      },
      guards: {
        /** The roll had one of these outcomes, or one of these was chosen. */
        is: ({ event }, outcomes: readonly string[]) => outcomes.includes(event.outcome),
      },
    });
}
