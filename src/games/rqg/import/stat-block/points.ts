export interface Points {
  full?: number;
  left?: number;
}

export const WHAT_IS_LEFT = /current|remaining|left/i;

/** `12`, or `9/12` for what is left of a full pool. A head such as `Current Hit Points` says which one number is. */
export function readPoints(head: string, body: string): [points: Points | undefined, rest: string] {
  const [all = '', first, second] = /^\s*(-?\d{1,3})(?: ?(?:\/|of) ?(\d{1,3}))?(?![\dd]|[.,]\d)/i.exec(body) ?? [];
  const rest = body.slice(all.length);
  if (first === undefined) return [undefined, body];
  if (second !== undefined) return [{ left: Number(first), full: Number(second) }, rest];
  if (WHAT_IS_LEFT.test(head)) return [{ left: Number(first) }, rest];
  return Number(first) >= 0 ? [{ full: Number(first) }, rest] : [undefined, body];
}
