import { envelopeOf, isCarried, type Place, readCommit } from '#log/commit.ts';
import { type Header, including, type Summary } from '#log/summary.ts';
import type { Holder } from './exchange.ts';

/** A commit, or a letter, in the clear. */
export interface Item extends Header {
  readonly text: string;
}

/** A commit's text as an item, if it is a commit of this thread. One in a newer format is carried like any other. */
export function itemOf(thread: string, text: string): (Item & Place) | undefined {
  const envelope = envelopeOf(readCommit(text));
  if (envelope?.thread !== thread || !isCarried(envelope)) return undefined;
  const { v, id, writer, counter, order } = envelope;
  return { v, id, writer, counter, order, text };
}

/** What a channel holds at one moment. `has` knows at least of all that `after` has given. */
export interface Reader extends Holder<Item> {
  has(id: string): boolean;
}

/** Those of some items that a reader does not hold. */
export async function lackingIn<Each extends Header>(reader: Reader, items: readonly Each[]): Promise<Each[]> {
  const lowest = new Map<string, number>();
  for (const { writer, counter } of items) lowest.set(writer, Math.min(counter, lowest.get(writer) ?? counter));
  for (const [writer, counter] of lowest) await reader.after(writer, counter - 1);
  return items.filter(({ id }) => !reader.has(id));
}

/** A set of items in memory, with its summary kept up to date. */
export class Replica implements Reader {
  readonly #ids = new Set<string>();
  readonly #byWriter = new Map<string, Item[]>();
  #summary: Summary = [];

  get summary(): Summary {
    return this.#summary;
  }

  get all(): Item[] {
    return [...this.#byWriter.values()].flat();
  }

  reader(): Reader {
    return this;
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  /** Returns those that were new. */
  add(items: readonly Item[]): Item[] {
    const fresh = items.filter(({ id }) => !this.#ids.has(id) && this.#ids.add(id));
    for (const item of fresh) {
      if (!this.#byWriter.has(item.writer)) this.#byWriter.set(item.writer, []);
      this.#byWriter.get(item.writer)?.push(item);
    }
    if (fresh.length > 0) this.#summary = including(this.#summary, fresh);
    return fresh;
  }

  /** Lowest counter first, so that a transfer that is cut short leaves a prefix. */
  after(writer: string, counter: number): Item[] {
    return (this.#byWriter.get(writer) ?? [])
      .filter((item) => item.counter > counter)
      .sort((a, b) => a.counter - b.counter);
  }
}
