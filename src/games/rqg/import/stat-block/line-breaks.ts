import { namesRank } from './cults.ts';
import { WEAPONS_HEAD } from './sections.ts';
import { isCell, TYPE_CELL } from './weapon-rows.ts';

// Some apps paste a stat block as one line. Labels survive that, but a name and the rows of a table do not.

const TABLE = new RegExp(String.raw`(?<=^|\s)(${WEAPONS_HEAD})[ \t](?=(?:[12]H )?\p{L})(.*)`, 'iu');
const LONGEST_NAME = 5;

function withRows(cells: string): string {
  const words = cells.split(/[ \t]/);
  const rows: string[] = [];
  for (;;) {
    const start = words.slice(0, LONGEST_NAME + 1).findIndex(isCell);
    if (start < 1 || words.slice(0, start).some((word) => word.endsWith(':'))) break;
    const end = words.findIndex((word, at) => at > start && !isCell(word) && !TYPE_CELL.test(word));
    rows.push(words.splice(0, end < 0 ? words.length : end).join(' '));
  }
  return [...rows, words.join(' ')].join('\n');
}

/** `Irnella Ashfoot Initiate of Babeester Gor` was two lines. */
function withName(text: string): string {
  const opening = /^[\p{L}'’ -]{1,80}/u.exec(text)?.[0] ?? '';
  const gap = [...opening.matchAll(/(?<!\b[Tt]he) (?=\p{Lu})/gu)].find(({ index }) => namesRank(text.slice(index + 1)));
  return gap && !namesRank(text) ? `${text.slice(0, gap.index)}\n${text.slice(gap.index + 1)}` : text;
}

/** A tidy text that is all on one line, with the breaks that it must have had. */
export function withLineBreaks(text: string): string {
  if (text.trim().includes('\n')) return text;
  return withName(text.trim()).replace(TABLE, (_, head: string, cells: string) => `\n${head}\n${withRows(cells)}`);
}
