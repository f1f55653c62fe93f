import { kindOf, oneLine, splitName } from '../../core/names.ts';
import { LIMITS } from '../common/adventurer.ts';

/** Cuts at the separators that are outside brackets. A bracket left open ends with its paragraph. */
export function cut(text: string, separator: RegExp): string[] {
  const pieces: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(new RegExp(String.raw`[([\])]|\n\n|${separator.source}`, 'gu'))) {
    if (mark === '(' || mark === '[') depth++;
    else if (mark === ')' || mark === ']') depth = Math.max(0, depth - 1);
    else if (depth === 0 || mark === '\n\n') {
      pieces.push(text.slice(start, index + (/\d|%/.test(mark) ? mark.length : 0)));
      [depth, start] = [0, index + mark.length];
    }
  }
  return [...pieces, text.slice(start)].filter((piece) => /[\p{L}\p{N}]/u.test(piece));
}

export interface RatedList {
  readonly entries: { readonly name: string; readonly rating: number }[];
  readonly unread: string[];
}

/** An entry ends at a separator, or with its rating: a number before a % or standing alone. */
const ENTRY_END = /;|,(?!\d{1,2}\s?%)|[•·]|\d\s?%|(?<=[\s:]\d{0,2})\d(?=\s(?![\s%]*%)|\.(?!\d))/;
const ENTRY = /^(.*[\p{L})\]'’!?])(?: ?[:=]| - | ?—| ?\.{2,})? ?(\d{1,3})( ?%)?\.?$/u;
const MOST_WORDS = 5;

const isBalanced = (name: string): boolean => name.split('(').length === name.split(')').length;

/** A stray line, such as a page header, can come between two entries. */
function withoutStrayLine(piece: string, unread: string[]): string {
  const [first = '', ...rest] = piece.trim().split('\n');
  const nameIn = (text: string): string => oneLine(text).replace(/[\s:\d%]{1,9}$/, '');
  const isStray =
    /^\.?\n/.test(piece) && rest.length > 0 && !kindOf(nameIn(piece)) && kindOf(nameIn(rest.at(-1) ?? ''));
  if (!isStray || /^(lore|bow|shield)\b/i.test(rest.at(-1) ?? '')) return piece;
  unread.push([first, ...rest.slice(0, -1)].join(' '));
  return rest.at(-1) ?? '';
}

/** Reads `Climb 50%, Hate (ogres, thieves) 65%; Man 40% / Beast 60%`, wrapped anywhere. */
export function readRatings(body: string): RatedList {
  const list: RatedList = { entries: [], unread: [] };
  // With ratings before names, each would be taken for the previous name's.
  if (/^\s*\d{1,3}\s?%/.test(body)) return { entries: [], unread: [body] };
  const text = body.replace(/(?<=[\p{L})] ?)\((\d{1,3} ?%)\)/gu, ' $1');
  const usesPercent = text.includes('%');
  for (const piece of cut(text, ENTRY_END)) {
    let entry = oneLine(withoutStrayLine(piece, list.unread)).replace(/^[-\s./&]+(and )?|^and /i, '');
    const remark = /^\([^()]*\)/.exec(entry)?.[0];
    if (remark) {
      list.unread.push(`${list.entries.at(-1)?.name ?? ''} ${remark}`);
      entry = entry.slice(remark.length).replace(/^[\s./]+/, '');
    }
    const [, name = '', rating, percent] = (entry.length < 2 * LIMITS.name && ENTRY.exec(entry)) || [];
    const [stem] = splitName(name);
    const isProse = stem.split(' ').length > MOST_WORDS || /[.:] |(^| )(a|an|at|by|has|is|of|to|with)$|\d$/i.test(stem);
    const isLikely = kindOf(name) || (!isProse && (percent || !usesPercent));
    if (rating && isLikely && isBalanced(name)) list.entries.push({ name, rating: Number(rating) });
    else if (entry) list.unread.push(entry);
  }
  return list;
}

/** A list with no ratings runs to a full stop or a blank line. Returns its entries, and the text after it. */
export function readNames(body: string): [entries: string[], rest: string] {
  const text = body.trimStart();
  const hasCommas = /[,;]/.test(text.split('\n\n')[0] ?? '');
  const end = /(?<!\bpts?)\.(?=\n|$)|\n\n|\n(?=[^\n,;]{0,60}%)/i.exec(text)?.index ?? text.length;
  const entries = cut(text.slice(0, end), hasCommas ? /[,;•·]/ : /[•·\n]/).map(oneLine);
  return [
    entries.map((entry) => entry.replace(/^(and|plus) /i, '')).filter((entry) => !/^none$/i.test(entry)),
    text.slice(end),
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
