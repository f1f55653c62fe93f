import { formatNotation, parseNotation } from '#dice/notation.ts';
import { abilityName, oneLine } from '../../core/names.ts';
import type { Weapon } from '../../core/particulars.ts';
import { bonusDice, usualBonus } from '../../core/weapons.ts';
import type { Adventurer } from '../common/adventurer.ts';
import { cut } from './lists.ts';

const DAMAGE = /^\d*d\d+([-+](\d*d)?\d+)*$/i;
const CELL = /^(\d+%?|[-—]|\d*d\d[-+d\d]*|[\ds]\/\d?m?r|special)$/i;
const RATING_COLUMN = /^(%|skill|chance|att|rating)/i;

type Share = Pick<Weapon, 'addsBonus' | 'halved'>;

/** A printed damage has the damage bonus in it. The sheet keeps that apart, so that it follows STR and SIZ. */
function apartFromBonus(printed: string, name: string, { characteristics }: Adventurer) {
  const last = /[-+]\d*D\d+$/.exec(printed);
  const dice = parseNotation(last?.[0] ?? '');
  const usual = { addsBonus: usualBonus(name) !== 'none', halved: usualBonus(name) === 'half' || undefined };
  const bonusFor = (share: Share): string => formatNotation(bonusDice(characteristics, share));
  if (bonusFor({ addsBonus: true }) === '0') return { damage: printed, ...usual };
  const shares: Share[] = [{ addsBonus: true }, { addsBonus: true, halved: true }];
  const share = shares.find((each) => !('error' in dice) && formatNotation(dice) === bonusFor(each));
  return share ? { damage: printed.slice(0, last?.index), ...share } : { damage: printed, addsBonus: false };
}

/** `Kopis [1H Sword]` is a weapon and the skill that it is used with. */
function readRow(row: string, columns: readonly string[], found: Adventurer): boolean {
  const words = oneLine(row)
    .replace(/ ?([-+]) ?(?=\d*d\d|\d)/gi, (all, sign, at, whole) =>
      /d\d+([-+ ]+\d+)*$/i.test(whole.slice(Math.max(0, at - 12), at)) ? sign : all,
    )
    .replace(/(\d) %/g, '$1%')
    .split(/[ ,;:]+/);
  const start = words.findIndex((word, index) => index > 0 && CELL.test(word.replace(/\.$/, '')));
  const cells = start > 0 ? words.slice(start).map((cell) => cell.replace(/^\(|[).]{1,2}$/g, '')) : [];
  const column = columns.findIndex((each) => RATING_COLUMN.test(each));
  const byColumn = column === 0 || cells.length === columns.length ? cells[column] : undefined;
  const rating = cells.find((cell) => cell.endsWith('%')) ?? (columns.length > 0 ? byColumn : cells[0]) ?? '';
  const printed = cells.find((cell) => DAMAGE.test(cell))?.toUpperCase();
  const isRow = printed || cells.slice(0, Math.max(1, columns.length)).every((cell) => CELL.test(cell));
  if (!/^\d{1,3}%?$/.test(rating) || !isRow || start > 12) return false;

  const [weapon = '', usedWith = weapon] = words
    .slice(0, start)
    .join(' ')
    .split(/ \[|\]$/)
    .filter(Boolean);
  const [name, skill] = [abilityName('skill', weapon), abilityName('skill', usedWith)];
  found.abilities.push({ kind: 'skill', name: skill, category: 'weapons', rating: Number.parseInt(rating, 10) });
  if (printed && !('error' in parseNotation(printed)))
    found.weapons.push({ name, skill, ...apartFromBonus(printed, name, found) });
  else if (cells.some((cell) => /d\d/i.test(cell))) found.unread.push(`The damage of ${name}`);
  return true;
}

const columnsOf = (head: string): string[] =>
  head
    .replace(/^(melee|missile) /i, '')
    .replace(/(?<=\p{L}{3}) ?%/gu, (percent, at, all) =>
      /(skill|chance|att|attack|rating)$/i.test(all.slice(0, at)) ? '' : percent,
    )
    .split(/[\s,;]+/)
    .slice(1);

/** Some PDFs give every cell a line of its own. */
function rowsOf(body: string): string[] {
  const rows: string[] = [];
  for (const line of body.split('\n').filter(Boolean)) {
    const goesOn = rows.length > 0 && CELL.test(line.split(/\s/)[0] ?? '');
    rows.push(goesOn ? `${rows.pop()} ${line}` : line);
  }
  return rows;
}

/** Reads the rows under a table's head, and returns those that are no weapon. */
export function readWeaponTable(head: string, body: string, found: Adventurer): string[] {
  const columns = columnsOf(head);
  return rowsOf(body).filter((row) => row.length > 300 || !readRow(row, columns, found));
}

/** Reads `Broadsword 75% (1D8+1), Dagger 50%`, and returns the entries that are no weapon. */
export function readWeaponList(body: string, found: Adventurer): string[] {
  const entries = cut(body, /[,;](?!\s?(?:\d*[dD]\d|[dD]amage|SR))|(?<=[\d%).])\n(?![\d(])/);
  return entries.filter((entry) => entry.length > 300 || !readRow(entry, [], found));
}

/** Whether the text ends in the middle of a row, before its damage. */
export function tableBreaksOff(head: string, body: string): boolean {
  const [last = '', ...above] = rowsOf(body).toReversed();
  const cellsIn = (row: string): number => row.split(/\s/).filter((word) => CELL.test(word)).length;
  if (last === '') return true;
  const isShort = cellsIn(last) < Math.min(columnsOf(head).length, cellsIn(above[0] ?? '') || 2);
  return !body.endsWith('\n') && isShort && (cellsIn(last) > 0 ? !/d\d+\s/i.test(last) : !/\n\n|[.*]/.test(body));
}
