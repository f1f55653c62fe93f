import * as v from 'valibot';
import type { LogEvent, Moment } from '#log/types.ts';
import type { Character } from './character.ts';
import { withMember } from './collections.ts';
import { type EventOf, event, family, integer } from './events.ts';
import type { Fields, Values } from './field.ts';
import type { Access } from './footprint.ts';
import { adds, SETTING, sets, TIME } from './footprint.ts';
import { blank, extend, type Model } from './model.ts';
import { blankNotebook, type Noted, type NoteEvent, notebookLayer } from './notebook.ts';
import type { RoundEvent, Rounds } from './rounds.ts';
import { atPeace, roundsLayer } from './rounds.ts';
import { type SceneEvent, type SceneNames, sceneNamesLayer, unnamedScenes } from './scene-names.ts';
import { type SharedEvent, type SharedTable, sharedLayer, unshared } from './shared-table.ts';

/** What a table has in every game: its present, its house rules, its people and its notebook. */
export interface Table extends Moment, SharedTable, Rounds, Noted, SceneNames {
  readonly name: string;
  readonly game: string;
  /** The scene that began when the date was last set back. What lasted for a day before then is over for good. */
  readonly rewoundIn: number;
  /** The house rules that are turned on. All start off. */
  readonly switches: ReadonlySet<string>;
}

export interface Calendar {
  readonly firstDay: number;
  format(day: number): string;
  /** The ways the table can move the date on. */
  readonly leaps: readonly { readonly label: string; from(day: number): number }[];
  /** How to type a date, if the table may set one outright. */
  readonly form?: { fields(day: number): Fields; dayOf(values: Values): number };
}

export interface HouseRule {
  readonly id: string;
  readonly label: string;
  /** What holds while the switch is off. */
  readonly otherwise: string;
  /** If given, the switch is shown only at a table that seats such a character. */
  concerns?(sheet: Character): boolean;
}

export const playsWith = ({ switches }: Table, { id }: HouseRule): boolean => switches.has(id);

// Time is set, not added to: two phones that both end the scene agree on which it now is, and one that is behind moves nothing.
const tableEvents = family(
  event('table.created', { name: v.string(), game: v.string(), day: integer }),
  event('table.renamed', { from: v.string(), to: v.string() }),
  event('table.scene-began', { scene: integer }),
  event('table.date-set', { from: integer, to: integer }),
  event('table.session-began', { session: integer }),
  event('table.switch-set', { id: v.string(), on: v.boolean() }),
);

type OwnEvent = EventOf<typeof tableEvents>;
export type TableEvent = OwnEvent | SharedEvent | RoundEvent | NoteEvent | SceneEvent;

export function endScene(table: Table): TableEvent[] {
  return [{ type: 'table.scene-began', scene: table.scene + 1 }];
}

export function moveDate(table: Table, to: number): TableEvent[] {
  return to === table.day ? [] : [{ type: 'table.date-set', from: table.day, to }, ...endScene(table)];
}

/** Whether an event moves the date forwards. */
export const isMoveOn = (event: TableEvent): event is Extract<TableEvent, { type: 'table.date-set' }> =>
  event.type === 'table.date-set' && event.from < event.to;

export function endSession(table: Table): TableEvent[] {
  return [{ type: 'table.session-began', session: table.session + 1 }, ...endScene(table)];
}

/** Leaves out a change of scene that only follows from a new date or game session, and so need not be told. */
export function withoutImpliedScenes<Event extends LogEvent>(events: readonly Event[]): Event[] {
  const implies = (before?: Event): boolean =>
    before?.type === 'table.date-set' || before?.type === 'table.session-began';
  return events.filter(({ type }, place) => type !== 'table.scene-began' || !implies(events[place - 1]));
}

export function momentOf({ day, scene, session }: Moment): Moment {
  return { day, scene, session };
}

function withoutLapsedCalls(table: Table): Table {
  if (table.asks.size === 0) return table;
  const asks = [...table.asks].filter(([, { scene = table.scene }]) => scene >= table.scene);
  return asks.length === table.asks.size ? table : { ...table, asks: new Map(asks) };
}

function evolve(table: Table, event: OwnEvent): Table {
  switch (event.type) {
    case 'table.created':
      return { ...table, name: event.name, game: event.game, day: event.day };
    case 'table.renamed':
      return { ...table, name: event.to };
    case 'table.scene-began':
      return withoutLapsedCalls(
        event.scene > table.scene ? { ...table, scene: event.scene, sceneRound: table.round } : table,
      );
    case 'table.date-set': {
      // Only someone who typed an earlier date than they saw takes the table back.
      const day = event.to < event.from ? event.to : Math.max(table.day, event.to);
      return day === table.day
        ? table
        : { ...table, day, rewoundIn: day < table.day ? table.scene + 1 : table.rewoundIn };
    }
    case 'table.session-began':
      return { ...table, session: Math.max(table.session, event.session) };
    case 'table.switch-set':
      return { ...table, switches: withMember(table.switches, event.id, event.on) };
  }
}

function footprint(event: OwnEvent): Access[] {
  switch (event.type) {
    case 'table.created':
      return [];
    case 'table.renamed':
      return [sets('name', event.to)];
    case 'table.scene-began':
    case 'table.session-began':
      return [adds(TIME)];
    case 'table.date-set':
      return [sets('date', event.to), adds(TIME)];
    case 'table.switch-set':
      return [sets(`switch ${event.id}`, event.on), adds(SETTING)];
  }
}

export function tableModel(calendar: Calendar, houseRules: readonly HouseRule[]): Model<Table, TableEvent> {
  function tell(event: OwnEvent): string {
    switch (event.type) {
      case 'table.created':
        return `${event.name} first met.`;
      case 'table.renamed':
        return `${event.from} became ${event.to}.`;
      case 'table.scene-began':
        return `Scene ${event.scene} began.`;
      case 'table.date-set':
        return `It is now ${calendar.format(event.to)}.`;
      case 'table.session-began':
        return `Game session ${event.session - 1} ended.`;
      case 'table.switch-set':
        return `Turned ${event.on ? 'on' : 'off'}: ${houseRules.find(({ id }) => id === event.id)?.label ?? event.id}.`;
    }
  }
  const initial: Omit<Table, keyof (SharedTable & Noted & SceneNames)> = {
    name: '',
    game: '',
    day: calendar.firstDay,
    scene: 1,
    session: 1,
    ...atPeace,
    rewoundIn: 0,
    switches: new Set(),
  };
  const own = { ...tableEvents, evolve, tell, footprint, react: withoutLapsedCalls };
  const timed = extend(extend(extend(blank, unshared, sharedLayer), initial, own), {}, roundsLayer);
  return extend(extend(timed, blankNotebook, notebookLayer()), unnamedScenes, sceneNamesLayer());
}
