import type { Line } from '#play/outline.ts';
import type { FigureChange } from './trace.ts';

/** A value that holds from a moment until the next point. With none, the line breaks. */
export interface Point {
  readonly moment: number;
  readonly value: number | undefined;
}

export interface Series {
  readonly name: string;
  readonly unit?: string;
  readonly points: readonly Point[];
}

export function pointsOf(changes: readonly FigureChange[]): Point[] {
  const start = changes[0]?.from;
  return [
    ...(typeof start === 'number' ? [{ moment: 1, value: start }] : []),
    ...changes.map(({ moment, to }) => ({ moment, value: typeof to === 'number' ? to : undefined })),
  ];
}

export const valuesOf = ({ points }: Series): number[] => points.flatMap(({ value }) => value ?? []);

export const hasMoved = (series: Series): boolean => new Set(valuesOf(series)).size > 1;

/** As many as a chart has kinds of line. */
export const MOST_LINES = 6;
/** A line that reaches less than this share of a chart's height would look flat. */
const LEAST_SHARE = 1 / 20;

const reachOf = (series: Series): number =>
  valuesOf(series).reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** Lines in groups that can share an axis. Percentages always can. */
export function byScale(series: readonly Series[]): Series[][] {
  const reaches = new Map(series.map((each) => [each, each.unit === '%' ? 100 : reachOf(each)]));
  const reach = (each: Series): number => reaches.get(each) ?? 0;
  const groups: Series[][] = [];
  for (const each of series) {
    const isAlike = (other: Series): boolean =>
      Math.min(reach(each), reach(other)) >= LEAST_SHARE * Math.max(reach(each), reach(other));
    const group = groups.find((lines) => lines.length < MOST_LINES && lines.every(isAlike));
    if (group) group.push(each);
    else groups.push([each]);
  }
  return groups;
}

/** Round values for an axis that takes in zero and all of these. A slight dip below zero gets no tick of its own. */
export function ticksFor(values: readonly number[]): number[] {
  const [low, high] = [values.reduce((a, b) => Math.min(a, b), 0), values.reduce((a, b) => Math.max(a, b), 1)];
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = -low < step / 4 ? 0 : Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

export interface Session {
  readonly session: number;
  /** Its first and last moments. */
  readonly from: number;
  to: number;
}

export function sessionsOf(lines: readonly Line[]): Session[] {
  const sessions: Session[] = [];
  lines.forEach(([, , session], index) => {
    const last = sessions.at(-1);
    if (last?.session === session) last.to++;
    else sessions.push({ session, from: index + 1, to: index + 1 });
  });
  return sessions;
}

/** A series at the end of each game session. */
export function bySession({ points }: Series, sessions: readonly Session[]): (number | undefined)[] {
  let passed = 0;
  return sessions.map(({ to }) => {
    while ((points[passed]?.moment ?? Infinity) <= to) passed++;
    return points[passed - 1]?.value;
  });
}

/** A stepped line as SVG path data, carried on to the last moment. */
export function lineOf(
  { points }: Series,
  end: number,
  x: (moment: number) => number,
  y: (value: number) => number,
): string {
  const strokes = points.map(({ moment, value }, index) => {
    if (value === undefined) return '';
    const onward = `H${x(points[index + 1]?.moment ?? end)}`;
    return points[index - 1]?.value === undefined ? `M${x(moment)} ${y(value)}${onward}` : `V${y(value)}${onward}`;
  });
  // Coordinates are rounded, so a long history repeats itself stroke for stroke.
  return strokes.filter((stroke, index) => stroke !== strokes[index - 1]).join('');
}
