import * as v from 'valibot';
import type { LogEvent } from '#log/types.ts';
import type { Character } from './character.ts';
import { type Command, statechartOf } from './command.ts';
import type { Errand } from './errand.ts';
import type { Procedure, Terms } from './procedure.ts';
import { type AnyChart, type Chart, createStatechart, type SharedStep } from './statechart.ts';
import type { Table } from './table.ts';
import { type Handler, type Query, type SheetChange, sheetChanged, type Trigger } from './triggers.ts';
import type { Context, Happening, Opening, TableWorld, World } from './world.ts';
import { atTable } from './world.ts';

interface Taking<Input> {
  /** Left out, it takes none. */
  readonly input?: v.GenericSchema<unknown, Input>;
}

type TableHappening<Event, TableEvent> = Exclude<Happening<Event, TableEvent>, Event>;

const NO_INPUT = v.object({});

/** The ways to write a rule, typed for one game's sheets and tables. */
export interface Definers<Sheet extends Character, Event, GameTable extends Table, TableEvent> {
  procedure<Input = object, Memo = undefined, ActionName extends string = never, GuardName extends string = never>(
    definition: Taking<Input> & { readonly memo?: Memo } & Terms<
        NoInfer<Input>,
        World<Sheet, GameTable>,
        Context<Sheet, GameTable, NoInfer<Input>, NoInfer<Memo>>
      > &
      Chart<
        Context<Sheet, GameTable, NoInfer<Input>, NoInfer<Memo>>,
        Happening<Event, TableEvent>,
        ActionName,
        GuardName
      >,
  ): Procedure<Input>;

  /** Its first type arguments are what it needs of the procedure that takes it in. */
  sharedStep<Input = unknown, Memo = unknown>(
    description: string,
  ): <ActionName extends string = never, GuardName extends string = never>(
    chart: Chart<Context<Sheet, GameTable, Input, Memo>, Happening<Event, TableEvent>, ActionName, GuardName>,
  ) => SharedStep<Context<Sheet, GameTable, Input, Memo>>;

  command<Input = object>(
    definition: Taking<Input> & Command<NoInfer<Input>, World<Sheet, GameTable>, Happening<Event, TableEvent>>,
  ): Procedure<Input>;

  /** A command of the table's own. Its bare events are the table's. */
  tableCommand<Input = object>(
    definition: Taking<Input> & Command<NoInfer<Input>, TableWorld<Sheet, GameTable>, TableEvent>,
  ): Procedure<Input>;

  /** One that also reaches the table's characters, or its fight. */
  screenCommand<Input = object>(
    definition: Taking<Input> &
      Command<NoInfer<Input>, TableWorld<Sheet, GameTable>, TableHappening<Event, TableEvent>>,
  ): Procedure<Input>;

  errand<Input>(definition: Errand<Input, World<Sheet, GameTable>, Happening<Event, TableEvent>>): Errand<Input>;

  /** Follows a trigger, as the character for whom it was raised. */
  on<Cause>(
    trigger: Trigger<Cause>,
    handle: (opening: Opening<Sheet, GameTable>, cause: Cause) => readonly Happening<Event, TableEvent>[],
  ): Handler;

  /** Follows every event on a sheet. */
  onChange(
    handle: (
      opening: Opening<Sheet, GameTable>,
      change: SheetChange<Sheet, Event>,
    ) => readonly Happening<Event, TableEvent>[],
  ): Handler;

  supply<Cause, Answer>(
    query: Query<Cause, Answer>,
    answer: (world: World<Sheet, GameTable>, cause: Cause) => Answer | false | undefined,
  ): Handler;
}

type AnyCommand = Taking<unknown> & Command<unknown, Opening, Happening>;

const command = (definition: AnyCommand): Procedure => ({
  input: NO_INPUT,
  ...definition,
  machine: statechartOf(definition),
  isCommand: true,
});

const definers = {
  procedure: (definition: Terms<unknown, World, Context> & AnyChart & { memo?: unknown }): Procedure => ({
    input: NO_INPUT,
    ...definition,
    machine: createStatechart(definition.id, definition, definition.memo),
  }),
  sharedStep:
    (description: string) =>
    (chart: AnyChart): SharedStep<Context> => ({ description, inner: { chart } }),
  command,
  tableCommand: (definition: Command<unknown, Opening, LogEvent>): Procedure => ({
    ...command({ ...definition, decide: (opening, values) => atTable(definition.decide(opening, values)) }),
    isTables: true,
  }),
  screenCommand: (definition: AnyCommand): Procedure => ({ ...command(definition), isTables: true }),
  errand: (definition: Errand): Errand => definition,
  on: ({ id }: Trigger<unknown>, handle: Handler['handle']): Handler => ({ to: id, handle }),
  onChange: (handle: Handler['handle']): Handler => ({ to: sheetChanged.id, handle }),
  supply: ({ id }: Query<unknown, unknown>, answer: (world: World, cause: unknown) => unknown): Handler => ({
    to: id,
    handle: (world, cause) => [answer(world, cause)].filter(Boolean),
  }),
};

/** A game's rules are only ever run on its own threads, which is what makes the narrower types true. */
export function definersFor<
  Sheet extends Character,
  Event extends LogEvent,
  GameTable extends Table,
  TableEvent extends LogEvent,
>(): Definers<Sheet, Event, GameTable, TableEvent> {
  return definers as unknown as Definers<Sheet, Event, GameTable, TableEvent>;
}
