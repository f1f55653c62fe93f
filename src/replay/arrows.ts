import { sum } from '#dice/dice.ts';
import type { Box } from './diagram.ts';

// The diagram is one column of a grid. A label or an exit takes two of its rows, so that a grid line runs through the
// middle of it however its text wraps, and an arrow can be laid from line to line with nothing measured.

const LINE_ROWS = 2;

/** One row more than its contents, for the gap under it. */
export function rowsOf({ inner, exits }: Box): number {
  return LINE_ROWS * (1 + exits.length) + sum(inner.map(rowsOf)) + 1;
}

export interface Arrow {
  readonly id: string;
  /** Grid lines. An arrow that leads down runs on the right, and one that leads back up on the left. */
  readonly from: number;
  readonly to: number;
  /** How many shared steps it lies within. */
  readonly depth: number;
  /** How far from the boxes it runs, from 1. */
  readonly lane: number;
}

/** Arrows to one state share a lane, and the shortest lie innermost, so that few cross. */
export function arrowsOf(boxes: readonly Box[]): Arrow[] {
  const labels = new Map<string, number>();
  const starts: { id: string; target: string; from: number; depth: number }[] = [];
  let line = 1;
  function place(box: Box, depth: number): void {
    labels.set(box.id, line + 1);
    line += LINE_ROWS;
    for (const inner of box.inner) place(inner, depth + 1);
    for (const { id, target } of box.exits) {
      starts.push({ id, target, from: line + 1, depth });
      line += LINE_ROWS;
    }
    line++;
  }
  for (const box of boxes) place(box, 0);

  const arrows = starts.map(({ target, ...start }) => ({ ...start, to: labels.get(target) ?? 1 }));
  const laneKey = ({ from, to }: Pick<Arrow, 'from' | 'to'>): number => (from < to ? to : -to);
  const bundles = [...new Set(arrows.map(laneKey))]
    .map((key) => {
      const lines = arrows.filter((arrow) => laneKey(arrow) === key).flatMap(({ from, to }) => [from, to]);
      return { key, top: Math.min(...lines), bottom: Math.max(...lines), lane: 0 };
    })
    .sort((a, b) => a.bottom - a.top - (b.bottom - b.top));
  for (const bundle of bundles) {
    const beside = bundles.filter(
      ({ key, top, bottom }) => key * bundle.key > 0 && top < bundle.bottom && bundle.top < bottom,
    );
    const taken = new Set(beside.map(({ lane }) => lane));
    while (taken.has(bundle.lane)) bundle.lane++;
  }
  return arrows.map((arrow) => ({ ...arrow, lane: bundles.find(({ key }) => key === laneKey(arrow))?.lane ?? 1 }));
}
