import type { Character } from '#engine/character.ts';
import type { Figure, Reading } from '#engine/figures.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { IsEarlyEnough } from '#play/loader.ts';
import type { OpenThreads } from '#play/open-threads.ts';
import { stepOf } from '#play/step.ts';
import { isDataEntry } from './data-entry.ts';
import { type KeptNote, notesAmong } from './notes.ts';
import { type Difference, distinct, readingIn } from './trace.ts';

/** "Last time": the game session before this one. */
export interface Recap {
  readonly session: number;
  readonly scenes: readonly string[];
  readonly notes: readonly KeptNote[];
  /** By character, the figures that it changed. One that lingers is there even if `from` is `to`. */
  readonly changes: readonly { readonly character: string; readonly differences: readonly Difference[] }[];
  readonly closed: readonly KeptNote[];
  /** Every matter that is still open, however old. */
  readonly open: readonly KeptNote[];
}

const isMove = ({ type }: { type: string }): boolean => type === 'character.moved';

/** The positions between which a thread played one of its table's game sessions. Another table counts its own. */
function spanOf(thread: Thread<unknown>, session: number): [from: number, to: number] {
  const arrived = thread.entries.findLastIndex((entry) => thread.eventsOf(entry).some(isMove)) + 1;
  const here = thread.entries.slice(arrived);
  const to = here.findLastIndex(({ commit }) => commit.when.session <= session) + 1;
  const from = here.findIndex(({ commit }) => commit.when.session >= session);
  return [arrived + (from < 0 ? to : Math.min(from, to)), arrived + to];
}

/** A cut before a table's last game session. */
export function beforeLastSession(threads: OpenThreads, table: string): IsEarlyEnough {
  const { session } = threads.tableOf(table).state;
  return ({ when }) => when.session < session - 1;
}

/** Those of some threads whose last game session may begin behind their snapshots. */
export function lackingLastSession(threads: OpenThreads, ids: readonly string[]): string[] {
  return ids.filter((id) => {
    const thread = threads.thread(id);
    const hasMoved = thread.entries.some((entry) => thread.eventsOf(entry).some(isMove));
    return thread.snapshot && !hasMoved && !beforeLastSession(threads, id)(thread.snapshot);
  });
}

function changesOf(threads: OpenThreads, id: string, session: number): Difference[] {
  const [thread, world] = [threads.character(id), threads.worldOf(id)];
  const { game } = world;
  const [from, to] = spanOf(thread, session);
  const [before, after] = [thread.stateAt(from), thread.stateAt(to)];
  // The sheet with all that was only copied onto it that evening, and none of what was played.
  const copied = thread.entries
    .slice(from, to)
    .flatMap((entry) => thread.eventsOf(entry).filter((event) => !entry.commit.run || isDataEntry(game, event)))
    .reduce(game.character.evolve, before);

  const read = (sheet: Character, figure: Figure): Reading => readingIn({ ...world, sheet }, figure);
  /** A new character's numbers are no gains, and nor is one that was first asked for in play. */
  function start(figure: Figure): Reading {
    const was = before.name === '' ? undefined : read(before, figure);
    const written = was ?? read(copied, figure);
    return before.name === '' || typeof written === 'number' ? written : was;
  }
  const lingers = ({ figure, to }: Difference): boolean => Boolean(to && game.lingering?.includes(figure.name));
  if (after.name === '') return [];
  return distinct([after, before].flatMap((sheet) => game.figures.on(sheet)))
    .filter(({ name }) => before !== after || game.lingering?.includes(name))
    .map((figure) => ({ figure, from: start(figure), to: read(after, figure) }))
    .filter((difference) => difference.from !== difference.to || lingers(difference))
    .sort((a, b) => Number(lingers(b)) - Number(lingers(a)));
}

const isOfTheParty = (sheet?: Character): boolean => sheet?.role === 'party' && !sheet.isNotebook;

function scenesOf(threads: OpenThreads, table: string, session: number): string[] {
  const thread = threads.tableOf(table);
  const [from, to] = spanOf(thread, session);
  // The commit that ends a game session begins the next one's first scene.
  const [first, next] = [thread.stateAt(from).scene, thread.stateAt(to).scene];
  return [...thread.state.sceneNames]
    .filter(([scene]) => first <= scene && scene < next)
    .sort(([a], [b]) => a - b)
    .map(([, name]) => name);
}

/** What some threads at a table, its own among them, have of its last game session. There is none in the first. */
export function recapOf(threads: OpenThreads, table: string, ids: readonly string[]): Recap | undefined {
  const session = threads.tableOf(table).state.session - 1;
  if (session < 1) return undefined;
  const played = new Set<Entry | undefined>(
    ids.flatMap((id) => threads.thread(id).entries.slice(...spanOf(threads.thread(id), session))),
  );
  const notes = notesAmong(threads, ids);
  return {
    session,
    scenes: scenesOf(threads, table, session),
    notes: notes.filter(({ status, written }) => !status && played.has(written)),
    changes: ids
      .filter((id) => isOfTheParty(threads.characters.get(id)?.state))
      .map((character) => ({ character, differences: changesOf(threads, character, session) }))
      .filter(({ differences }) => differences.length > 0),
    closed: notes.filter(({ closed }) => closed && played.has(closed)),
    open: notes.filter(({ status }) => status === 'open'),
  };
}

/** Longer than what is done after a game session has ended, and shorter than the wait for the next. */
const EVENING_MS = 6 * 3600 * 1000;

/**
 * Whether a character or a table should open on its recap. Putting it away, or rolling, dismisses it. A game session
 * begins the moment that the last one ends, so one that was dismissed that same evening comes back on a later day.
 */
export function isRecapDue(threads: OpenThreads, id: string, now: number, putAwayAt = 0): boolean {
  const { state, entries } = threads.tableOf(id);
  const { session } = state;
  const rolled = threads
    .thread(id)
    .entries.findLast((entry) => entry.commit.when.session === session && stepOf(entry)?.answer?.faces);
  const ended = entries.findLast(({ events }) => events.some(({ type }) => type === 'table.session-began'));
  const dismissedAt = Math.max(putAwayAt, rolled?.commit.wall ?? 0);
  const wasTooSoon = dismissedAt - (ended?.commit.wall ?? 0) < EVENING_MS && now - dismissedAt > EVENING_MS;
  const [first] = threads.thread(id).entries;
  const wasThere = threads.thread(id).snapshot !== undefined || (first?.commit.when.session ?? 0) < session;
  return session > 1 && wasThere && (dismissedAt === 0 || wasTooSoon);
}
