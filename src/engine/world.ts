import type { LogEvent } from '#log/types.ts';
import type { Character } from './character.ts';
import { withoutEntry } from './collections.ts';
import type { Sent } from './errand.ts';
import type { Fight } from './fight.ts';
import type { Game } from './game.ts';
import type { Procedure } from './procedure.ts';
import type { Verdict } from './shared-table.ts';
import type { Upshot } from './step.ts';
import type { Table } from './table.ts';

/** What a rule that belongs to no character can read. */
export interface TableWorld<Sheet extends Character = Character, GameTable extends Table = Table> {
  readonly game: Game;
  /** The thread whose run this is. */
  readonly owner: string;
  readonly tableId: string;
  readonly table: GameTable;
  /** The table's characters by thread, less the owner. */
  readonly others: ReadonlyMap<string, Sheet>;
  /** The fight that is under way. */
  readonly fight?: Fight;
}

/** What a rule can read. The runner brings it up to date before every step. */
export interface World<Sheet extends Character = Character, GameTable extends Table = Table>
  extends TableWorld<Sheet, GameTable> {
  readonly sheet: Sheet;
}

export interface Started<Input = unknown> {
  /** The run's id, from which anything that the run brings into being takes its own. */
  readonly run: string;
  readonly input: Input;
  /** How many times its statecharts have moved since the last answer. */
  readonly moves?: number;
  /** It is being played for a character whose player is not there to be asked. */
  readonly isUnattended?: boolean;
}

export type Opening<Sheet extends Character = Character, GameTable extends Table = Table, Input = unknown> = World<
  Sheet,
  GameTable
> &
  Started<Input>;

export interface Recorded {
  readonly thread: string;
  readonly event: LogEvent;
  /** It is among the first events of a new character, which no Undo takes back. */
  readonly isBirth?: boolean;
}

/** A character that a rule makes. Its id must come from the run's. */
export interface Birth<SheetEvent = LogEvent> {
  readonly born: string;
  readonly name: string;
  readonly events: readonly SheetEvent[];
}

/** A procedure to be played within the same run, before anything else is asked. */
export interface FollowUp {
  readonly procedure: Procedure;
  readonly input: unknown;
}

export interface Context<
  Sheet extends Character = Character,
  GameTable extends Table = Table,
  Input = unknown,
  Memo = unknown,
> extends World<Sheet, GameTable>,
    Started<Input> {
  /** What the statechart remembers between its steps. */
  readonly memo: Memo;
  /** What the step that is being taken has done so far. */
  readonly recorded: readonly Recorded[];
  readonly followUps: readonly FollowUp[];
  readonly verdict?: Verdict;
  readonly upshot?: Upshot;
}

/** A trigger that is pulled, for whichever rules have attached themselves to it. */
export interface Raised {
  readonly trigger: string;
  readonly cause: unknown;
}

/**
 * A follow-up that is not lost when it falls to someone other than the run's owner. It is played for them at once if
 * it asks nothing and keeps to their sheet. If not, `otherwise` happens, which should leave it due.
 */
export interface Owed<SheetEvent = LogEvent, TableEvent = LogEvent> {
  readonly followUp: FollowUp;
  readonly otherwise: SheetEvent | { readonly atTable: TableEvent };
  /** It reads no sheet, so it has no secret to give away, and may reach any thread. */
  readonly isPublic?: boolean;
}

/** One thing that a rule does. A bare event is the owner's, and `false` is nothing. */
export type Happening<SheetEvent = LogEvent, TableEvent = LogEvent> =
  | SheetEvent
  | Raised
  | { readonly other: string; readonly event: SheetEvent | Raised | Sent }
  | { readonly atTable: TableEvent }
  | { readonly inFight: LogEvent }
  | Birth<SheetEvent>
  | { readonly followUp: FollowUp }
  | Owed<SheetEvent, TableEvent>
  | { readonly verdict: Verdict }
  | { readonly upshot: Upshot }
  | false;

/** The same things, done to a character who need not be the owner. With no thread, they are done to nobody. */
export function toOther<const Event>(
  other: string | undefined,
  events: readonly Event[],
): { other: string; event: Event }[] {
  return other ? events.map((event) => ({ other, event })) : [];
}

export function atTable<Event>(events: readonly Event[]): { atTable: Event }[] {
  return events.map((event) => ({ atTable: event }));
}

/** With no fight under way, these come to nothing. */
export function inFight<Event extends LogEvent>(...events: readonly Event[]): { inFight: Event }[] {
  return events.map((event) => ({ inFight: event }));
}

/** The parts of a world that play changes. */
export function stateOf({ sheet, table, tableId, others, fight }: World): Omit<World, 'game' | 'owner'> {
  return { sheet, table, tableId, others, fight };
}

export function followUp<Input>(procedure: Procedure<Input>, input: Input): { followUp: FollowUp } {
  return { followUp: { procedure, input } };
}

/** A sheet as some events would leave it. */
export function evolved<Sheet extends Character>(
  { game }: Pick<World, 'game'>,
  sheet: Sheet,
  events: readonly LogEvent[],
): Sheet {
  return events.reduce<Character>(game.character.evolve, sheet) as Sheet;
}

/** The world as a character at the table has it, if this phone holds their sheet. */
export function worldOf<Now extends World>(world: Now, character = ''): Now | undefined {
  if (character === world.owner) return world;
  const sheet = world.others.get(character);
  if (!sheet) return undefined;
  const others = withoutEntry(world.others, character);
  if (world.owner !== world.tableId) others.set(world.owner, world.sheet);
  return { ...world, owner: character, sheet, others };
}

/** Whether nothing that a rule can read differs between two worlds of one owner. States are never changed in place. */
export function isSameWorld(one: World, other: World): boolean {
  const partsOf = ({ sheet, table, fight, others }: World): unknown[] => [sheet, table, fight, ...others.values()];
  const [these, those] = [partsOf(one), partsOf(other)];
  return these.length === those.length && these.every((state, place) => state === those[place]);
}
