import type { Block, Chronicle } from './chronicle.ts';

function toText({ kind, lead, text }: Block): string {
  if (kind === 'session') return `\n${text.toUpperCase()}`;
  if (kind === 'date') return `— ${text} —`;
  if (kind === 'scene') return `· ${text} ·`;
  if (kind === 'entry') return `(${text})`;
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
    case 'scene':
      return `#### ${escaped(text)}`;
    case 'entry':
      return `*${escaped(text)}*`;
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
