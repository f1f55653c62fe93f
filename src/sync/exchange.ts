import * as v from 'valibot';
import { EMPTY_DIGEST, type Header, type Summary, toggled } from '#log/summary.ts';

// Replicates a set of commits, with no cursor and no I/O. Every transport decides what to send through `missingFrom`.

export const idSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export const integerSchema = v.pipe(v.number(), v.safeInteger());

export const MOST_WRITERS = 2000;

export const summarySchema = v.pipe(
  v.array(v.tuple([idSchema, integerSchema, v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/))])),
  v.maxLength(MOST_WRITERS),
);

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
