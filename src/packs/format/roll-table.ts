/** A row of one of the group's own tables. It starts just after the row before it. */
export interface TableRow {
  readonly upTo: number;
  readonly text: string;
}

const LARGEST_DIE = 100;

// Printed percentile tables end on 00.
const readFace = (digits: string): number => (digits === '00' ? 100 : Number(digits));

interface Line {
  readonly place: number;
  readonly whole: string;
  /** The number or range that it opens on, and what follows. */
  readonly faces?: readonly [from: number, upTo: number];
  readonly rest: string;
  /** A stop, a tab or a leading zero shows that the number is a face, and no count of heads. */
  readonly isMarked: boolean;
}

function readLine(typed: string, index: number): Line {
  const whole = typed.trim();
  const [numbers = '', first, last = first] = /^(\d+)(?:\s*[-–—]\s*(\d+))?[.:)]?(?:\s+|$)/.exec(whole) ?? [];
  return {
    place: index + 1,
    whole,
    faces: first && last ? [readFace(first), readFace(last)] : undefined,
    rest: whole.slice(numbers.length),
    isMarked: /^0|[.:)\t]/.test(numbers),
  };
}

/** It reads as well with its number as without, like `2 heads`. */
const mayBeCount = ({ faces, isMarked, rest }: Line): boolean => Boolean(faces) && !isMarked && /^\p{Ll}/u.test(rest);

function isNumbered(lines: readonly Line[]): boolean {
  const [opening] = lines[0]?.faces ?? [];
  const hasRanges = lines.some((line) => line.faces && line.faces[0] < line.faces[1] && !mayBeCount(line));
  return (
    opening === 1 ||
    (opening !== undefined && hasRanges) ||
    lines.some(({ isMarked }) => isMarked) ||
    lines.every((line) => line.faces && !mayBeCount(line))
  );
}

const HEADING_LINES = 2;

/** The lines that hold something, less a title and column heads that were copied with the rows. */
function linesIn(typed: string): Line[] {
  const lines = typed
    .split(/\r\n?|\n/)
    .map(readLine)
    .filter(({ whole }) => whole !== '');
  const [first, second] = lines.filter(({ faces }) => faces);
  if (!first?.faces || !second?.faces || mayBeCount(first)) return lines;
  const above = lines.slice(0, lines.indexOf(first));
  const least = Number(/^(\d+)d\d/i.exec(above.at(-1)?.whole ?? '')?.[1] ?? 1);
  const isHeading = above.length <= HEADING_LINES && first.faces[0] === least && second.faces[0] === first.faces[1] + 1;
  return isHeading ? lines.slice(above.length) : lines;
}

/** The number that the first row opens on, if it has one. */
export const openingOf = (typed: string): number | undefined => linesIn(typed)[0]?.faces?.[0];

/** A page breaks a long row into lines. One with no number is such a part if the numbers leave it no row of its own. */
function unwrapped(lines: readonly Line[]): Line[] {
  const rows: Line[] = [];
  for (const [place, line] of lines.entries()) {
    const [row, following] = [rows.at(-1), lines.find(({ faces }, at) => at > place && faces)?.faces];
    const runsOn = row?.rest === '' || (/^\p{Lu}/u.test(row?.rest ?? '') && /^\p{Ll}/u.test(line.whole));
    if (row?.faces && !line.faces && (following ? following[0] === row.faces[1] + 1 : runsOn))
      rows[rows.length - 1] = { ...row, rest: `${row.rest} ${line.whole}`.trim() };
    else rows.push(line);
  }
  return rows;
}

/** Reads one row a line, as `01–05 text`, `6. text`, or bare text that takes the next number. The rows begin at `first`. */
export function readRollTable(typed: string, first = 1): { readonly rows: TableRow[]; readonly error?: string } {
  const given = linesIn(typed);
  const numbered = first !== 1 || isNumbered(given);
  const lines = numbered ? unwrapped(given) : given;
  const isUniform = lines.every(({ faces, rest }) => faces && !/^\p{Lu}/u.test(rest));
  const rows: TableRow[] = [];
  for (const line of lines) {
    const next = (rows.at(-1)?.upTo ?? first - 1) + 1;
    const [[from, upTo], text] = numbered && line.faces ? [line.faces, line.rest] : [[next, next], line.whole];
    const fault =
      (numbered &&
        !isUniform &&
        mayBeCount(line) &&
        `could be a row or a count. For a count, write “${next}. ${line.whole}”; for a row, put a full stop after the number`) ||
      (from !== next && `starts at ${from}, but the next number is ${next}`) ||
      (upTo < from && 'ends before it starts') ||
      (upTo > LARGEST_DIE && `goes past ${LARGEST_DIE}`) ||
      (text === '' && 'has no text');
    if (fault) return { rows, error: `Line ${line.place} ${fault}.` };
    rows.push({ upTo, text });
  }
  return { rows };
}

export function writeRollTable(rows: readonly TableRow[]): string {
  return rows
    .map(({ upTo, text }, index) => {
      const from = (rows[index - 1]?.upTo ?? 0) + 1;
      return `${from === upTo ? from : `${from}–${upTo}`}. ${text}`;
    })
    .join('\n');
}
