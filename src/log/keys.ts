import * as v from 'valibot';
import { randomHex } from './id.ts';

/**
 * Something about a thread that must stay off the log, such as its secret. Keys are only ever added, so two
 * keyrings merge by union, and the highest generation of a kind is the one in force.
 */
export const keySchema = v.object({
  thread: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  kind: v.pipe(v.string(), v.regex(/^[a-z-]{1,32}$/)),
  generation: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  value: v.pipe(v.string(), v.maxLength(4096)),
});

export type Key = v.InferOutput<typeof keySchema>;

const SECRET_BYTES = 32;

/** A thread's secret is independent of its id, which is no secret. */
export function newSecret(thread: string, generation = 0): Key {
  return { thread, kind: 'secret', generation, value: randomHex(SECRET_BYTES) };
}
