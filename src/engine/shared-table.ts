import * as v from 'valibot';
import { nameFace } from '#dice/dice.ts';
import { withEntry, withMember, withoutEntry } from './collections.ts';
import { type EventOf, event, family, integer, upcast } from './events.ts';
import type { Access } from './footprint.ts';
import { adds, reads, SETTING, TIME } from './footprint.ts';
import { gamemasterOf } from './gamemaster.ts';
import { type Message, message, phrases, say } from './message.ts';
import type { Layer } from './model.ts';
import { asSentence, capitalised } from './words.ts';

// Everyone at a table reads its thread, so nothing here shows a sheet, or names a character without its player's leave. Nor
// does anything here decide who holds which key: these events only say, for the screen, what the keys have already settled.

/** How the table's thread names whoever is behind something. */
export const PEOPLE = phrases('table', {
  gamemaster: (called: string) => `The ${called ?? gamemasterOf()}`,
  unknown: 'Another phone',
});

const askSchema = v.object({
  id: v.string(),
  character: v.string(),
  title: v.string(),
  /** The procedure or errand to play on their phone. */
  procedure: v.string(),
  input: v.unknown(),
  /** A parked run is waiting for the answer. */
  isAwaited: v.optional(v.boolean()),
  from: v.optional(message),
  /** Names this one asking, where a run asks the same again. Its answer claims it. */
  key: v.optional(v.string()),
  /** A call lapses with its scene. */
  scene: v.optional(integer),
  reason: v.optional(v.string()),
});

/** With no `outcome`, it is as first sent: a die and the numbers to grade it by. */
const throwSchema = v.object({
  faces: v.pipe(v.array(integer), v.readonly()),
  values: v.record(v.string(), v.union([v.number(), v.string()])),
  outcome: v.optional(v.string()),
});

export const requestSchema = v.object({
  id: v.string(),
  character: v.string(),
  events: v.array(v.unknown()),
  errands: v.optional(v.array(v.object({ id: v.string(), input: v.unknown() }))),
  from: v.optional(message),
  /** What the table calls the character, and the rule that sent it if that is no secret. */
  to: v.optional(v.string()),
  rule: v.optional(v.string()),
});

/** What a character's player has been asked to roll or to answer. */
export type Ask = v.InferOutput<typeof askSchema>;
export type Throw = v.InferOutput<typeof throwSchema>;
/** Events and errands for a character whose key the writer lacked, waiting for someone who has it. */
export type ChangeRequest = v.InferOutput<typeof requestSchema>;

/** How a roll came out in the end. It is written once, so every phone reads the same. */
export interface Verdict {
  /** Left out, it is what the procedure announces. */
  readonly title?: Message;
  readonly result: Message;
  readonly faces?: readonly number[];
  /** Given for Fate dice, whose faces are signs. */
  readonly die?: 'F';
  /** The characters whose phones were asked to roll against it. They are told even of the gamemaster's. */
  readonly concerns?: readonly string[];
}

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
  /** The party's names, in the order that they came. It is empty for one who does not go by name. */
  readonly names: ReadonlyMap<string, string>;
  readonly asks: ReadonlyMap<string, Ask>;
  /** Answers that a run has yet to take up. One with no throw declines. */
  readonly answers: ReadonlyMap<string, { readonly thrown?: Throw }>;
  readonly requests: ReadonlyMap<string, ChangeRequest>;
}

export const isShared = ({ members }: SharedTable): boolean => members.size > 0;

export const unshared: SharedTable = {
  members: new Map(),
  departed: new Set(),
  players: new Map(),
  names: new Map(),
  asks: new Map(),
  answers: new Map(),
  requests: new Map(),
};

const person = { member: v.string(), name: v.string() };

/** A version that lacked only what is optional today. */
const asItWas = (entries: v.ObjectEntries): v.GenericSchema => upcast(entries, (old) => old);

const sharedEvents = family(
  event('table.member-joined', person),
  event('table.member-removed', { ...person, hasLeft: v.optional(v.boolean()) }),
  event('table.handed-over', person),
  event('table.character-seated', { character: v.string(), ...person }),
  event('table.character-left', { character: v.string() }),
  event('table.character-named', { character: v.string(), name: v.string() }, { ignorable: true }),
  event(
    'table.roll-shown',
    {
      name: message,
      title: message,
      faces: v.array(integer),
      die: v.optional(v.literal('F')),
      result: message,
      concerns: v.optional(v.array(v.string())),
    },
    {
      ignorable: true,
      earlier: [asItWas({ name: v.string(), title: v.string(), faces: v.array(integer), result: v.string() })],
    },
  ),
  event('table.roll-asked', { ask: askSchema }, { earlier: [asItWas({ ask: v.omit(askSchema, ['from', 'key']) })] }),
  event(
    'table.roll-answered',
    // `skipped` is the title of a call that was not rolled.
    { id: v.string(), key: v.optional(v.string()), thrown: v.optional(throwSchema), skipped: v.optional(v.string()) },
    { earlier: [asItWas({ id: v.string(), thrown: v.optional(v.omit(throwSchema, ['outcome'])) })] },
  ),
  /** `isUnheard`: the run went on without that phone's own answer, if it ever gave one. */
  event('table.ask-closed', { id: v.string(), isUnheard: v.optional(v.boolean()) }),
  event(
    'table.request-made',
    { request: requestSchema },
    { earlier: [asItWas({ request: v.omit(requestSchema, ['errands', 'from', 'to', 'rule']) })] },
  ),
  event('table.request-settled', { id: v.string(), applied: v.optional(v.boolean()) }),
  event(
    'table.conflict-settled',
    { commits: v.array(v.string()) },
    { earlier: [upcast({ commit: v.string() }, ({ commit }) => ({ commits: [commit] }))] },
  ),
);

export type SharedEvent = EventOf<typeof sharedEvents>;
export type RollShown = Extract<SharedEvent, { type: 'table.roll-shown' }>;

export function nameFaces({ faces, die }: RollShown): string {
  return faces.map((face) => nameFace(die, face)).join(die ? ' ' : ', ');
}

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
      return {
        ...table,
        players: withEntry(table.players, event.character, event.member),
        names: withEntry(table.names, event.character, table.names.get(event.character) ?? ''),
      };
    case 'table.character-left':
      return {
        ...table,
        players: withoutEntry(table.players, event.character),
        names: withoutEntry(table.names, event.character),
      };
    case 'table.character-named':
      return { ...table, names: withEntry(table.names, event.character, event.name) };
    case 'table.roll-asked':
      return { ...table, asks: withEntry(table.asks, event.ask.id, event.ask) };
    case 'table.roll-answered': {
      // A late answer to one round's question must not be taken for the next round's.
      if (event.key && event.key !== table.asks.get(event.id)?.key) return table;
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
    case 'table.character-named':
      return event.name && `${event.name} is one of the party.`;
    case 'table.roll-shown': {
      const faces = event.faces.length > 0 ? ` (${nameFaces(event)})` : '';
      return `${say(event.name)} rolled ${say(event.title)}${faces}: ${say(event.result)}.`;
    }
    case 'table.roll-asked':
      return event.ask.isAwaited
        ? ''
        : `A roll was called for: ${event.ask.title}.${event.ask.reason ? ` ${asSentence(event.ask.reason)}` : ''}`;
    case 'table.request-made':
      return `${capitalised(event.request.rule ?? 'a change')} was sent to ${event.request.to ?? 'another phone’s character'}.`;
    case 'table.conflict-settled':
      return 'A conflict between two phones was settled.';
    case 'table.roll-answered':
      return event.skipped ? `Skipped the call for ${event.skipped}.` : '';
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
      // A run can be undone though it has been answered: the other phone is then asked to take its answer back.
      return event.ask.key ? [] : [adds(`ask ${event.ask.id}`)];
    case 'table.roll-answered':
    case 'table.ask-closed':
      return [adds(`ask ${event.id}`)];
    default:
      return [];
  }
}

export const sharedLayer: Layer<SharedTable, SharedEvent> = { ...sharedEvents, evolve, tell, footprint };
