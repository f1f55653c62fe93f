/** What can be seen of a commit without its key. */
export interface Header {
  readonly v: number;
  readonly id: string;
  readonly writer: string;
  readonly counter: number;
}

/** A set of commits in brief. For each writer: the highest counter held, and a digest of the ids held. */
export type Summary = [writer: string, highest: number, digest: string][];

export const EMPTY_DIGEST = '0'.repeat(16);

/**
 * Adds ids to a digest, or takes them out again. Ids are random, so the XOR of their first 64 bits tells sets apart,
 * and the digest of a prefix comes from the total and the tail without reading the prefix.
 */
export function toggled(digest: string, headers: readonly Pick<Header, 'id'>[]): string {
  const half = (start: number): string => {
    const bitsOf = (hex: string): number => Number.parseInt(hex.slice(start, start + 8), 16);
    const mixed = headers.reduce((total, { id }) => total ^ bitsOf(id), bitsOf(digest));
    return (mixed >>> 0).toString(16).padStart(8, '0');
  };
  return half(0) + half(8);
}

/** A summary that also counts some commits that it did not. */
export function including(summary: Summary, headers: readonly Omit<Header, 'v'>[]): Summary {
  const byWriter = new Map<string, Omit<Header, 'v'>[]>();
  for (const header of headers) if (!byWriter.get(header.writer)?.push(header)) byWriter.set(header.writer, [header]);
  const lines = new Map(summary.map((line) => [line[0], line]));
  for (const [writer, added] of byWriter) {
    const [, highest = -Infinity, digest = EMPTY_DIGEST] = lines.get(writer) ?? [];
    const top = added.reduce((most, { counter }) => Math.max(most, counter), highest);
    lines.set(writer, [writer, top, toggled(digest, added)]);
  }
  return [...lines.values()];
}
