import { byOrder } from '#log/commit.ts';
import type { Library } from '#play/library.ts';
import { stepOf } from '#play/step.ts';
import { describeOverrides, sentencesOf } from '#play/story.ts';
import { type Episode, episodesOf, firstOf, grouped, isKind, tellStep, titleOf, whenOf } from './episodes.ts';

/** A chronicle is plain text in blocks, which the page and the Markdown both set. */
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
  const title = titleOf(episode);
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

interface Telling {
  /** Left out, it tells them all. */
  readonly session?: number;
  /** The game's word for the gamemaster. */
  readonly gamemaster?: string;
}

/** What stands of some threads' stories, woven together. The first names it. */
export function chronicleOf(
  library: Library,
  threads: readonly string[],
  { session, gamemaster }: Telling = {},
): Chronicle {
  const [subject = ''] = threads;
  const { calendar } = library.rulesOf(subject);
  const episodes = threads
    .map((id) => library.thread(id))
    .flatMap((thread) => episodesOf(thread).filter((episode) => !thread.struck(firstOf(episode))))
    .filter((episode) => session === undefined || whenOf(episode).session === session)
    .sort((a, b) => byOrder(firstOf(a).commit, firstOf(b).commit));

  const blocks = grouped(episodes).map(({ kind, episode }): Block => {
    if (kind === 'session') return { kind, text: `Session ${whenOf(episode).session}` };
    if (kind === 'date') return { kind, text: calendar.format(whenOf(episode).day) };
    return tellEpisode(library, episode, firstOf(episode).commit.thread !== subject, gamemaster);
  });
  return { title: `The chronicle of ${library.thread(subject).state.name}`, blocks };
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
