import { kindOf, known, oneLine, splitName } from '../../core/names.ts';
import { oppositeOf } from '../../core/runes.ts';
import { LIMITS } from '../common/adventurer.ts';
import { cut, piecesOf } from './lists.ts';
import { withoutPageBreaks } from './pages.ts';
import { isKnownAbility, recognised } from './recognise.ts';

export interface RatedList {
  readonly entries: { readonly name: string; readonly rating: number }[];
  readonly unread: string[];
  readonly assumed: string[];
}

/** An entry ends at a separator, or with its rating: a number before a % or standing alone. */
const ENTRY_END = /;|,(?!\d{1,2}\s?%)|[•·]|\d\s?%|(?<=[\s:]\d{0,2})\d(?=\s(?![\s%]*%)|\.(?!\d))/;
const ENTRY = /^(.*(?:[\p{L})\]'’!?]|\p{L}{3}\d(?= )))(?: ?[:=]| - | ?—| ?\.{2,})? ?(\d{1,3})( ?%)?\.?$/u;
const BASE_CHANCE = / ?[([](?:\d{1,3} ?%?|DEX ?[x×]? ?\d ?%?|var\w{0,5}\.?)[)\]](?=:?[ \t]\+?\d)/gi;
const ROW_OF_NUMBERS = /^((?:[12]H )?[^\d\n,;]{2,60}?)((?:[ \t][-+]?\d{1,3}%?){2,6})$/gm;
const MOST_WORDS = 5;

const isBalanced = (name: string): boolean => name.split('(').length === name.split(')').length;
const nameIn = (lines: readonly string[]): string => oneLine(lines.join(' ')).replace(/[\s:\d%.]{1,9}$/, '');

/**
 * The lines before a rating may be one wrapped name, or may start with a remark, a heading or a skill with no rating.
 * Returns those that are the name. `flows` says that the entries around it run on from line to line.
 */
function ownLines(piece: string, flows: boolean, unread: string[]): string[] {
  const lines = piece.length > 4 * LIMITS.name ? [piece] : cut(piece, /\n(?![(\d%])/).map(oneLine);
  if (lines.length < 2 || kindOf(nameIn(lines))) return lines;
  const isWhole = (line: string): boolean => /^(skill|passion)$/.test(kindOf(line) ?? '');
  const usual = lines.findIndex((_, at) => at > 0 && isKnownAbility(nameIn(lines.slice(at))));
  const before = lines.slice(0, usual);
  const isApart =
    before.every(isWhole) ||
    (!/^(lore|bow|shield)\b/i.test(lines[usual] ?? '') && (!flows || before.join(' ').split(' ').length > 2));
  const first =
    flows || isKnownAbility(nameIn(lines))
      ? 0
      : lines.findIndex((line, at) => at === lines.length - 1 || !(isWhole(line) || /^\p{Ll}/u.test(line)));
  const start = usual > 0 && isApart ? usual : first;
  unread.push(...lines.slice(0, start));
  return lines.slice(start);
}

/** A sheet's columns, such as base, experience and modifier, end with the Total. */
function withTotalsOnly(text: string, assumed: string[]): string {
  return text.replace(ROW_OF_NUMBERS, (row, name: string, cells: string) => {
    const numbers = cells
      .trim()
      .split(/\s/)
      .filter((cell) => /^\d/.test(cell));
    const total = numbers.findLast((cell) => cell.endsWith('%')) ?? numbers.at(-1);
    if (!total || !isKnownAbility(name.trim())) return row;
    if (assumed.length === 0) assumed.push(`In rows such as “${oneLine(row)}”, ${total} is taken as the rating.`);
    return `${name} ${total}`;
  });
}

/** Character sheets put a pair's ratings between its Runes, or after both. */
function withPairsApart(text: string): string {
  const apart = (all: string, a: string, x: string, y: string, b: string): string =>
    oppositeOf(known('rune', a) ?? '') === (known('rune', b) ?? '') ? `${a} ${x}%, ${b} ${y}%` : all;
  return text
    .replace(/\b(\p{L}{3,9})[ \t](\d{1,3})%?[-/ \t]{1,3}(\d{1,3})%?[ \t](\p{L}{3,9})\b/gu, apart)
    .replace(/\b(\p{L}{3,9}) ?\/ ?(\p{L}{3,9}):?[ \t](\d{1,3})%? ?\/ ?(\d{1,3})%?/gu, (all, a, b, x, y) =>
      apart(all, a, x, y, b),
    );
}

function withRatingsOnly(body: string, { unread, assumed }: RatedList): string {
  const whole = withPairsApart(withoutPageBreaks(body, isKnownAbility, unread));
  const bare = whole.replace(BASE_CHANCE, '');
  // Where brackets hold base chances, one that stands alone is no rating.
  return withTotalsOnly(bare.replace(/(?<=[\p{L})] ?)\((\d{1,3} ?%)\)/gu, bare === whole ? ' $1' : ''), assumed);
}

/** `80% Death, 65% Truth` is turned round entry by entry, so that no rating is taken for the previous name's. */
function withRatingsLast(body: string, { unread }: RatedList): string {
  if (!/^\s*\d{1,3}\s?%/.test(body)) return body;
  const turned = cut(body, /[,;•·\n]|\/(?= ?\d)/).flatMap((entry) => {
    const [, rating, name] = /^(\d{1,3}) ?% ([^%]+?)\.?$/.exec(oneLine(entry)) ?? [];
    if (!name) unread.push(oneLine(entry));
    return name ? `${name} ${rating}%` : [];
  });
  return turned.join(', ');
}

/** Reads `Climb 50%, Hate (ogres, thieves) 65%; Man 40% / Beast 60%`, wrapped anywhere. */
export function readRatings(body: string): RatedList {
  const list: RatedList = { entries: [], unread: [], assumed: [] };
  const text = withRatingsOnly(withRatingsLast(body, list), list);
  const [usesPercent, opensInline] = [text.includes('%'), /^[^\n]/.test(text) && /[\d%][,;]/.test(text)];
  for (const { text: piece, after } of piecesOf(text, ENTRY_END)) {
    const flows = after === '' ? opensInline : /^[,;]$/.test(after);
    let entry = oneLine(ownLines(piece, flows, list.unread).join(' ')).replace(/^[-\s./&]+(and )?|^and /i, '');
    const remark = /^\([^()]*\)/.exec(entry)?.[0];
    if (remark) {
      list.unread.push(`${list.entries.at(-1)?.name ?? ''} ${remark}`);
      entry = entry.slice(remark.length).replace(/^[\s./]+/, '');
    }
    const [, written = '', rating, percent] = (entry.length < 2 * LIMITS.name && ENTRY.exec(entry)) || [];
    const name = recognised(written);
    const [stem] = splitName(name);
    const isProse = stem.split(' ').length > MOST_WORDS || /[.:] |(^| )(a|an|at|by|has|is|of|to|with)$|\d$/i.test(stem);
    const isLikely = kindOf(name) || (!isProse && (percent || !usesPercent));
    if (rating && isLikely && isBalanced(name)) list.entries.push({ name, rating: Number(rating) });
    else if (entry) list.unread.push(entry);
  }
  return list;
}
