import * as v from 'valibot';
import { withEntry, withMember, withoutEntry } from './collections.ts';
import { type EventOf, event, family, integer, upcast } from './events.ts';
import type { Access } from './footprint.ts';
import { adds, reads, SETTING, TIME } from './footprint.ts';
import type { Layer } from './model.ts';

// Everyone at a table reads its thread, so nothing here names a character or shows a sheet. Nor does anything here
// decide who holds which key: these events only say, for the screen, what the keys have already settled.

const askSchema = v.object({
  id: v.string(),
  character: v.string(),
  title: v.string(),
  /** What to start on their phone. */
  procedure: v.string(),
  input: v.unknown(),
  /** A parked run is waiting for the answer. */
  isAwaited: v.optional(v.boolean()),
});

const throwSchema = v.object({
  faces: v.array(integer),
  values: v.record(v.string(), v.union([v.number(), v.string()])),
});

const requestSchema = v.object({ id: v.string(), character: v.string(), events: v.array(v.unknown()) });

/** A roll that a character's player has been asked to make. */
export type Ask = v.InferOutput<typeof askSchema>;
export type Throw = v.InferOutput<typeof throwSchema>;
/** Events for a character whose key the writer lacked, waiting for someone who has it. */
export type ChangeRequest = v.InferOutput<typeof requestSchema>;

/** The people at a shared table, and what they are waiting for from one another. */
export interface SharedTable {
  /** Each person's own name, by their public key. A private table has none. */
  readonly members: ReadonlyMap<string, string>;
  /** Those of them who have left or been removed. */
  readonly departed: ReadonlySet<string>;
  /** Whom the table was last handed over to, if anyone. */
  readonly gamemaster?: string;
  /** Who plays each character, by its thread. The gamemaster's own are not listed. */
  readonly players: ReadonlyMap<string, string>;
  readonly asks: ReadonlyMap<string, Ask>;
  /** Answers that a run has yet to take up. One with no throw declines. */
  readonly answers: ReadonlyMap<string, { readonly thrown?: Throw }>;
  readonly requests: ReadonlyMap<string, ChangeRequest>;
}

export const unshared: SharedTable = {
  members: new Map(),
  departed: new Set(),
  players: new Map(),
  asks: new Map(),
  answers: new Map(),
  requests: new Map(),
};

const person = { member: v.string(), name: v.string() };

const sharedEvents = family(
  event('table.member-joined', person),
  event('table.member-removed', { ...person, hasLeft: v.optional(v.boolean()) }),
  event('table.handed-over', person),
  event('table.character-seated', { character: v.string(), ...person }),
  event('table.character-left', { character: v.string() }),
  event(
    'table.roll-shown',
    { name: v.string(), title: v.string(), faces: v.array(integer), result: v.string() },
    { ignorable: true },
  ),
  event('table.roll-asked', { ask: askSchema }),
  event('table.roll-answered', { id: v.string(), thrown: v.optional(throwSchema) }),
  event('table.ask-closed', { id: v.string() }),
  event('table.request-made', { request: requestSchema }),
  event('table.request-settled', { id: v.string() }),
  event(
    'table.conflict-settled',
    { commits: v.array(v.string()) },
    { earlier: [upcast({ commit: v.string() }, ({ commit }) => ({ commits: [commit] }))] },
  ),
);

export type SharedEvent = EventOf<typeof sharedEvents>;

function evolve(table: SharedTable, event: SharedEvent): SharedTable {
  switch (event.type) {
    case 'table.member-joined':
      return { ...table, members: withEntry(table.members, event.member, event.name) };
    case 'table.member-removed':
      return {
        ...table,
        departed: withMember(table.departed, event.member, true),
        players: new Map([...table.players].filter(([, member]) => member !== event.member)),
      };
    case 'table.handed-over':
      return { ...table, gamemaster: event.member };
    case 'table.character-seated':
      return { ...table, players: withEntry(table.players, event.character, event.member) };
    case 'table.character-left':
      return { ...table, players: withoutEntry(table.players, event.character) };
    case 'table.roll-asked':
      return { ...table, asks: withEntry(table.asks, event.ask.id, event.ask) };
    case 'table.roll-answered': {
      const answers = table.asks.get(event.id)?.isAwaited
        ? withEntry(table.answers, event.id, { thrown: event.thrown })
        : table.answers;
      return { ...table, asks: withoutEntry(table.asks, event.id), answers };
    }
    case 'table.ask-closed':
      return { ...table, asks: withoutEntry(table.asks, event.id), answers: withoutEntry(table.answers, event.id) };
    case 'table.request-made':
      return { ...table, requests: withEntry(table.requests, event.request.id, event.request) };
    case 'table.request-settled':
      return { ...table, requests: withoutEntry(table.requests, event.id) };
    case 'table.conflict-settled':
    case 'table.roll-shown':
      return table;
  }
}

function tell(event: SharedEvent): string {
  switch (event.type) {
    case 'table.member-joined':
      return `${event.name} sat down at the table.`;
    case 'table.member-removed':
      return `${event.name} ${event.hasLeft ? 'left' : 'was removed from'} the table.`;
    case 'table.handed-over':
      return `${event.name} now runs the table.`;
    case 'table.character-seated':
      return `${event.name} took up a character.`;
    case 'table.character-left':
      return 'A character left the table.';
    case 'table.roll-shown':
      return `${event.name} rolled ${event.title} (${event.faces.join(', ')}): ${event.result}.`;
    case 'table.roll-asked':
      return `A roll was called for: ${event.ask.title}.`;
    case 'table.request-made':
      return 'A change was sent to another phone’s character.';
    case 'table.conflict-settled':
      return 'A conflict between two phones was settled.';
    case 'table.roll-answered':
    case 'table.ask-closed':
    case 'table.request-settled':
      return '';
  }
}

function footprint(event: SharedEvent): Access[] {
  switch (event.type) {
    case 'table.roll-shown':
      return [reads(TIME), reads(SETTING)];
    case 'table.roll-asked':
      return [adds(`ask ${event.ask.id}`)];
    case 'table.roll-answered':
    case 'table.ask-closed':
      return [adds(`ask ${event.id}`)];
    default:
      return [];
  }
}

export const sharedLayer: Layer<SharedTable, SharedEvent> = { ...sharedEvents, evolve, tell, footprint };
