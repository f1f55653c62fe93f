import { hex } from '@scure/base';
import * as v from 'valibot';
import type { Summary } from '#log/summary.ts';
import { idSchema, integerSchema, summarySchema } from './exchange.ts';

// What a phone and a relay say to each other: JSON texts over one WebSocket. A request carries a number `n`, and its
// reply or refusal carries the same.

export const RELAY_PATH = 'relay';

/** The longest sealed commit, in base64url characters. */
export const LARGEST_BOX = 1_400_000;
/** A push or a reply stops adding commits once it holds this many, or this many characters. */
export const PAGE = { blobs: 500, characters: 500_000 };
/** The longest request, in bytes. A full page with the largest commit fits. */
export const LARGEST_REQUEST = 2_100_000;

/** A commit as a relay holds it. The header is in the clear, and is authenticated with the box. */
export const blobSchema = v.object({
  v: integerSchema,
  id: idSchema,
  writer: idSchema,
  counter: v.pipe(integerSchema, v.minValue(0)),
  box: v.pipe(v.string(), v.maxLength(LARGEST_BOX), v.regex(/^[\w-]+$/)),
});

export type Blob = v.InferOutput<typeof blobSchema>;

const token = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

export const requestSchema = v.variant('type', [
  /** Asks for what the summary lacks, and to be woken from now on when the thread grows. */
  v.object({ type: v.literal('pull'), token, summary: summarySchema }),
  v.object({ type: v.literal('fetch'), token, ids: v.pipe(v.array(idSchema), v.maxLength(PAGE.blobs)) }),
  /** Each blob is checked by itself, so that a bad one cannot block the rest. `code` is for opening a new thread. */
  v.object({
    type: v.literal('push'),
    token,
    blobs: v.pipe(v.array(v.unknown()), v.maxLength(PAGE.blobs)),
    code: v.optional(v.pipe(v.string(), v.maxLength(200))),
  }),
  /** A sign of life for the thread's other listeners. Nothing is stored. */
  v.object({ type: v.literal('nudge'), token }),
]);

export type Request = v.InferOutput<typeof requestSchema>;

export interface Replies {
  /** `summary` is left out if it agrees with the phone's. `rest` names what did not fit, for `fetch`. */
  pull: { readonly summary?: Summary; readonly blobs: readonly Blob[]; readonly rest: readonly string[] };
  /** Those asked for that are held, as many as fit in a page. */
  fetch: { readonly blobs: readonly Blob[] };
  /** Sent only once the blobs are on disk. One that is held already counts as stored. */
  push: { readonly stored: number; readonly rejected: number };
  nudge: Record<string, never>;
}

/** A sentence for the player. With `retryAfter`, in milliseconds, the same request will do later. */
export interface Refused {
  readonly refused: string;
  readonly retryAfter?: number;
}

/** What a relay says unasked, to the listeners of an address other than the one who caused it. */
export type Signal = { readonly wake: string } | { readonly nudged: string };

/** A thread's place on a relay. Knowing it gives no access: that takes the token. */
export async function addressOf(token: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new Uint8Array(hex.decode(token)));
  return hex.encode(new Uint8Array(hash, 0, 16));
}

/** Splits blobs into pages. A page holds at least one, however large. */
export function pagesOf<Item extends Pick<Blob, 'box'>>(blobs: readonly Item[]): Item[][] {
  const pages: Item[][] = [];
  let characters = 0;
  for (const blob of blobs) {
    const page = pages.at(-1);
    if (page && page.length < PAGE.blobs && characters < PAGE.characters) page.push(blob);
    else {
      pages.push([blob]);
      characters = 0;
    }
    characters += blob.box.length;
  }
  return pages;
}
