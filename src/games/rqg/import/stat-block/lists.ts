import { oneLine } from '../../core/names.ts';
import { withoutPageBreaks } from './pages.ts';

export interface Piece {
  readonly text: string;
  /** The separator before it. */
  readonly after: string;
}

/** Cuts at the separators that are outside brackets. A bracket left open ends with its paragraph. */
export function piecesOf(text: string, separator: RegExp): Piece[] {
  const pieces: Piece[] = [];
  let [depth, start, after] = [0, 0, ''];
  for (const { 0: mark, index } of text.matchAll(new RegExp(String.raw`[([\])]|\n\n|${separator.source}`, 'gu'))) {
    if (mark === '(' || mark === '[') depth++;
    else if (mark === ')' || mark === ']') depth = Math.max(0, depth - 1);
    else if (depth === 0 || mark === '\n\n') {
      pieces.push({ text: text.slice(start, index + (/\d|%/.test(mark) ? mark.length : 0)), after });
      [depth, start, after] = [0, index + mark.length, mark];
    }
  }
  return [...pieces, { text: text.slice(start), after }].filter((piece) => /[\p{L}\p{N}]/u.test(piece.text));
}

export const cut = (text: string, separator: RegExp): string[] => piecesOf(text, separator).map((piece) => piece.text);

/** Splits a body after the sentence or paragraph that it opens with, or before a line with a rating, a ! or a ?. */
export function firstSentence(body: string): [sentence: string, rest: string] {
  const text = body.trimStart();
  const end =
    /(?<!\bpts?)\.(?=\n|$)|\n\n|\n(?=[^\n,;]{0,60}%)|(?<![,;])\n(?=.{1,200}[!?](?:\n|$))/i.exec(text)?.index ??
    text.length;
  return [text.slice(0, end), text.slice(end)];
}

const PROSE = /^\p{Lu}\S*( \p{Ll}\S*){2}/u;

/** A list with commas may wrap anywhere, but it is over where a whole entry is followed by a line that is none. */
function untilOver(list: string, isKnown: (line: string) => boolean, after: string[]): string {
  const lines = list.split('\n');
  const end = lines.findIndex((line, at) => {
    const [last, next] = [oneLine(lines[at - 1]?.split(/[,;]/).at(-1) ?? ''), oneLine(line.split(/[,;]/)[0] ?? '')];
    if (!/^\p{Lu}/u.test(next) || !isKnown(last) || isKnown(next)) return false;
    return PROSE.test(next) || (!/[,;]/.test(line) && !isKnown(`${last} ${next}`));
  });
  if (end >= 0) after.push(...lines.splice(end));
  return lines.join('\n');
}

/** A list with no ratings, with commas or an entry on each line. Returns its entries, and the text after it. */
export function readNames(
  body: string,
  isKnown: (line: string) => boolean = () => true,
): [entries: string[], rest: string] {
  const strays: string[] = [];
  const [list, rest] = firstSentence(withoutPageBreaks(body, isKnown, strays));
  const hasCommas = cut(list, /[,;]/).length > 1 && !/^[^,;]*\n[^,;]*\n/.test(list);
  const entries = (hasCommas ? cut(untilOver(list, isKnown, strays), /[,;•·]/) : cut(list, /[,;•·]|\n(?!\()/)).map(
    oneLine,
  );
  return [
    entries.map((entry) => entry.replace(/^(and|plus) /i, '')).filter((entry) => !/^none$/i.test(entry)),
    [...strays, rest].join('\n'),
  ];
}

/** Whether a list stops where no writer would: after a comma, inside brackets, or short of its last rating. */
export function breaksOff(body: string, isRated: boolean): boolean {
  const last = body.trim().split('\n\n').at(-1) ?? '';
  if (last === '' || /[,/]$/.test(last) || last.lastIndexOf('(') > last.lastIndexOf(')')) return true;
  if (!isRated || /^none\.?$/i.test(last)) return false;
  if (!last.includes('%')) return last === body.trim() && !/\d/.test(last);
  return /^\s?[,;/][^.]*[\p{L}\p{N})]$/u.test(last.slice(last.lastIndexOf('%') + 1));
}
