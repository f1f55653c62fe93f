import { plain } from '#engine/words.ts';
import { oneLine } from '../../core/names.ts';
import { DAMAGE_TYPES, GRIPS, type WrittenUse } from '../../core/particulars.ts';
import { NO_BONUS } from '../../core/printed-damage.ts';

// One row of a weapon table or one entry of a weapon list, taken apart.

export type Column = 'rating' | 'damage' | 'rank' | 'points' | 'other';

export interface Row extends Pick<WrittenUse, 'type' | 'grip'> {
  readonly name: string;
  readonly rating: number;
  readonly damage?: string;
  readonly rank?: string;
  readonly points?: string;
  readonly hasNoBonus: boolean;
  /** What else the row says. */
  readonly remark: string;
}

const DAMAGE = /^(?=.*(d\d|db))[-+\dd/⁄bhalf]+$/i;
const CELL = /^(\d+%?|[-—]|\d*d\d[-+d\d/⁄b]*|\d+[-+]\S{0,9}d[\db]\S{0,9}|\d+\/\d+|[\ds]\/\d?m?r|special)$/i;
const LONGEST_ROW = 300;

export const isCell = (word: string): boolean => CELL.test(word.replace(/^\((?=\d*d\d)|[).]{1,2}$/gi, ''));

const COLUMNS: readonly (readonly [Column, RegExp])[] = [
  ['rating', /^(%|skill|chance|att|atk|rating|total)/],
  ['damage', /^(dam|dmg)/],
  ['rank', /^sr/],
  ['points', /^(pts|points|hp|ap)/],
];

/** The columns that hold a cell in every row. Words, such as a type or notes, are known wherever they stand. */
export function columnsOf(head: string): Column[] {
  const names = plain(head)
    .replace(/^(\w+ )?(weapons?|attacks?)( name)?/, '')
    .replace(/(skill|chance|att|attack|atk|parry|rating|total|base) ?%/g, '$1')
    .replace('strike rank', 'sr')
    .replace('hit points', 'hp')
    .split(/[\s,;]+/)
    .filter((name) => !/^(type|notes|special|$)/.test(name));
  return names.map((name) => COLUMNS.find(([, words]) => words.test(name))?.[0] ?? 'other');
}

const TYPES = /\b(slash|impal|crush)(?:e|ing)?\b|(?<= )(?:([SIC])|CT|H)(?= |$)/gi;
export const TYPE_CELL = /^([SICH]|CT|Slash(ing)?|Impal(e|ing)|Crush(ing)?)$/;
const GRIP = new RegExp(String.raw`\b(?:${GRIPS.join('|')})\b`, 'i');
const RANK = /\bSR:? ?(\d{1,2}|[\ds]\/\d?m?r)\b/i;
const POINTS = /\b(?:HP|AP|Pts)[.:]? ?(\d{1,3})\b|\b(\d{1,3}) ?(?:HP|AP|pts)\b/i;

/** Cells go to columns in order, on each side of the damage, so that a blank cell on one side spoils nothing else. */
function byColumn(cells: readonly string[], columns: readonly Column[]): Partial<Record<Column, string>> {
  const [at, column] = [cells.findIndex((cell) => DAMAGE.test(cell)), columns.indexOf('damage')];
  const shift = (place: number): number => (at >= 0 && column >= 0 && place >= at ? column - at : 0);
  const isAstray = (place: number): boolean => at >= 0 && column >= 0 && place < at && place >= column;
  return Object.fromEntries(
    cells.flatMap((cell, place) => (isAstray(place) ? [] : [[columns[place + shift(place)], cell]])).toReversed(),
  );
}

/** With no columns, the row is an entry such as `Broadsword 75% (1D8+1), SR 7`. */
export function rowOf(text: string, columns: readonly Column[]): Row | undefined {
  const words = oneLine(text.slice(0, LONGEST_ROW + 1))
    .replace(/ ?([-+]) ?(?=\d*d[\db]|\d)/gi, (all, sign, at, whole) =>
      /d\d+([-+ ]+\d+)*$/i.test(whole.slice(Math.max(0, at - 12), at)) && !/^ - \d+( |$)/.test(whole.slice(at))
        ? sign
        : all,
    )
    .replace(/(\d) %/g, '$1%')
    .split(' ');
  const start = words.findIndex(
    (word, index) => index > 0 && isCell(word.replace(/[,;:]$/, '')) && !/^[-—]$/.test(word),
  );
  if (start < 0 || start > 12 || text.length > LONGEST_ROW) return undefined;
  const nameEnd = start > 1 && columns.length > 0 && TYPE_CELL.test(words[start - 1] ?? '') ? start - 1 : start;
  const tail = ` ${words.slice(nameEnd).join(' ')}`;
  const bare = [TYPES, GRIP, RANK, POINTS, NO_BONUS, /\b(damage|dam|dmg)\b/i].reduce<string>(
    (left, each) => left.replace(each, ''),
    tail,
  );
  const all = bare
    .split(/[ ,;:()]+/)
    .map((word) => word.replace(/\.$/, ''))
    .filter(Boolean);
  const end = all.findIndex((word) => !isCell(word));
  const cells = end < 0 ? all : all.slice(0, end);
  const placed = byColumn(cells, columns);
  const printed = cells.find((cell) => DAMAGE.test(cell));
  const rating =
    placed.rating ?? cells.find((cell) => cell.endsWith('%')) ?? (columns.length > 0 ? '' : cells[0]) ?? '';
  if (!/^\d{1,3}%?$/.test(rating) || (!printed && end >= 0 && cells.length < Math.max(2, columns.length)))
    return undefined;

  const [, word, letter] = [...tail.matchAll(TYPES)][0] ?? [];
  const points = POINTS.exec(tail);
  const unplaced =
    columns.length > 0 ? cells.slice(columns.length) : cells.filter((cell) => cell !== rating && cell !== printed);
  return {
    name: words
      .slice(0, nameEnd)
      .join(' ')
      .replace(/[-—:,; ]+$/, ''),
    rating: Number.parseInt(rating, 10),
    damage: printed ?? placed.damage,
    rank: RANK.exec(tail)?.[1] ?? placed.rank,
    points: points?.[1] ?? points?.[2] ?? placed.points,
    type: DAMAGE_TYPES.find((type) => type[0] === (word ?? letter)?.[0]?.toLowerCase()),
    grip: GRIPS.find((grip) => grip === GRIP.exec(tail)?.[0].toLowerCase()),
    hasNoBonus: tail.includes(NO_BONUS),
    remark: [...unplaced, ...all.slice(cells.length)].join(' '),
  };
}
