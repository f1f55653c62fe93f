import type { Stored } from '#log/commit.ts';
import { pagesOf, type Store } from '#log/store.ts';
import type { Summary } from '#log/summary.ts';
import { agree } from './exchange.ts';
import { itemOf, type Reader, Replica } from './replica.ts';

/** How far back a reader looks before it reads the whole thread: a few taps, and then a few game sessions. */
const REACHES = [16, 512, Infinity];

/** A thread's commits as sync sees them. Only their summary is in memory, and a reader fetches what it needs. */
export class ThreadReplica {
  readonly #store: Store;
  readonly #thread: string;
  readonly #summaryOf: () => Summary;
  #summary: Summary = [];
  #given = this.#summary;

  constructor(store: Store, thread: string, summaryOf: () => Summary) {
    this.#store = store;
    this.#thread = thread;
    this.#summaryOf = summaryOf;
  }

  /** The same object for as long as it says the same. */
  get summary(): Summary {
    const given = this.#summaryOf();
    if (given !== this.#given && !agree(given, this.#summary)) this.#summary = given;
    this.#given = given;
    return this.#summary;
  }

  reader(): Reader {
    const { summary } = this;
    const [lines, read, reaches] = [new Map(summary.map((line) => [line[0], line])), new Replica(), [...REACHES]];
    // What has been stored since the summary is left for the next exchange.
    const take = (page: readonly Stored[]): unknown =>
      read.add(
        page
          .flatMap(({ id, text }) => (read.has(id) ? [] : (itemOf(this.#thread, text) ?? [])))
          .filter(({ writer, counter }) => counter <= (lines.get(writer)?.[1] ?? -1)),
      );
    const reachBack = async (reach: number): Promise<void> => {
      if (reach < Infinity) take(await this.#store.readLast(this.#thread, reach));
      else for await (const page of pagesOf(this.#store, this.#thread)) take(page);
    };
    return {
      summary,
      has: (id) => read.has(id),
      async after(writer, counter) {
        const [, highest = -Infinity, digest] = lines.get(writer) ?? [];
        // A writer's counters rise with its order times, so the tail ends at the first that is not wanted.
        const hasAll = (): boolean =>
          counter >= highest ||
          read.summary.some((line) => line[0] === writer && line[2] === digest) ||
          read.after(writer, -Infinity).some((item) => item.counter <= counter);
        while (reaches.length > 0 && !hasAll()) await reachBack(reaches.shift() as number);
        return read.after(writer, counter);
      },
    };
  }
}
