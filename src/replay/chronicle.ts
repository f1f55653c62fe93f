import type { CharacterEvent } from '#engine/character.ts';
import { groupBy } from '#engine/collections.ts';
import { say } from '#engine/message.ts';
import { counted, listed } from '#engine/words.ts';
import { byOrder, clockOf } from '#log/commit.ts';
import { inSlices, type Job, mapping } from '#log/pace.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { LogEvent, Moment } from '#log/types.ts';
import type { OpenThreads } from '#play/open-threads.ts';
import { isPlayed, stepOf } from '#play/step.ts';
import { describeOverrides, sentencesOf } from '#play/story.ts';
import { fillsInSheet, isDataEntry } from './data-entry.ts';
import { type Episode, episodeFrom, firstOf, grouped, tellStep, titleOf, whenOf } from './episodes.ts';
import { type KeptNote, notesAmong } from './notes.ts';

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

function tellEpisode(library: OpenThreads, episode: Episode, withName: boolean, gamemaster?: string): Block {
  const thread = library.thread(firstOf(episode).commit.thread);
  const title = titleOf(library, episode);
  const lines = episode
    .filter((entry) => !thread.struck(entry))
    .flatMap((entry) => {
      const step = stepOf(entry) ?? {};
      const told = tellStep(step, title);
      return [...(told ? [`${told}.`] : []), ...describeOverrides(step, gamemaster), ...sentencesOf(library, entry)];
    });
  return { kind: 'deed', lead: withName ? `${thread.state.name}, ${title}` : title, text: lines.join(' ') };
}

/** What headings tell, and changes to notes, which are told once as they now read. */
const UNTOLD = [
  'table.scene-began',
  'table.date-set',
  'table.session-began',
  'table.scene-named',
  'note.reworded',
  'note.removed',
  'note.opened',
];

const eventsIn = (library: OpenThreads, episode: Episode): LogEvent[] =>
  episode.flatMap((entry) => library.thread(entry.commit.thread).eventsOf(entry));

const isCreation = ({ type }: LogEvent): boolean => type === 'character.created' || type === 'table.created';

/** The part that an episode has in the story, if any. */
function partOf(library: OpenThreads, episode: Episode): 'entry' | 'note' | 'deed' | undefined {
  const [events, game] = [eventsIn(library, episode), library.gameOf(firstOf(episode).commit.thread)];
  if (events.some(({ type }) => type === 'character.became-notebook')) return undefined;
  if (events.some(isCreation) || fillsInSheet(game, episode)) return 'entry';
  if (episode.some(isPlayed)) return 'deed';
  if (events.every(({ type }) => UNTOLD.includes(type))) return undefined;
  if (events.some(({ type }) => type === 'note.written' || type === 'character.noted')) return 'note';
  return events.every((event) => isDataEntry(game, event)) ? 'entry' : 'deed';
}

const tellNote = (note: KeptNote | undefined, lead?: string): Block | undefined =>
  note && { kind: 'note', lead, text: say(note.text) };

/** All of a day's data entry, on one line. */
function tellEntry(library: OpenThreads, episodes: readonly Episode[], withNames: boolean): Block {
  const threadOf = (episode: Episode): string => firstOf(episode).commit.thread;
  const beginnings = episodes.flatMap((episode) =>
    eventsIn(library, episode)
      .filter(isCreation)
      .map(library.modelOf(threadOf(episode)).tell),
  );
  const writers = episodes.flatMap((episode) =>
    eventsIn(library, episode).flatMap((event) => (isCreation(event) ? [] : threadOf(episode))),
  );
  const whose = withNames ? ` for ${listed([...new Set(writers)].map((id) => library.thread(id).state.name))}` : '';
  const written =
    writers.length > 0 ? [`${counted(writers.length, 'detail was', 'details were')} written down${whose}.`] : [];
  return { kind: 'entry', text: [...beginnings, ...written].join(' ') };
}

/** What a run left on the table's thread, which every phone reads alike. Whose run it was is a secret. */
function tellPublicly(library: OpenThreads, episode: Episode, gamemaster?: string): Block {
  const block = tellEpisode(library, episode, false, gamemaster);
  const first = firstOf(episode);
  return first.commit.run && !stepOf(first) ? { ...block, lead: 'At the table' } : block;
}

interface Telling {
  /** A table's chronicle takes in its characters' own stories, which the table may not know. */
  readonly withSecrets?: boolean;
  /** Left out, it tells them all. */
  readonly session?: number;
  /** The game's word for the gamemaster. */
  readonly gamemaster?: string;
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
  const { session, gamemaster, withSecrets } = telling;
  const { calendar } = library.gameOf(subject);
  const table = library.tables.get(subject);
  const isPublic = table !== undefined && !withSecrets;

  // A move is dated by the table that it leaves.
  function dated(episode: Episode): Moment {
    const first = firstOf(episode);
    const isArrival = table && first.commit.run && tableNamedIn(episode) === subject;
    return isArrival ? table.stateBy(first.commit.order) : whenOf(episode);
  }

  /** Threads share no order, so their stories are woven by the table's own count of scenes. */
  function byTime(a: Episode, b: Episode): number {
    const [first, second] = [firstOf(a).commit, firstOf(b).commit];
    const woven = table && !isPublic && (dated(a).scene - dated(b).scene || clockOf(first) - clockOf(second));
    return woven || byOrder(first, second);
  }

  const characters = isPublic ? [] : everSeatedAt(library, subject);
  const notes = new Map(notesAmong(library, [subject, ...characters]).map((note) => [note.written, note]));
  function tell(episode: Episode): Block | undefined {
    const [part, { thread }] = [partOf(library, episode), firstOf(episode).commit];
    if (part === 'note')
      return tellNote(notes.get(firstOf(episode)), thread === subject ? undefined : library.thread(thread).state.name);
    if (part !== 'deed') return part && { kind: part, text: '' };
    const block = isPublic
      ? tellPublicly(library, episode, gamemaster)
      : tellEpisode(library, episode, thread !== subject, gamemaster);
    return block.text === '' ? undefined : block;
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
  const dayOf = (episode: Episode): string => `${dated(episode).session} ${dated(episode).day}`;
  for (const entered of groupBy(
    episodes.filter((episode) => told.get(episode)?.kind === 'entry'),
    dayOf,
  ).values()) {
    for (const episode of entered) told.delete(episode);
    told.set(entered[0] as Episode, tellEntry(library, entered, table !== undefined && !isPublic));
    yield;
  }

  yield;
  const seats = seatsOf(table ? [] : own);
  yield;
  let heading: string | undefined;
  const rows = grouped(
    episodes.filter((episode) => told.get(episode)),
    dated,
  );
  const blocks = yield* mapping(rows, ({ kind, episode }): Block[] => {
    const { session, day, scene } = dated(episode);
    if (kind === 'session') return [{ kind, text: `Session ${session}` }];
    if (kind === 'date') return [{ kind, text: calendar.format(day) }];
    const seat = seats.get(firstOf(episode)) ?? subject;
    const name = heading === `${seat} ${scene}` ? undefined : library.tables.get(seat)?.state.sceneNames.get(scene);
    heading = `${seat} ${scene}`;
    return [...(name ? [{ kind: 'scene', text: name } as const] : []), told.get(episode) as Block];
  });
  return { title: `The chronicle of ${library.thread(subject).state.name}`, blocks: blocks.flat() };
}
