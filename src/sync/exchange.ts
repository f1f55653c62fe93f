import * as v from 'valibot';

// Replicates a set of commits, with no cursor and no I/O. Every transport decides what to send through `missingFrom`.

export const idSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export const integerSchema = v.pipe(v.number(), v.safeInteger());

/** What can be seen of a commit without its key. */
export interface Header {
  readonly v: number;
  readonly id: string;
  readonly writer: string;
  readonly counter: number;
}

export const MOST_WRITERS = 2000;

/** For each writer: the highest counter held, and a digest of the ids held. */
export const summarySchema = v.pipe(
  v.array(v.tuple([idSchema, integerSchema, v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/))])),
  v.maxLength(MOST_WRITERS),
);

export type Summary = v.InferOutput<typeof summarySchema>;

const EMPTY_DIGEST = '0'.repeat(16);

/**
 * Adds ids to a digest, or takes them out again. Ids are random, so the XOR of their first 64 bits tells sets apart,
 * and the digest of a prefix comes from the total and the tail without reading the prefix.
 */
export function toggled(digest: string, headers: readonly Pick<Header, 'id'>[]): string {
  const mixed = headers.reduce((total, { id }) => total ^ BigInt(`0x${id.slice(0, 16)}`), BigInt(`0x${digest}`));
  return mixed.toString(16).padStart(16, '0');
}

/** A summary that also counts some commits that it did not. */
export function including(summary: Summary, headers: readonly Pick<Header, 'id' | 'writer' | 'counter'>[]): Summary {
  const lines = new Map(summary.map((line) => [line[0], line]));
  for (const header of headers) {
    const [, highest, digest] = lines.get(header.writer) ?? [header.writer, header.counter, EMPTY_DIGEST];
    lines.set(header.writer, [header.writer, Math.max(highest, header.counter), toggled(digest, [header])]);
  }
  return [...lines.values()];
}

export function agree(mine: Summary, theirs: Summary): boolean {
  const lines = new Set(mine.map(String));
  return mine.length === theirs.length && theirs.every((line) => lines.has(String(line)));
}

/** One side's commits. `after` gives those of a writer with a higher counter. */
export interface Holder<Item extends Pick<Header, 'id'>> {
  readonly summary: Summary;
  after(writer: string, counter: number): readonly Item[] | Promise<readonly Item[]>;
}

const FROM_THE_START = Number.MIN_SAFE_INTEGER;

/**
 * What the other side may lack. If our prefix agrees with their digest, that is the tail. If not, a restored or cloned
 * phone has used counters twice, and it is all of that writer's. Where they are ahead we cannot tell yet, so exchanges
 * repeat until the summaries agree.
 */
export async function missingFrom<Item extends Pick<Header, 'id'>>(
  theirs: Summary,
  mine: Holder<Item>,
): Promise<Item[]> {
  const lines = new Map(theirs.map((line) => [line[0], line]));
  const missing: (readonly Item[])[] = [];
  for (const [writer, highest, digest] of mine.summary) {
    const [, theirHighest = FROM_THE_START, theirDigest = EMPTY_DIGEST] = lines.get(writer) ?? [];
    if (highest < theirHighest || digest === theirDigest) continue;
    const tail = await mine.after(writer, theirHighest);
    missing.push(toggled(digest, tail) === theirDigest ? tail : await mine.after(writer, FROM_THE_START));
  }
  return missing.flat();
}
