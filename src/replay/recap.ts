import type { Character } from '#engine/character.ts';
import { fightThread } from '#engine/fight.ts';
import type { Figure, Reading } from '#engine/figures.ts';
import type { FightNotice } from '#engine/rounds.ts';
import type { Table } from '#engine/table.ts';
import { asSentence, listed } from '#engine/words.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { LogEvent } from '#log/types.ts';
import type { IsEarlyEnough } from '#play/loader.ts';
import type { OpenThreads } from '#play/open-threads.ts';
import { stepOf } from '#play/step.ts';
import { isDataEntry } from './data-entry.ts';
import { type KeptNote, notesAmong } from './notes.ts';
import { type Difference, distinct, readingIn, startIn } from './trace.ts';

/** "Last time": the game session before this one. */
export interface Recap {
  readonly session: number;
  readonly scenes: readonly string[];
  readonly fights: readonly string[];
  /** A sentence for each of the party whose story it ended. */
  readonly fallen: readonly string[];
  readonly notes: readonly KeptNote[];
  /** By character, and then for the table, the figures that it changed. One that lingers is there as it now reads. */
  readonly changes: readonly { readonly thread: string; readonly differences: readonly Difference[] }[];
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

/** What some figures stood at when play first moved them, for those that were on no sheet until then. */
function startsIn<State>(thread: Thread<State>, [from, to]: [number, number], figures: readonly Figure<State>[]) {
  let state = thread.stateAt(from);
  const absent = new Set(figures.filter((figure) => figure.read(state) === undefined));
  const starts = new Map<string, number | undefined>();
  for (const event of thread.entries.slice(from, to).flatMap((entry) => thread.eventsOf(entry))) {
    state = thread.fold.evolve(state, event);
    for (const figure of absent) {
      const value = figure.read(state);
      if (value !== undefined && absent.delete(figure)) starts.set(figure.name, startIn(event, value));
    }
  }
  return starts;
}

function tableChangesOf(threads: OpenThreads, id: string, session: number): Difference[] {
  const thread = threads.tableOf(id);
  const span = spanOf(thread, session);
  const [before, after] = span.map((place) => thread.stateAt(place)) as [Table, Table];
  const figures = threads.gameOf(id).tableFigures?.on(after) ?? [];
  const starts = startsIn(thread, span, figures);
  return figures
    .map((figure) => ({ figure, from: figure.read(before) ?? starts.get(figure.name), to: figure.read(after) }))
    .filter(({ from, to }) => from !== to);
}

function changesOf(threads: OpenThreads, id: string, session: number): Difference[] {
  const [thread, world] = [threads.character(id), threads.worldOf(id)];
  const { game } = world;
  const [from, to] = spanOf(thread, session);
  const [before, after] = [thread.stateAt(from), thread.stateAt(to)];
  // An experience check is ticked by hand too, but is mostly earned.
  const isCopying = (event: LogEvent): boolean => isDataEntry(game, event) && !game.asides?.includes(event.type);
  // The sheet with all that was only copied onto it that evening, and none of what was played.
  const copied = thread.entries
    .slice(from, to)
    .flatMap((entry) => thread.eventsOf(entry).filter((event) => !entry.commit.run || isCopying(event)))
    .reduce(game.character.evolve, before);

  const read = (sheet: Character, figure: Figure): Reading => readingIn({ ...world, sheet }, figure);
  const figures = distinct([after, before, world.sheet].flatMap((sheet) => game.figures.on(sheet)));
  const lingers = ({ name }: Figure): boolean => Boolean(game.lingering?.includes(name));
  const starts = startsIn(thread, [from, to], figures);
  /** A new character's numbers are no gains, and nor is one that was first asked for in play. */
  function start(figure: Figure): Reading {
    const was = before.name === '' ? undefined : read(before, figure);
    const written = was ?? starts.get(figure.name) ?? read(copied, figure) ?? figure.read(copied);
    return before.name === '' || typeof written === 'number' ? written : was;
  }
  if (after.name === '') return [];
  // Time may have passed since, and healed a wound.
  const carried = figures.filter(lingers).flatMap((figure) => {
    const now = read(world.sheet, figure);
    return now ? { figure, from: now, to: now } : [];
  });
  const changed = (before === after ? [] : figures)
    .filter((figure) => !carried.some((each) => each.figure === figure))
    .map((figure) => ({ figure, from: start(figure), to: read(after, figure) }))
    .filter(({ figure, from, to }) => from !== to && (!lingers(figure) || !to))
    .filter(({ from, to }) => from !== undefined || typeof to !== 'number');
  return [...carried, ...changed];
}

function endingOf(threads: OpenThreads, id: string, session: number): string[] {
  const [thread, { game, table, sheet }] = [threads.character(id), threads.worldOf(id)];
  const endOf = (place: number): string | undefined => game.identity?.endOf(thread.stateAt(place), table);
  const [from, to] = spanOf(thread, session);
  return !endOf(from) && endOf(to) ? [asSentence(`${sheet.name} ${endOf(to)}`)] : [];
}

const isOfTheParty = (sheet?: Character): boolean => sheet?.role === 'party' && !sheet.isNotebook;

function scenesOf(threads: OpenThreads, table: string, session: number): Pick<Recap, 'scenes' | 'fights'> {
  const thread = threads.tableOf(table);
  const [from, to] = spanOf(thread, session);
  // The commit that ends a game session begins the next one's first scene.
  const [first, next] = [thread.stateAt(from).scene, thread.stateAt(to).scene];
  const isWithin = (scene: number): boolean => first <= scene && scene < next;
  function tellFight({ key, name }: FightNotice): string {
    const fighters = [...(threads.fights.get(fightThread(table, key))?.state.fighters.values() ?? [])];
    const foes = listed(fighters.flatMap((fighter) => (fighter.isFoe && fighter.name) || []));
    return foes ? `${name}, against ${foes}` : name;
  }
  const named = [...thread.state.sceneNames].filter(([scene]) => isWithin(scene)).sort(([a], [b]) => a - b);
  return {
    scenes: named.map(([, name]) => name),
    fights: thread.state.fights.filter(({ scene }) => isWithin(scene)).map(tellFight),
  };
}

/** What some threads at a table, its own among them, have of its last game session. There is none in the first. */
export function recapOf(threads: OpenThreads, table: string, ids: readonly string[]): Recap | undefined {
  const session = threads.tableOf(table).state.session - 1;
  if (session < 1) return undefined;
  const played = new Set<Entry | undefined>(
    ids.flatMap((id) => threads.thread(id).entries.slice(...spanOf(threads.thread(id), session))),
  );
  const notes = notesAmong(threads, ids);
  const party = ids.filter((id) => isOfTheParty(threads.characters.get(id)?.state));
  return {
    session,
    ...scenesOf(threads, table, session),
    fallen: party.flatMap((id) => endingOf(threads, id, session)),
    notes: notes.filter(({ status, written }) => !status && played.has(written)),
    changes: [
      ...party.map((thread) => ({ thread, differences: changesOf(threads, thread, session) })),
      { thread: table, differences: tableChangesOf(threads, table, session) },
    ].filter(({ differences }) => differences.length > 0),
    closed: notes.filter(({ closed }) => closed && played.has(closed)),
    open: notes.filter(({ status }) => status === 'open'),
  };
}

/** Longer than what is done after a game session has ended, and shorter than the wait for the next. */
const EVENING_MS = 6 * 3600 * 1000;

/**
 * Whether a character or a table should open on its recap. Putting it away, or rolling, dismisses it. A game session
 * begins the moment that the last one ends, so the recap waits for a later day, whatever was done that same evening.
 */
export function isRecapDue(threads: OpenThreads, id: string, now: number, putAwayAt = 0): boolean {
  const { state, entries } = threads.tableOf(id);
  const { session } = state;
  const rolled = threads
    .thread(id)
    .entries.findLast((entry) => entry.commit.when.session === session && stepOf(entry)?.answer?.faces);
  const ended = entries.findLast(({ events }) => events.some(({ type }) => type === 'table.session-began'));
  const endedAt = ended?.commit.wall ?? 0;
  const dismissedAt = Math.max(putAwayAt, rolled?.commit.wall ?? 0);
  const isLater = now - Math.max(endedAt, dismissedAt) > EVENING_MS;
  const isSeen = dismissedAt > 0 && dismissedAt - endedAt >= EVENING_MS;
  const [first] = threads.thread(id).entries;
  const wasThere = threads.thread(id).snapshot !== undefined || (first?.commit.when.session ?? 0) < session;
  return session > 1 && wasThere && isLater && !isSeen;
}
