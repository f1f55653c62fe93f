// Two phones can each add to a track, and pass a threshold together that neither saw passed. The fold notices.

export interface Crossing {
  /** Tells it from every other of its thread. */
  readonly id: string;
  /** The track's `nameKey`. */
  readonly track: string;
  readonly at: number;
  readonly isUp: boolean;
  /** The ids of those of its dues that have been played or dropped. */
  readonly settled: readonly string[];
}

export interface Crossings {
  readonly unseen: readonly Crossing[];
  readonly count: number;
}

export const noCrossings: Crossings = { unseen: [], count: 0 };

type Move = readonly [from: number, to: number];

const passes = ([from, to]: Move, { at, isUp }: Pick<Crossing, 'at' | 'isUp'>): boolean =>
  isUp ? from < at && to > at : from > at && to < at;

/** `seen` is the move as its own phone made it. A crossing is over once a phone has fired it, or the track is back. */
export function afterMove(
  before: Crossings,
  track: string,
  folded: Move,
  seen: Move,
  thresholds: readonly number[] = [],
): Crossings {
  if (before.unseen.length + thresholds.length === 0) return before;
  const isOver = (each: Crossing): boolean =>
    each.track === track && (passes(seen, each) || folded[1] > each.at !== each.isUp);
  const added = [...new Set(thresholds)]
    .map((at) => ({ track, at, isUp: folded[1] > folded[0], settled: [] }))
    .filter((each) => passes(folded, each) && !passes(seen, each))
    .map((each, place) => ({ ...each, id: `crossing ${before.count + place}` }));
  return { unseen: [...before.unseen.filter((each) => !isOver(each)), ...added], count: before.count + added.length };
}

export function afterSettling(before: Crossings, due: string): Crossings {
  const settling = (each: Crossing): Crossing =>
    due.startsWith(`${each.id} `) ? { ...each, settled: [...each.settled, due] } : each;
  return { ...before, unseen: before.unseen.map(settling) };
}
