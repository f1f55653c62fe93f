/** A row of the group's own Feature table. It starts just after the row before it. */
export interface FeatureRow {
  readonly upTo: number;
  readonly text: string;
}

const LARGEST_DIE = 100;

// Printed percentile tables end on 00.
const readFace = (digits: string): number => (digits === '00' ? 100 : Number(digits));

/** Reads one row a line, as `01–05 text`, `6 text`, or bare text that takes the next number. */
export function readFeatureTable(typed: string): { readonly rows: FeatureRow[]; readonly error?: string } {
  const rows: FeatureRow[] = [];
  for (const [index, line] of typed.split(/\r\n?|\n/).entries()) {
    if (line.trim() === '') continue;
    const next = (rows.at(-1)?.upTo ?? 0) + 1;
    const [numbers = '', first, last = first] = /^(\d+)(?:\s*[-–—]\s*(\d+))?[.:)]?(?:\s+|$)/.exec(line.trim()) ?? [];
    const [from, upTo] = first && last ? [readFace(first), readFace(last)] : [next, next];
    const text = line.trim().slice(numbers.length);
    const fault =
      (from !== next && `starts at ${from}, but the next number is ${next}`) ||
      (upTo < from && 'ends before it starts') ||
      (upTo > LARGEST_DIE && `goes past ${LARGEST_DIE}`) ||
      (text === '' && 'has no text');
    if (fault) return { rows, error: `Line ${index + 1} ${fault}.` };
    rows.push({ upTo, text });
  }
  return { rows };
}

export function writeFeatureTable(rows: readonly FeatureRow[]): string {
  return rows
    .map(({ upTo, text }, index) => {
      const from = (rows[index - 1]?.upTo ?? 0) + 1;
      // Without a stop, `1 -2 STR` would read back as the range 1 to 2.
      const stop = /^[-–—]/.test(text) ? '.' : '';
      return `${from === upTo ? from : `${from}–${upTo}`}${stop} ${text}`;
    })
    .join('\n');
}
