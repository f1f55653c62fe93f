import { type Place, readCommit } from '#log/commit.ts';
import { type Header, type Holder, including, type Summary } from './exchange.ts';

/** A commit, or a letter, in the clear. */
export interface Item extends Header {
  readonly text: string;
}

/** A commit's text as an item, if it is a commit of this thread. One in a newer format is carried like any other. */
export function itemOf(thread: string, text: string): (Item & Place) | undefined {
  const reading = readCommit(text);
  if (reading.kind === 'damaged') return undefined;
  const envelope = reading.kind === 'commit' ? reading.commit : reading.envelope;
  const { v, id, writer, counter, order } = envelope;
  return envelope.thread === thread && counter >= 0 ? { v, id, writer, counter, order, text } : undefined;
}

/** A set of items with its summary kept up to date. */
export class Replica<Held extends Header = Item> implements Holder<Held> {
  readonly #ids = new Set<string>();
  readonly #byWriter = new Map<string, Held[]>();
  #summary: Summary = [];

  get summary(): Summary {
    return this.#summary;
  }

  get all(): Held[] {
    return [...this.#byWriter.values()].flat();
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  /** Returns those that were new. */
  add(items: readonly Held[]): Held[] {
    const fresh = items.filter(({ id }) => !this.#ids.has(id) && this.#ids.add(id));
    for (const item of fresh) {
      if (!this.#byWriter.has(item.writer)) this.#byWriter.set(item.writer, []);
      this.#byWriter.get(item.writer)?.push(item);
    }
    if (fresh.length > 0) this.#summary = including(this.#summary, fresh);
    return fresh;
  }

  /** Lowest counter first, so that a transfer that is cut short leaves a prefix. */
  after(writer: string, counter: number): Held[] {
    return (this.#byWriter.get(writer) ?? [])
      .filter((item) => item.counter > counter)
      .sort((a, b) => a.counter - b.counter);
  }
}
