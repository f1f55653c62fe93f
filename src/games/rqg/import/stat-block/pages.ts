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

/** Takes off the lines that open or close a page, where they are its number, are on several pages, or head a name. */
function withoutMargins(pages: readonly string[], passedOver: string[]): string[] {
  const edges = pages.map((page) => {
    const filled = page.split('\n').flatMap((line, at) => (line.trim() ? { at, line: line.trim() } : []));
    return filled.filter((_, place) => place < 2 || place >= filled.length - 2);
  });
  const times = new Map<string, number>();
  for (const edge of edges)
    for (const line of new Set(edge.map((each) => each.line))) times.set(line, (times.get(line) ?? 0) + 1);
  return pages.map((page, number) => {
    const edge = edges[number] ?? [];
    const under = edge[1]?.line.split(/ {2,}/)[0] ?? '';
    const isHead = (line: string, place: number): boolean =>
      ((times.get(line) ?? 0) > 1 && /^[^\d%:,.]+$/.test(line) && !OPENS_ENTRY.test(line)) ||
      (place === 0 &&
        isInCapitals(line) &&
        (PAGE_NUMBER.test(under) || /^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+){0,3}$/u.test(under)));
    const heads = edge.filter(({ line }, place) => isHead(line, place));
    passedOver.push(...heads.map(({ line }) => line));
    const gone = [...heads, ...edge.filter(({ line }) => PAGE_NUMBER.test(line))];
    const lines = page.split('\n').filter((_, at) => !gone.some((each) => each.at === at));
    return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1).join('\n');
  });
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
export function withoutPageBreaks(
  list: string,
  isKnown: (line: string) => boolean,
  unread: string[],
  hasNoLoneNumbers = list.includes('%'),
): string {
  const lines = list.split('\n');
  const hasCase = list !== list.toUpperCase();
  const isNumber = (at: number): boolean =>
    hasNoLoneNumbers && at > 0 && PAGE_NUMBER.test(lines[at] ?? '') && !lines[at + 1]?.startsWith('%');
  function isTitle(line: string, at: number): boolean {
    if (at === 0 || /[\d%(),;]/.test(line) || !line.includes(' ') || isKnown(line)) return false;
    return (hasCase && isInCapitals(line)) || isNumber(at - 1) || isNumber(at + 1);
  }
  const gone = new Set(lines.flatMap((line, at) => (isNumber(at) || isTitle(line, at) ? at : [])));
  if (gone.size > 0) unread.push(lines.filter((_, at) => gone.has(at)).join(' '));
  return without(lines, gone);
}
