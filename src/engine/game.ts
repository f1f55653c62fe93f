import * as v from 'valibot';
import type { LogEvent } from '#log/types.ts';
import type { Character } from './character.ts';
import type { Errand } from './errand.ts';
import type { Fields, NumberField, Values } from './field.ts';
import type { Fight } from './fight.ts';
import type { Figures } from './figures.ts';
import type { Identifying } from './identity.ts';
import type { Message } from './message.ts';
import type { Model } from './model.ts';
import type { Procedure } from './procedure.ts';
import type { Calendar, HouseRule, Table } from './table.ts';
import type { Handler } from './triggers.ts';
import type { FollowUp, Happening, Raised, TableWorld, World } from './world.ts';

/** A character with no screen: a sheet to read, and the same as plain data. */
export interface Description {
  readonly text: string;
  readonly facts: Readonly<Record<string, unknown>>;
}

/** A kind of roll that the gamemaster can call for. Everyone at the table can read a call. */
export interface Call {
  /** Left out, it is one of the table's own rules, and `ask` gives its id. */
  readonly procedure?: Procedure;
  /** What is offered while the gamemaster types. */
  names(world: TableWorld): readonly string[];
  /** The name that a typed one means, where people write it in more ways than can be offered. */
  spell?(typed: string): string | undefined;
  /** It takes names that it does not offer, if no other kind does. */
  readonly takesAnyName?: boolean;
  readonly hint?: string;
  /** The modifier or difficulty that goes with it. */
  readonly adjustment?: Pick<NumberField, 'label' | 'min' | 'max' | 'initial' | 'presets' | 'optional'>;
  /** What else is asked, below the adjustment. */
  more?(world: TableWorld, above: Values): Fields;
  /** `by` is left out while the adjustment is as the roll would have it anyway. */
  ask(
    name: string,
    by: number | undefined,
    world: TableWorld,
    values: Values,
  ): { title: string; input: unknown; procedure?: string };
}

/** A set of rules that is added to a game as one. */
export interface Module {
  readonly commands: readonly Procedure[];
  readonly procedures: readonly Procedure[];
  readonly handlers: readonly Handler[];
  readonly errands: readonly Errand[];
  readonly calls: readonly Call[];
}

export function combine(...modules: readonly Partial<Module>[]): Module {
  return {
    commands: modules.flatMap(({ commands = [] }) => commands),
    procedures: modules.flatMap(({ procedures = [] }) => procedures),
    handlers: modules.flatMap(({ handlers = [] }) => handlers),
    errands: modules.flatMap(({ errands = [] }) => errands),
    calls: modules.flatMap(({ calls = [] }) => calls),
  };
}

/** The two ways to fill in a whole sheet. Both are among the game's procedures. */
export interface Creation {
  /** By the game's rules for a new character. */
  readonly making: Procedure<object>;
  /** From a sheet on paper, whatever it says. */
  readonly copying: Procedure<object>;
  isBlank(sheet: Character): boolean;
}

/** The numbers of a table's that only its gamemaster's notebook holds. */
export interface SecretTracks {
  areKept(world: TableWorld): boolean;
  /** What an event of another thread asks of the notebook. */
  movedBy(event: LogEvent, table: string, isInNotebook: boolean): Raised | undefined;
  /** What takes a track's value with it when the table's packs make it secret, or public. The world is the notebook's. */
  rehoused(world: World, before: Table): readonly Happening[];
}

/** Each game's are the `models` of its `models.ts`. Cached folds last for as long as the code behind that export. */
export interface Models {
  readonly character: Model<Character>;
  readonly table: Model<Table>;
  /** For a game that keeps its fights. */
  readonly fight?: Model<Fight>;
}

/** All of a game but its screens. */
export interface Game extends Module, Models {
  /** The events that would bring a fight's thread up to date with what may be seen of these sheets. */
  showInFight?(world: TableWorld): readonly LogEvent[];
  /** The events that would bring a shared table's thread up to date with what everyone may see of a sheet. */
  showAtTable?(world: World): readonly LogEvent[];
  readonly secretTracks?: SecretTracks;
  /** A rule that a table has written for itself, by the id that its runs are stored under. */
  ruleAt?(table: Table, id: string): Procedure | undefined;
  /** One line of a fight's story, given this phone's names for the fighters. */
  recount?(event: LogEvent, nameOf: (fighter: string) => string): string | undefined;
  readonly calendar: Calendar;
  readonly houseRules: readonly HouseRule[];
  /** What the end of a scene does with no event, for the sheets only read it off the table's count. */
  readonly atSceneEnd?: Message;
  /** Played to end a game session, where that does more than move the table's count on. */
  readonly sessionEnding?: Procedure;
  readonly creation?: Creation;
  /** What "Why?", comparisons and charts can follow. */
  readonly figures: Figures;
  /** The charts of a table's own numbers. */
  readonly tableFigures?: Figures<Table>;
  /** The figures, by name, that "Last time" shows for as long as they read anything, such as wounds. */
  readonly lingering?: readonly string[];
  /** The types of event that only copy something onto a sheet, which a chronicle leaves out. */
  readonly dataEntry: readonly string[];
  /** The types of event that are no news, such as an experience check. The timeline folds them away first. */
  readonly asides?: readonly string[];
  describe(sheet: Character, table: Table): Description;
  /** A few words on a character, for lists. */
  summary(sheet: Character, table: Table): string;
  readonly identity?: Identifying;
  /** What the gamemaster should see of the table beside its date. */
  describeTable?(table: Table): string;
  /** The name of where the party is, if the table keeps that. */
  placeOf?(table: Table): string;
  /** Its word for the gamemaster, as it is written in mid-sentence. */
  readonly gamemaster?: string;
  /** Words in the names of its states and guards that keep their capitals in a diagram. */
  readonly terms?: readonly string[];
  /** Whose rules these are, a paragraph each. */
  readonly credits: readonly string[];
}

/** A game before it is loaded. */
export interface GameEntry {
  /** Stored in every thread, and the name of the game's folders. */
  readonly id: string;
  readonly title: string;
  /** Its screens have an `Import`. It is said here so that the first screen need not load them to know. */
  readonly imports?: boolean;
  /** It has a `creation`, which is said here for the same reason. */
  readonly creates?: boolean;
  load(): Promise<{ readonly game: Game }>;
}

/** The procedure or command that a stored run names, with its input checked. */
export function findProcedure(
  game: Game,
  id: unknown,
  stored: unknown,
  tables: readonly Table[] = [],
): FollowUp | undefined {
  const all = [
    ...game.procedures,
    ...game.commands,
    ...tables.flatMap((table) => game.ruleAt?.(table, String(id)) ?? []),
  ];
  const named = [...all.filter(({ formerId }) => formerId && formerId === id), ...all.filter((each) => each.id === id)];
  for (const procedure of named) {
    const input = v.safeParse(procedure.input, stored);
    if (input.success) return { procedure, input: input.output };
  }
  return undefined;
}
