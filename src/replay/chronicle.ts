import type { CharacterEvent } from '#engine/character.ts';
import { say } from '#engine/message.ts';
import { asSentence } from '#engine/words.ts';
import { byOrder, type Commit, clockOf } from '#log/commit.ts';
import { inSlices, type Job, mapping } from '#log/pace.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { LogEvent, Moment } from '#log/types.ts';
import { settledBy } from '#play/conflicts.ts';
import type { OpenThreads } from '#play/open-threads.ts';
import { daysIn, sinceSeated } from '#play/passings.ts';
import { isPlayed, stepOf } from '#play/step.ts';
import { fillsInSheet, isDataEntry } from './data-entry.ts';
import { type Episode, endOf, episodeFrom, firstOf, grouped, isKind, whenOf } from './episodes.ts';
import { gistOf, proseOf } from './gist.ts';
import { orderBeside } from './moments.ts';
import { type KeptNote, notesAmong } from './notes.ts';
import { titleOf } from './titles.ts';

/** A chronicle is plain text in blocks, which the page, the Markdown and the message all set. */
export interface Block {
  readonly kind: 'session' | 'date' | 'scene' | 'entry' | 'note' | 'deed';
  /** What a deed is called, or who wrote a note. */
  readonly lead?: string;
  readonly text: string;
}

export interface Chronicle {
  readonly title: string;
  readonly blocks: readonly Block[];
}

/** What came of a run, without the questions and dice on the way there. Plain dice have nothing else to tell. */
function tellDeed(library: OpenThreads, episode: Episode, title: string): string {
  const thread = library.thread(firstOf(episode).commit.thread);
  const standing = episode.filter((entry) => !thread.struck(entry));
  const lines = gistOf(library, standing, title);
  const substance = lines.filter(({ rank }) => rank !== 'aside');
  const isBare = substance.length === 0 && standing.length === 1 && stepOf(firstOf(standing))?.answer?.faces;
  return proseOf(isBare ? lines.slice(0, 1) : substance);
}

/** What headings tell, who plays whom, and changes to notes, which are told once as they now read. */
const UNTOLD = [
  'table.scene-began',
  'table.date-set',
  'table.session-began',
  'table.scene-named',
  'table.character-seated',
  'pack.time-ended',
  'pack.due-left',
  'note.reworded',
  'note.removed',
  'note.opened',
];

/** Their sentences say who did what, and need no heading. */
const SELF_TELLING = /^table\.(member-|character-|handed-over|roll-asked)/;

const eventsIn = (library: OpenThreads, episode: Episode): LogEvent[] =>
  episode.flatMap((entry) => library.thread(entry.commit.thread).eventsOf(entry));

const isCreation = ({ type }: LogEvent): boolean => type === 'character.created' || type === 'table.created';

type Move = Extract<CharacterEvent, { type: 'character.moved' }>;

const isMove = (event: LogEvent): event is Move => event.type === 'character.moved';

/** The part that an episode has in the story, if any. */
function partOf(library: OpenThreads, episode: Episode): 'entry' | 'note' | 'deed' | undefined {
  const [events, game] = [eventsIn(library, episode), library.gameOf(firstOf(episode).commit.thread)];
  if (events.some(({ type }) => type === 'character.became-notebook')) return undefined;
  if (events.some((event) => isCreation(event) || isMove(event))) return 'entry';
  if (fillsInSheet(game, episode) || settledBy(events).length > 0) return undefined;
  if (episode.some(isPlayed)) return 'deed';
  if (events.some(({ type }) => type === 'note.written' || type === 'character.noted')) return 'note';
  // A number typed onto a sheet is bookkeeping, but one typed onto the table's track is what happened.
  if (library.tables.has(firstOf(episode).commit.thread) && events.some(({ type }) => type === 'pack.track-set'))
    return 'deed';
  return events.every((event) => UNTOLD.includes(event.type) || isDataEntry(game, event)) ? undefined : 'deed';
}

const tellNote = (note: KeptNote | undefined, lead?: string): Block | undefined =>
  note && { kind: 'note', lead, text: say(note.text) };

/** How a character or a table began, or a character came to another table. */
function tellArrival(library: OpenThreads, episode: Episode): Block {
  const { thread } = firstOf(episode).commit;
  const [events, { name }] = [eventsIn(library, episode), library.thread(thread).state];
  const move = events.find(isMove);
  const began = events.filter(isCreation).map(library.modelOf(thread).tell).join(' ');
  return { kind: 'entry', text: move ? asSentence(`${name} joined ${move.tableName}`) : began };
}

interface Telling {
  /** A table's chronicle takes in its characters' own stories, which the table may not know. */
  readonly withSecrets?: boolean;
  /** It takes in only what the party did, and none of their notes. */
  readonly withParty?: boolean;
  /** Left out, it tells them all. */
  readonly session?: number;
}

/** Everyone on this device who has ever sat at a table. */
export function everSeatedAt(library: OpenThreads, table: string): string[] {
  return [...library.characters.values()].filter(({ state }) => state.tables.has(table)).map(({ id }) => id);
}

function* standingEpisodes(thread: Thread<unknown>): Job<Episode[]> {
  const stands = (episode: Episode): boolean => episode.some((entry) => !thread.struck(entry));
  return (yield* mapping([...thread.entries], (entry) => episodeFrom(thread, entry).filter(stands))).flat();
}

function tableNamedIn(episode: Episode): string | undefined {
  const events = firstOf(episode).events as readonly CharacterEvent[];
  return events.find((event) => event.type === 'character.created' || event.type === 'character.moved')?.table;
}

/** What a character did while at a table, with each arrival and departure. */
function playedAt(episodes: readonly Episode[], table: string): Episode[] {
  let isSeated = false;
  return episodes.filter((episode) => {
    const [wasSeated, named] = [isSeated, tableNamedIn(episode)];
    if (named) isSeated = named === table;
    return wasSeated || isSeated;
  });
}

/** The table by which each of a character's episodes is dated. */
function seatsOf(episodes: readonly Episode[]): Map<Entry, string | undefined> {
  let seat: string | undefined;
  return new Map(
    episodes.map((episode) => {
      const left = seat;
      seat = tableNamedIn(episode) ?? seat;
      return [firstOf(episode), left ?? seat];
    }),
  );
}

/** What stands of a character's story, or of a table's. With its secrets, that weaves in all who have sat at it. */
export function chronicleOf(library: OpenThreads, subject: string, telling: Telling = {}, signal?: AbortSignal) {
  return inSlices(chronicling(library, subject, telling), signal);
}

function* chronicling(library: OpenThreads, subject: string, telling: Telling): Job<Chronicle> {
  const { session, withSecrets, withParty } = telling;
  const { calendar, placeOf } = library.gameOf(subject);
  const table = library.tables.get(subject);
  const isPublic = table !== undefined && !withSecrets && !withParty;

  // A move is dated by the table that it leaves.
  function dated(episode: Episode): Moment {
    const first = firstOf(episode);
    const isArrival = table && first.commit.run && tableNamedIn(episode) === subject;
    return isArrival ? table.stateBy(first.commit.order) : whenOf(library, episode);
  }

  // Play that a phone made before it heard of a new date is told before that date, which ended its scene.
  const seated = new Set((table ? [] : sinceSeated(library.thread(subject))).map(({ commit }) => commit));
  const sceneOf = (commit: Commit): number =>
    seated.has(commit) ? commit.when.scene + (commit.run && daysIn(commit) ? 0.5 : 0) : 0;

  /** Threads share no order, so their stories are woven by the table's own count of scenes. */
  function byTime(a: Episode, b: Episode): number {
    const [first, second] = [endOf(a).commit, endOf(b).commit];
    const woven = table && !isPublic && (dated(a).scene - dated(b).scene || clockOf(first) - clockOf(second));
    return woven || sceneOf(first) - sceneOf(second) || byOrder(first, second);
  }

  function isTold(id: string): boolean {
    const { role, isNotebook } = library.character(id).state;
    return Boolean(withSecrets) || (role === 'party' && !isNotebook);
  }
  const characters = isPublic ? [] : everSeatedAt(library, subject).filter(isTold);
  const noted = notesAmong(library, [subject, ...(withSecrets ? characters : [])]);
  const notes = new Map(noted.map((note) => [note.written, note]));
  function tell(episode: Episode): Block | undefined {
    const first = firstOf(episode);
    const [part, { thread, run }] = [partOf(library, episode), first.commit];
    const name = thread === subject ? undefined : library.thread(thread).state.name;
    if (part === 'note') return tellNote(notes.get(first), name);
    if (part !== 'deed') return part && tellArrival(library, episode);
    if (name && !withSecrets && isKind(library.thread(thread), episode, 'note') && !episode.some(isPlayed))
      return undefined;
    // Every phone reads the table's thread alike, and whose run left something there is a secret.
    const isEcho = isPublic && run && !stepOf(first);
    const title = isEcho || first.events.some(({ type }) => SELF_TELLING.test(type)) ? '' : titleOf(library, episode);
    const text = tellDeed(library, episode, title);
    if (text === '') return undefined;
    return title === '' ? { kind: 'entry', text } : { kind: 'deed', lead: name ? `${name}, ${title}` : title, text };
  }

  yield;
  const own = yield* standingEpisodes(library.thread(subject));
  const stories = [own];
  for (const id of characters) stories.push(playedAt(yield* standingEpisodes(library.character(id)), subject));
  const episodes = stories
    .flat()
    .filter((episode) => session === undefined || dated(episode).session === session)
    .sort(byTime);
  yield;
  const told = new Map<Episode, Block | undefined>();
  yield* mapping(episodes, (episode) => told.set(episode, tell(episode)));

  yield;
  const seats = seatsOf(table ? [] : own);
  yield;
  let heading: string | undefined;
  let place: string | undefined;
  /** A character's story says where the table has got to. The table's own tells it as it happens. */
  function arrivalAt(seat: string, episode: Episode): Block[] {
    const thread = table ? undefined : library.tables.get(seat);
    if (!placeOf || !thread) return [];
    const was = place;
    place = placeOf(thread.stateBy(orderBeside(library, thread, endOf(episode), 'before')));
    return place === was || place === '' ? [] : [{ kind: 'entry', text: asSentence(`Place: ${place}`) }];
  }
  const rows = grouped(
    episodes.filter((episode) => told.get(episode)),
    dated,
  );
  const blocks = yield* mapping(rows, ({ kind, episode, when: { session, day, scene } }): Block[] => {
    if (kind === 'session') return [{ kind, text: `Session ${session}` }];
    if (kind === 'date') return [{ kind, text: calendar.format(day) }];
    const seat = seats.get(firstOf(episode)) ?? subject;
    const name = heading === `${seat} ${scene}` ? undefined : library.tables.get(seat)?.state.sceneNames.get(scene);
    heading = `${seat} ${scene}`;
    return [
      ...(name ? [{ kind: 'scene', text: name } as const] : []),
      ...arrivalAt(seat, episode),
      told.get(episode) as Block,
    ];
  });
  return { title: `The chronicle of ${library.thread(subject).state.name}`, blocks: blocks.flat() };
}
