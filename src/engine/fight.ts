import * as v from 'valibot';
import { withEntry, withoutEntry } from './collections.ts';
import { type EventOf, event, family } from './events.ts';
import { blank, extend, type Model } from './model.ts';
import type { Table } from './table.ts';

// Everyone at a table reads its fights. What a fight does to a character is on that character's own thread.

/** What a fight has in every game. */
export interface Fight {
  readonly name: string;
  readonly game: string;
  /** The thread of its table. */
  readonly at: string;
  /** By thread, in the order they joined. A player's character's name is not public. */
  readonly fighters: ReadonlyMap<string, { readonly name?: string; readonly isFoe?: boolean }>;
}

const fightEvents = family(
  event('fight.created', { game: v.string(), table: v.string() }),
  event('fight.joined', { fighter: v.string(), name: v.optional(v.string()), isFoe: v.optional(v.boolean()) }),
  event('fight.left', { fighter: v.string() }),
  event('fight.conflict-settled', { commits: v.array(v.string()) }),
);

export type FightEvent = EventOf<typeof fightEvents>;

function evolve(fight: Fight, event: FightEvent): Fight {
  if (event.type === 'fight.created') return { ...fight, game: event.game, at: event.table };
  if (event.type === 'fight.conflict-settled') return fight;
  if (event.type === 'fight.left') return { ...fight, fighters: withoutEntry(fight.fighters, event.fighter) };
  return { ...fight, fighters: withEntry(fight.fighters, event.fighter, { name: event.name, isFoe: event.isFoe }) };
}

export const fightModel: Model<Fight, FightEvent> = extend(
  blank,
  { name: 'A fight', game: '', at: '', fighters: new Map() } as Fight,
  { ...fightEvents, evolve, tell: () => '', footprint: () => [] },
);

const MARK = 'f1647f16';

export const isFightThread = (id: string): boolean => id.startsWith(MARK);

/** It is made from its table's id, so that no event can name some other thread as a fight, and have it shared. */
export const fightThread = (table: string, key: string): string => MARK + table.slice(0, 8) + key;

/** The thread of the fight that is under way. */
export function fightIn({ tableId, table }: { readonly tableId: string; readonly table: Table }): string | undefined {
  return table.fight && fightThread(tableId, table.fight.key);
}

/** The round of the fight that is under way, from 1. */
export function roundOf({ fight, round }: Table): number | undefined {
  return fight && round - fight.firstRound + 1;
}
