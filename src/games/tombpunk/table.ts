import * as v from 'valibot';
import type { Die } from '#dice/dice.ts';
import { withEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { adds, SETTING, sets, TIME } from '#engine/footprint.ts';
import { extend, type Model } from '#engine/model.ts';
import { numberedDays } from '#engine/numbered-days.ts';
import { type HouseRule, type Table, type TableEvent, tableModel } from '#engine/table.ts';

export const HOUSE_RULES: readonly HouseRule[] = [
  { id: 'resources-on-d12', label: 'Will, Courage and Coin are checked on a D12', otherwise: 'They use a D6.' },
];

export const resourceDie = (table: Table): Die => (table.switches.has('resources-on-d12') ? 12 : 6);

const place = v.object({ name: v.string(), tainted: v.boolean(), darkness: integer, daylight: v.boolean() });
export type Place = v.InferOutput<typeof place>;

/** The highest face of a Will check that sends a spell awry here; 0 where none does. */
export function awryUpTo({ tainted, darkness }: Place): number {
  return tainted ? Math.min(5, Math.ceil(Math.max(1, darkness) / 3)) : 0;
}

export function describePlace({ tainted, darkness, daylight }: Place): string {
  return `${tainted ? 'Tainted' : 'Untainted'}, Darkness ${darkness}${daylight ? ', bright daylight' : ''}`;
}

/** One turn of one scene. Each scene counts its own. */
export const turn = v.object({ scene: integer, turn: integer });
export type Turn = v.InferOutput<typeof turn>;

export const turnAt = (now: Turn, later = 0): Turn => ({ scene: now.scene, turn: now.turn + later });

/** A turn that has passed at any table. */
export const LONG_AGO: Turn = { scene: 0, turn: 0 };

/** The turn that a scene has reached, or ended on. */
function lengthOf(scene: number, table: TombpunkTable): number {
  return scene === table.scene ? table.turn : (table.longScenes.get(scene) ?? 1);
}

const isOnThisTable = (then: Turn, table: TombpunkTable): boolean =>
  then.scene > LONG_AGO.scene && then.scene <= table.scene;

export const hasPassed = (then: Turn, now: Turn): boolean => then.scene !== now.scene || then.turn < now.turn;

/** How many turns have begun since one, over any number of scenes. */
export function turnsSince(then: Turn, table: TombpunkTable): number {
  if (!isOnThisTable(then, table)) return table.turn;
  let turns = Math.max(0, lengthOf(then.scene, table) - then.turn);
  for (let scene = then.scene + 1; scene <= table.scene; scene++) turns += lengthOf(scene, table);
  return turns;
}

export function turnAfter(then: Turn, table: TombpunkTable): Turn {
  if (!isOnThisTable(then, table)) return { scene: table.scene, turn: 1 };
  return then.turn < lengthOf(then.scene, table) ? turnAt(then, 1) : { scene: then.scene + 1, turn: 1 };
}

export interface TombpunkTable extends Table {
  /** How many turns each scene had, where that was more than one. */
  readonly longScenes: ReadonlyMap<number, number>;
  readonly place: Place;
  readonly turn: number;
}

const tableEvents = family(
  event('tombpunk.place-set', { from: place, to: place }),
  event('tombpunk.turn-began', turn.entries),
);

export type TombpunkTableEvent = TableEvent | EventOf<typeof tableEvents>;

const start = {
  place: { name: '', tainted: false, darkness: 0, daylight: false },
  turn: 1,
  longScenes: new Map<number, number>(),
};

export const tombpunkTable: Model<TombpunkTable, TombpunkTableEvent> = extend(
  tableModel(numberedDays, HOUSE_RULES),
  start,
  {
    ...tableEvents,
    evolve(state, event) {
      if (event.type === 'tombpunk.place-set') return { ...state, place: event.to };
      // A phone that is behind moves nothing.
      return event.scene === state.scene && event.turn > state.turn
        ? { ...state, turn: event.turn, longScenes: withEntry(state.longScenes, event.scene, event.turn) }
        : state;
    },
    react: (state, event) =>
      event.type === 'table.scene-began' ? { ...state, turn: state.longScenes.get(state.scene) ?? 1 } : state,
    footprint: (event) =>
      event.type === 'tombpunk.place-set' ? [sets('place', event.to), adds(SETTING)] : [adds(TIME)],
    tell: (event) =>
      event.type === 'tombpunk.place-set'
        ? `${event.to.name || 'This place'}: ${describePlace(event.to)}.`
        : `Turn ${event.turn} began.`,
  },
);
