import * as v from 'valibot';
import type { LogEvent } from '#log/types.ts';
import { withEntry } from './collections.ts';
import { type EventOf, event, family } from './events.ts';
import { type Access, adds, reads, sets } from './footprint.ts';
import { type Message, message, say } from './message.ts';
import type { Layer, Model } from './model.ts';
import { mergeText } from './words.ts';

// A character and a table each have a notebook. Who may read a note is who may read the thread that it is in.

export interface Note {
  readonly id: string;
  readonly text: Message;
  /** A note with a status is a matter, which stays open until someone closes it. Screens call that a thread. */
  readonly status?: 'open' | 'closed';
  /** What came of a closed matter. */
  readonly outcome?: Message;
  /** It keeps its place, so that its id is never given to another. */
  readonly isRemoved?: boolean;
}

/** Notes by id, oldest first. They pile up for years, so they are kept in pages, and writing one copies only its page. */
export type Notebook = readonly ReadonlyMap<string, Note>[];

const NOTES_A_PAGE = 20;
/** So many full pages are made one, so that a search has few to look through. */
const PAGES_BOUND = 24;

function withRoom(notebook: Notebook): Notebook {
  if ((notebook.at(-1)?.size ?? NOTES_A_PAGE) < NOTES_A_PAGE) return notebook;
  const loose = notebook.filter(({ size }) => size === NOTES_A_PAGE);
  if (loose.length < PAGES_BOUND) return [...notebook, new Map()];
  return [...notebook.slice(0, -PAGES_BOUND), new Map(loose.flatMap((page) => [...page])), new Map()];
}

function pageOf(notebook: Notebook, noteId: string): number {
  let page = notebook.length - 1;
  while (page >= 0 && !notebook[page]?.has(noteId)) page--;
  return page;
}

const lookUp = (notebook: Notebook, noteId: string): Note | undefined =>
  notebook[pageOf(notebook, noteId)]?.get(noteId);

export const everNoted = ({ notebook }: Noted): Note[] => notebook.flatMap((page) => [...page.values()]);

export interface Noted {
  readonly notebook: Notebook;
}

const id = v.string();

// Only history reads the `text` of a note that is closed or reopened.
const noteEvents = family(
  event('note.written', { id, text: message, isOpen: v.boolean() }),
  event('note.reworded', { id, from: v.string(), to: v.string() }),
  event('note.removed', { id }),
  event('note.opened', { id, text: message }),
  event('note.closed', { id, text: message, outcome: message }),
);

export type NoteEvent = EventOf<typeof noteEvents>;

export const notesIn = (state: Noted): Note[] => everNoted(state).filter(({ isRemoved }) => !isRemoved);

export function noteIn({ notebook }: Noted, noteId = ''): Note | undefined {
  const note = lookUp(notebook, noteId);
  return note?.isRemoved ? undefined : note;
}

/** A note that an event with no id of its own leaves is known by its words, and by how many such came before. */
export function idFromWords(text: Message, isTaken: (noteId: string) => boolean): string {
  let hash = 0;
  for (const letter of JSON.stringify(text)) hash = (hash * 31 + (letter.codePointAt(0) ?? 0)) >>> 0;
  // The counts that are taken have no gaps, so the last is found by doubling and then halving.
  let step = 1;
  while (isTaken(`${hash} ${step}`)) step *= 2;
  let taken = step >> 1;
  for (step >>= 2; step > 0; step >>= 1) if (isTaken(`${hash} ${taken + step}`)) taken += step;
  return `${hash} ${taken + 1}`;
}

function noteAfter(note: Note | undefined, event: NoteEvent): Note | undefined {
  if (event.type === 'note.written')
    return note ?? { id: event.id, text: event.text, status: event.isOpen ? 'open' : undefined };
  if (!note) return undefined;
  switch (event.type) {
    case 'note.reworded':
      return { ...note, text: typeof note.text === 'string' ? mergeText(event.from, note.text, event.to) : event.to };
    case 'note.removed':
      return { ...note, isRemoved: true };
    case 'note.opened':
      return { ...note, status: 'open', outcome: undefined };
    case 'note.closed':
      return { ...note, status: 'closed', outcome: event.outcome };
  }
}

function evolve<State extends Noted>(state: State, event: NoteEvent): State {
  const found = pageOf(state.notebook, event.id);
  const note = noteAfter(state.notebook[found]?.get(event.id), event);
  if (!note) return state;
  const notebook = found < 0 ? withRoom(state.notebook) : state.notebook;
  const page = notebook.at(found) as ReadonlyMap<string, Note>;
  return { ...state, notebook: notebook.with(found, withEntry(page, event.id, note)) };
}

function tell(event: NoteEvent): string {
  switch (event.type) {
    case 'note.written':
      return event.isOpen ? `An open thread: ${say(event.text)}` : say(event.text);
    case 'note.reworded':
      return `The note now reads: ${event.to}`;
    case 'note.removed':
      return 'A note was removed.';
    case 'note.opened':
      return `An open thread: ${say(event.text)}`;
    case 'note.closed':
      return `“${say(event.text)}” is settled. ${say(event.outcome)}`.trimEnd();
  }
}

function footprint(event: NoteEvent): Access[] {
  const [itself, words, status] = [`note ${event.id}`, `words of ${event.id}`, `status of ${event.id}`];
  switch (event.type) {
    case 'note.written':
      return [adds(itself)];
    case 'note.reworded':
      return [reads(itself), { ...sets(words, event.to), text: event.to }];
    case 'note.removed':
      return [sets(itself, 'gone'), sets(words, null)];
    case 'note.opened':
      return [reads(itself), sets(status, null)];
    case 'note.closed':
      return [reads(itself), sets(status, event.outcome)];
  }
}

export const blankNotebook: Noted = { notebook: [] };

export const notebookLayer = <State extends Noted>(): Layer<State, NoteEvent> => ({
  ...noteEvents,
  evolve,
  tell,
  footprint,
});

/** What an event that is no note does to the notebook: it leaves one, or closes a matter that another left. */
export type Trace =
  | { readonly id?: string; readonly text: Message; readonly isOpen: boolean }
  | { readonly closes: string; readonly outcome: Message };

/** Lets some of a model's events leave notes as they are folded, so that those already in a log do too. */
export function leavingNotes<State extends Noted, Event extends LogEvent>(
  model: Model<State, Event>,
  traceOf: (event: Event) => Trace | undefined,
): Model<State, Event> {
  function implied({ notebook }: State, event: Event): NoteEvent[] {
    const trace = traceOf(event);
    if (!trace) return [];
    const isTaken = (noteId: string): boolean => pageOf(notebook, noteId) >= 0;
    if ('text' in trace) return [{ ...trace, type: 'note.written', id: trace.id ?? idFromWords(trace.text, isTaken) }];
    const note = lookUp(notebook, trace.closes);
    return note?.status === 'open' ? [{ type: 'note.closed', id: note.id, text: '', outcome: trace.outcome }] : [];
  }
  return {
    ...model,
    evolve(state, event) {
      const next = model.evolve(state, event);
      return traceOf(event) ? implied(state, event).reduce<State>(evolve, next) : next;
    },
    footprint: (event, state) => [...model.footprint(event, state), ...implied(state, event).flatMap(footprint)],
    traceOf: (event) => traceOf(event) ?? model.traceOf?.(event),
  };
}
