import type { Charted, Figure, Figures, Reading } from '#engine/figures.ts';
import { listed } from '#engine/words.ts';
import type { World } from '#engine/world.ts';
import type { LogEvent } from '#log/types.ts';
import type { AnyState } from '#play/open-threads.ts';
import type { Past } from './past.ts';

export interface Difference {
  readonly figure: Pick<Figure, 'name' | 'unit'>;
  readonly from: Reading;
  readonly to: Reading;
}

/** One event's effect on one figure. */
export interface FigureChange extends Omit<Difference, 'figure'> {
  readonly moment: number;
  readonly event: LogEvent;
}

/** What a number stood at before it was first on the sheet, if the event that put it there says so. */
export function startIn(event: LogEvent, value: Reading): number | undefined {
  const { from, by, to } = event as { from?: unknown; by?: unknown; to?: unknown };
  const isItsChange = typeof from === 'number' && (to === value || (typeof by === 'number' && from + by === value));
  return isItsChange ? from : undefined;
}

/** For each figure, the events that made it what it was at a moment, oldest first. */
export async function trace<State extends AnyState>(
  past: Past<State>,
  figures: readonly Figure<State>[],
  until = Infinity,
  signal?: AbortSignal,
): Promise<FigureChange[][]> {
  const traces = figures.map((figure) => ({ figure, changes: [] as FigureChange[] }));
  function note(state: State, moment: number, event: LogEvent): void {
    for (const { figure, changes } of traces) {
      const [from, to] = [changes.at(-1)?.to, figure.read(state)];
      if (from !== to) changes.push({ from: from ?? startIn(event, to), to, moment, event });
    }
  }
  await past.walk(until, note, signal);
  return traces.map(({ changes }) => changes);
}

export const distinct = (figures: readonly Figure[]): Figure[] => [
  ...new Map(figures.map((figure) => [figure.name, figure])).values(),
];

/** Each of the game's charts, with every figure that ever belonged on it. */
export async function chartsOf<State extends AnyState>(
  past: Past<State>,
  figures: Figures<State>,
  signal?: AbortSignal,
): Promise<Charted<State>[]> {
  const charts = new Map<string, Map<string, Figure<State>>>();
  function note(state: State): void {
    for (const chart of figures.charts(state)) {
      const drawn = charts.get(chart.title) ?? new Map<string, Figure<State>>();
      for (const figure of chart.figures) drawn.set(figure.name, figure);
      charts.set(chart.title, drawn);
    }
  }
  await past.walk(Infinity, note, signal);
  return [...charts].map(([title, drawn]) => ({ title, figures: [...drawn.values()] }));
}

/** A figure as the sheet shows it, with whatever was in effect. */
export function readingIn(world: World, figure: Figure): Reading {
  const own = figure.read(world.sheet);
  return own === undefined ? own : (figure.working?.(world).result ?? own);
}

export function compare(figures: Figures, earlier: World, later: World): Difference[] {
  return distinct([...figures.on(later.sheet), ...figures.on(earlier.sheet)])
    .map((figure) => ({ figure, from: readingIn(earlier, figure), to: readingIn(later, figure) }))
    .filter(({ from, to }) => from !== to);
}

/** What a list of names has gained, if it has only grown. */
export function addedTo({ from, to }: Difference): string | undefined {
  if (typeof from !== 'string' || typeof to !== 'string') return undefined;
  const [before = [], after = []] = [from, to].map((list) => list.split(/, | and /));
  const hasGrown = after.length > before.length && before.every((name, place) => name === after[place]);
  return hasGrown ? listed(after.slice(before.length)) : undefined;
}

export function formatReading(reading: Reading, unit = ''): string {
  return typeof reading === 'number' ? `${reading}${unit}`.replace('-', '−') : (reading ?? 'none');
}
