import type { Character } from '#engine/character.ts';
import type { Charted, Figure, Figures, Reading } from '#engine/figures.ts';
import type { World } from '#engine/world.ts';
import type { Entry } from '#log/thread.ts';
import type { LogEvent } from '#log/types.ts';
import type { Library } from '#play/library.ts';

export interface Difference {
  readonly figure: Figure;
  readonly from: Reading;
  readonly to: Reading;
}

/** One event's effect on one figure. */
export interface FigureChange extends Difference {
  readonly moment: number;
  readonly entry: Entry;
  readonly event: LogEvent;
}

type Visit = (sheet: Character, cause: Pick<FigureChange, 'moment' | 'entry' | 'event'>) => void;

/** Folds a character's history one event at a time, and shows each sheet that differs from the last. */
function walk(library: Library, owner: string, until: number, visit: Visit): void {
  const thread = library.history(owner);
  const model = library.gameOf(owner).character;
  let sheet = model.initial;
  thread.entries.slice(0, until).forEach((entry, index) => {
    for (const event of thread.eventsOf(entry)) {
      const before = sheet;
      sheet = model.evolve(sheet, event);
      if (sheet !== before) visit(sheet, { moment: index + 1, entry, event });
    }
  });
}

/** For each figure, the events that made it what it was at a moment, oldest first. */
export function trace(library: Library, owner: string, figures: readonly Figure[], until = Infinity): FigureChange[][] {
  const traces = figures.map((figure) => ({ figure, changes: [] as FigureChange[] }));
  walk(library, owner, until, (sheet, cause) => {
    for (const { figure, changes } of traces) {
      const [from, to] = [changes.at(-1)?.to, figure.read(sheet)];
      if (from !== to) changes.push({ figure, from, to, ...cause });
    }
  });
  return traces.map(({ changes }) => changes);
}

export const distinct = (figures: readonly Figure[]): Figure[] => [
  ...new Map(figures.map((figure) => [figure.name, figure])).values(),
];

/** Each of the game's charts, with every figure that ever belonged on it. */
export function chartsOf(library: Library, owner: string, figures: Figures): Charted[] {
  const charts = new Map<string, Map<string, Figure>>();
  walk(library, owner, Infinity, (sheet) => {
    for (const chart of figures.charts(sheet)) {
      const drawn = charts.get(chart.title) ?? new Map<string, Figure>();
      for (const figure of chart.figures) drawn.set(figure.name, figure);
      charts.set(chart.title, drawn);
    }
  });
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

export function formatReading(reading: Reading, unit = ''): string {
  return typeof reading === 'number' ? `${reading}${unit}`.replace('-', '−') : (reading ?? 'none');
}
