import type { CharacterEvent } from '#engine/character.ts';
import { byOrder, clockOf } from '#log/commit.ts';
import type { Thread } from '#log/thread.ts';
import type { Moment } from '#log/types.ts';
import type { Library } from '#play/library.ts';
import { stepOf } from '#play/step.ts';
import { describeOverrides, sentencesOf } from '#play/story.ts';
import { type Episode, episodesOf, firstOf, grouped, isKind, tellStep, titleOf, whenOf } from './episodes.ts';

/** A chronicle is plain text in blocks, which the page, the Markdown and the message all set. */
export interface Block {
  readonly kind: 'session' | 'date' | 'note' | 'deed';
  /** What a deed is called, or who wrote a note. */
  readonly lead?: string;
  readonly text: string;
}

export interface Chronicle {
  readonly title: string;
  readonly blocks: readonly Block[];
}

function tellEpisode(library: Library, episode: Episode, withName: boolean, gamemaster?: string): Block {
  const thread = library.thread(firstOf(episode).commit.thread);
  const title = titleOf(library, episode);
  const lines = episode
    .filter((entry) => !thread.struck(entry))
    .flatMap((entry) => {
      const step = stepOf(entry) ?? {};
      const told = tellStep(step, title);
      return [...(told ? [`${told}.`] : []), ...describeOverrides(step, gamemaster), ...sentencesOf(library, entry)];
    });
  const [name, text] = [withName ? thread.state.name : undefined, lines.join(' ')];
  if (isKind(thread, episode, 'note')) return { kind: 'note', lead: name, text };
  return { kind: 'deed', lead: name ? `${name}, ${title}` : title, text };
}

/** What a run left on the table's thread, which every phone reads alike. Whose run it was is a secret. */
function tellPublicly(library: Library, episode: Episode, gamemaster?: string): Block {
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
export function everSeatedAt(library: Library, table: string): string[] {
  return [...library.characters.values()].filter(({ state }) => state.tables.has(table)).map(({ id }) => id);
}

const standingEpisodes = (thread: Thread<unknown>): Episode[] =>
  episodesOf(thread).filter((episode) => episode.some((entry) => !thread.struck(entry)));

function tableNamedIn(episode: Episode): string | undefined {
  const events = firstOf(episode).events as readonly CharacterEvent[];
  return events.find((event) => event.type === 'character.created' || event.type === 'character.moved')?.table;
}

/** What a character did while at a table, with each arrival and departure. */
function playedAt(library: Library, character: string, table: string): Episode[] {
  let isSeated = false;
  return standingEpisodes(library.character(character)).filter((episode) => {
    const [wasSeated, named] = [isSeated, tableNamedIn(episode)];
    if (named) isSeated = named === table;
    return wasSeated || isSeated;
  });
}

/** What stands of a character's story, or of a table's. With its secrets, that weaves in all who have sat at it. */
export function chronicleOf(library: Library, subject: string, telling: Telling = {}): Chronicle {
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

  const episodes = [
    ...standingEpisodes(library.thread(subject)),
    ...(isPublic ? [] : everSeatedAt(library, subject)).flatMap((character) => playedAt(library, character, subject)),
  ]
    .filter((episode) => !isPublic || tellPublicly(library, episode).text !== '')
    .filter((episode) => session === undefined || dated(episode).session === session)
    .sort(byTime);
  const blocks = grouped(episodes, dated).map(({ kind, episode }): Block => {
    if (kind === 'session') return { kind, text: `Session ${dated(episode).session}` };
    if (kind === 'date') return { kind, text: calendar.format(dated(episode).day) };
    if (isPublic) return tellPublicly(library, episode, gamemaster);
    return tellEpisode(library, episode, firstOf(episode).commit.thread !== subject, gamemaster);
  });
  return { title: `The chronicle of ${library.thread(subject).state.name}`, blocks };
}

function toText({ kind, lead, text }: Block): string {
  if (kind === 'session') return `\n${text.toUpperCase()}`;
  if (kind === 'date') return `— ${text} —`;
  return kind === 'note' ? `${lead ? `${lead}: ` : ''}“${text}”` : `${lead}. ${text}`.trimEnd();
}

/** For a message or a mail, where nothing would set Markdown. */
export function textOf({ title, blocks }: Chronicle): string {
  return `${[title, ...blocks.map(toText)].join('\n\n')}\n`;
}

/** Marks that mean something anywhere in a line, the makings of a bare link, and what opens a list or underlines. */
const MARKUP = /[\\`*_[\]<>&#|~$@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d{1,9})[.)]/gi;

const escaped = (text: string): string => text.replace(/\s+/g, ' ').trim().replace(MARKUP, '\\$&');

function toMarkdown({ kind, lead, text }: Block): string {
  switch (kind) {
    case 'session':
      return `## ${escaped(text)}`;
    case 'date':
      return `### ${escaped(text)}`;
    case 'note': {
      const paragraphs = `${lead ? `${lead}: ` : ''}${text}`.split(/[\r\n]+/).map(escaped);
      return `> ${paragraphs.filter(Boolean).join('\n>\n> ')}`;
    }
    case 'deed':
      return `**${escaped(`${lead}.`)}** ${escaped(text)}`.trimEnd();
  }
}

export function markdownOf({ title, blocks }: Chronicle): string {
  return `${[`# ${escaped(title)}`, ...blocks.map(toMarkdown)].join('\n\n')}\n`;
}
