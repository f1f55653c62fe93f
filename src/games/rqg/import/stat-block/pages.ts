// What a page does to the text on it: columns side by side, running heads and page numbers.

const FEWEST_LINES = 8;
const WIDEST_PAGE = 300;
const OPENS_ENTRY = /^(\p{L}[\p{L} ]{1,24}:|STR \d|(Weapon|Location)\s)/iu;

/** Where the right-hand column starts, if the page has a gutter that hardly a line crosses and entries start after. */
function gutterOf(lines: readonly string[]): number | undefined {
  const width = Math.max(...lines.map(({ length }) => length));
  if (lines.length < FEWEST_LINES || width > WIDEST_PAGE) return undefined;
  const scoreAt = (at: number): number =>
    lines.filter((line) => crosses(line, at)).length > lines.length / 10
      ? 0
      : lines.filter((line) => !crosses(line, at) && OPENS_ENTRY.test(line.slice(at).replace(/^ {1,4}/, ''))).length;
  const scores = Array.from({ length: width }, (_, at) => (at < 24 ? 0 : scoreAt(at)));
  return Math.max(...scores) >= 2 ? scores.lastIndexOf(Math.max(...scores)) : undefined;
}

const crosses = (line: string, at: number): boolean => line.length > at && line.slice(at - 2, at).trim() !== '';

function unwoven(page: string): string {
  const lines = page.split('\n').filter((line) => line.trim() !== '');
  const at = lines.length > WIDEST_PAGE ? undefined : gutterOf(lines);
  if (at === undefined) return page;
  const left = lines.map((line) => (crosses(line, at) ? `${line}\n` : line.slice(0, at)));
  const right = lines.map((line) => (crosses(line, at) ? '' : line.slice(at)));
  return [...left, ...right].filter((line) => line.trim() !== '').join('\n');
}

const PAGE_NUMBER = /^(page )?\d{1,3}( of \d{1,3})?$/i;

/** The lines that open or close a page, where they are its number or are on several pages. */
function withoutMargins(pages: readonly string[], passedOver: string[]): string[] {
  const lines = pages.map((page) => page.split('\n'));
  const edges = lines.map((page) => {
    const filled = page.flatMap((line, at) => (line.trim() ? at : []));
    return new Set([...filled.slice(0, 2), ...filled.slice(-2)]);
  });
  const times = new Map<string, number>();
  for (const [page, edge] of edges.entries())
    for (const line of new Set([...edge].map((at) => lines[page]?.[at]?.trim() ?? '')))
      times.set(line, (times.get(line) ?? 0) + 1);
  const isMargin = (line: string): boolean =>
    PAGE_NUMBER.test(line) || ((times.get(line) ?? 0) > 1 && /^[^\d%:,.]+$/.test(line));
  return lines.map((page, number) =>
    page
      .filter((line, at) => {
        const goes = edges[number]?.has(at) && isMargin(line.trim());
        if (goes && !PAGE_NUMBER.test(line.trim())) passedOver.push(line.trim());
        return !goes;
      })
      .join('\n')
      .replace(/^\n+|(?<!\n)\n+$/g, ''),
  );
}

/** One column after another, and one page after another. A form feed ends each page of a text taken from a PDF. */
export function inReadingOrder(text: string, passedOver: string[]): string {
  const pages = text.split('\f');
  return (pages.length > 1 ? withoutMargins(pages, passedOver) : pages).map(unwoven).join('\n');
}

const isInCapitals = (line: string): boolean => /^\p{Lu}[\p{Lu}'’&:,-]*( [\p{Lu}'’&:,-]+)+$/u.test(line);

/** A paste has no form feeds. There a page ends where its number stands beside a line in capitals that means nothing. */
export function withoutRunningHeads(text: string, isKnown: (line: string) => boolean, passedOver: string[]): string {
  if (text === text.toUpperCase()) return text;
  const lines = text.split('\n');
  const filled = lines.flatMap((line, at) => (line ? at : []));
  const gone = new Set<number>();
  for (const [place, at] of filled.entries()) {
    const head = lines[at] ?? '';
    const beside = [filled[place - 1], filled[place + 1]].find((each) => PAGE_NUMBER.test(lines[each ?? -1] ?? ''));
    if (beside === undefined || head.length > 60 || !isInCapitals(head) || isKnown(head)) continue;
    passedOver.push(`${head} ${lines[beside]}`);
    for (let each = Math.min(at, beside); each <= Math.max(at, beside); each++) gone.add(each);
  }
  return without(lines, gone);
}

/** The blank lines around a page break go with it. */
function without(lines: readonly string[], gone: ReadonlySet<number>): string {
  const goes = (line: string, at: number): boolean =>
    gone.has(at) || (line === '' && at > 0 && (gone.has(at - 1) || gone.has(at + 1)));
  return lines.filter((line, at) => !goes(line, at)).join('\n');
}

/** In a list whose ratings have % signs, a number on a line of its own is a page's, and so is a title beside it. */
export function withoutPageBreaks(list: string, isKnown: (line: string) => boolean, unread: string[]): string {
  const lines = list.split('\n');
  const hasCase = list !== list.toUpperCase();
  const usesPercent = list.includes('%');
  const isNumber = (at: number): boolean =>
    usesPercent && at > 0 && PAGE_NUMBER.test(lines[at] ?? '') && !lines[at + 1]?.startsWith('%');
  function isTitle(line: string, at: number): boolean {
    if (at === 0 || /[\d%(),;]/.test(line) || !line.includes(' ') || isKnown(line)) return false;
    return (hasCase && isInCapitals(line)) || isNumber(at - 1) || isNumber(at + 1);
  }
  const gone = new Set(lines.flatMap((line, at) => (isNumber(at) || isTitle(line, at) ? at : [])));
  if (gone.size > 0) unread.push(lines.filter((_, at) => gone.has(at)).join(' '));
  return without(lines, gone);
}
