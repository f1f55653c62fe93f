import * as v from 'valibot';
import { withEntry, withMember, withoutEntry } from './collections.ts';
import { type EventOf, event, family, integer } from './events.ts';
import type { Access } from './footprint.ts';
import { adds, reads, SEAT, sets, TIME } from './footprint.ts';
import { blank, extend, type Model } from './model.ts';
import { blankNotebook, leavingNotes, type Noted, type NoteEvent, notebookLayer } from './notebook.ts';
import { isPortrait } from './portrait.ts';
import { type ChangeRequest, requestSchema } from './shared-table.ts';

export const ROLES = ['party', 'foe', 'bestiary'] as const;

/** A foe is the gamemaster's. One in the bestiary is never in play: foes are made from it. */
export type Role = (typeof ROLES)[number];

const ROLE_TOLD = { party: 'Now one of the party.', foe: 'Now a foe.', bestiary: 'Kept in the bestiary.' };

/** What a player has chosen to be known by. Each is empty for as long as it is left to the app. */
export const lookSchema = v.object({ colour: v.string(), emblem: v.string(), calling: v.string() });

/** What a character has in every game. */
export interface Character extends Noted {
  readonly name: string;
  readonly look?: v.InferOutput<typeof lookSchema>;
  /** A small JPEG, in base64. */
  readonly portrait?: string;
  readonly game: string;
  /** The thread of the table it sits at. */
  readonly table: string;
  /** Every table it has sat at. Its history is dated by them, and undoing a move leads back to one. */
  readonly tables: ReadonlySet<string>;
  /** The table at which everyone may know its name. The leave does not follow it to another. */
  readonly namedAt?: string;
  readonly archived: boolean;
  /** It is nobody, and sits in no list: it holds what is the gamemaster's alone. */
  readonly isNotebook: boolean;
  readonly role: Role;
  /** A rule made it, as one foe among many. It is false for one whose making was undone. */
  readonly isExtra?: boolean;
  /** What closed runs still owed, by run. */
  readonly looseEnds: ReadonlyMap<string, string>;
  /** Secret requests, which the gamemaster's phone has brought. */
  readonly delivered: ReadonlyMap<string, ChangeRequest>;
  /** The requests that it has applied or declined. */
  readonly answered: ReadonlySet<string>;
}

/** Whether it takes a place at its table. */
export const isInPlay = ({ archived, role, isNotebook }: Character): boolean =>
  !archived && role !== 'bestiary' && !isNotebook;

const characterEvents = family(
  event('character.created', { name: v.string(), game: v.string(), table: v.string() }),
  event('character.role-set', { role: v.picklist(ROLES) }),
  /** A rule makes a character out of sight and then brings it on, which is all that Undo need take back. */
  event('character.prepared', {}),
  event('character.entered', {}),
  event('character.renamed', { from: v.string(), to: v.string() }),
  // No rule reads these two. So they have no footprint, the later of two stands, and a bad picture is only skipped.
  event('character.look-set', { look: lookSchema }, { ignorable: true }),
  event(
    'character.portrait-set',
    { portrait: v.optional(v.pipe(v.string(), v.check(isPortrait))) },
    { ignorable: true },
  ),
  event('character.naming-set', { table: v.optional(v.string()) }, { ignorable: true }),
  event('character.archived', { archived: v.boolean() }),
  event('character.moved', {
    table: v.string(),
    tableName: v.string(),
    fromDay: integer,
    toDay: integer,
    toScene: v.optional(integer),
  }),
  event('character.noted', { text: v.string() }),
  event('character.became-notebook', {}),
  event('character.branched', { from: v.string(), name: v.string() }),
  event('character.request-delivered', { request: requestSchema }),
  event('character.request-taken', { id: v.string(), applied: v.boolean() }),
  event('character.conflict-resolved', { commits: v.array(v.string()) }),
  event('character.loose-end-left', { run: v.string(), owed: v.string() }),
  event('character.loose-end-tied', { run: v.string(), owed: v.string() }),
);

type OwnEvent = EventOf<typeof characterEvents>;
export type CharacterEvent = OwnEvent | NoteEvent;

const seatedAt = ({ tables }: Character, table: string) => ({ table, tables: withMember(tables, table, true) });

function evolve(character: Character, event: OwnEvent): Character {
  switch (event.type) {
    case 'character.created':
      return { ...character, name: event.name, game: event.game, ...seatedAt(character, event.table) };
    case 'character.role-set':
      return { ...character, role: event.role };
    case 'character.prepared':
      return { ...character, archived: true, isExtra: false };
    case 'character.entered':
      return { ...character, archived: false, isExtra: true };
    case 'character.renamed':
      return { ...character, name: event.to };
    case 'character.look-set':
      return { ...character, look: event.look };
    case 'character.portrait-set':
      return { ...character, portrait: event.portrait };
    case 'character.naming-set':
      return { ...character, namedAt: event.table };
    case 'character.archived':
      return { ...character, archived: event.archived };
    case 'character.moved':
      return { ...character, ...seatedAt(character, event.table) };
    case 'character.noted':
      return character;
    case 'character.became-notebook':
      return { ...character, isNotebook: true };
    case 'character.branched':
      return { ...character, name: event.name, archived: false };
    case 'character.request-delivered':
      return { ...character, delivered: withEntry(character.delivered, event.request.id, event.request) };
    case 'character.request-taken':
      return { ...character, answered: withMember(character.answered, event.id, true) };
    case 'character.conflict-resolved':
      return character;
    case 'character.loose-end-left':
      return { ...character, looseEnds: withEntry(character.looseEnds, event.run, event.owed) };
    case 'character.loose-end-tied':
      return { ...character, looseEnds: withoutEntry(character.looseEnds, event.run) };
  }
}

function tell(event: OwnEvent): string {
  switch (event.type) {
    case 'character.created':
      return `${event.name} entered the story.`;
    case 'character.role-set':
      return ROLE_TOLD[event.role];
    case 'character.prepared':
      return '';
    case 'character.entered':
      return 'Came on the scene.';
    case 'character.renamed':
      return `${event.from} became ${event.to}.`;
    case 'character.look-set':
      return 'Has a new look.';
    case 'character.portrait-set':
      return event.portrait ? 'Has a new portrait.' : 'The portrait was removed.';
    case 'character.naming-set':
      return event.table ? 'Goes by name at the table.' : 'No longer goes by name at the table.';
    case 'character.archived':
      return event.archived ? 'Put away in the archive.' : 'Brought back from the archive.';
    case 'character.moved':
      return `Moved to ${event.tableName}.`;
    case 'character.noted':
      return event.text;
    case 'character.became-notebook':
      return '';
    case 'character.branched':
      return `Here the story of ${event.name} parts from that of ${event.from}.`;
    case 'character.request-delivered':
      return 'A change arrived from another phone.';
    case 'character.request-taken':
      return event.applied ? '' : 'Declined.';
    case 'character.conflict-resolved':
      return 'A conflict between two phones was settled.';
    case 'character.loose-end-left':
      return `Closed unfinished. Still owed: ${event.owed}`;
    case 'character.loose-end-tied':
      return `Settled at the table: ${event.owed}`;
  }
}

function footprint(event: OwnEvent): Access[] {
  switch (event.type) {
    case 'character.renamed':
      return [sets('name', event.to)];
    case 'character.archived':
      return [sets('archived', event.archived)];
    case 'character.role-set':
      return [sets('role', event.role)];
    case 'character.entered':
      return [sets('archived', false), adds(SEAT)];
    case 'character.moved':
      return [sets(SEAT), reads(TIME)];
    case 'character.loose-end-left':
    case 'character.loose-end-tied':
      return [sets(`loose end ${event.run}`, event.type)];
    default:
      return [];
  }
}

/** Whatever answers a request or an ask claims it, so that it counts once and can be found again. */
export const requestClaim = (id: string): string => `request ${id}`;

function claim(event: OwnEvent): string | undefined {
  if (event.type === 'character.request-delivered') return `delivery ${event.request.id}`;
  return event.type === 'character.request-taken' ? requestClaim(event.id) : undefined;
}

const initial: Omit<Character, keyof Noted> = {
  name: '',
  game: '',
  table: '',
  tables: new Set(),
  archived: false,
  isNotebook: false,
  role: 'party',
  looseEnds: new Map(),
  delivered: new Map(),
  answered: new Set(),
};

export const characterModel: Model<Character, CharacterEvent> = leavingNotes(
  extend(extend(blank, blankNotebook, notebookLayer()), initial, {
    ...characterEvents,
    evolve,
    tell,
    footprint,
    claim,
  }),
  // The journal's notes were written before notes had ids.
  (event) => (event.type === 'character.noted' ? { text: event.text, isOpen: false } : undefined),
);
