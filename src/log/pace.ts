/** Enough commits to be quick, and few enough that the page stays alive between them. */
export const PAGE = 1000;

/** Hears how far long work has got, from 0 to 1, and then nothing once it is over. */
export type OnProgress = (share: number | undefined) => void;

/** Lets the page paint and take taps. */
export const yieldToBrowser = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Work that yields whenever it could stop for a moment. */
export type Job<Result> = Generator<void, Result>;

const SLICE_MS = 20;

/** Does a job a slice at a time. Once aborted, it never settles: nobody is waiting for it. */
export async function inSlices<Result>(job: Job<Result>, signal?: AbortSignal): Promise<Result> {
  for (let until = performance.now() + SLICE_MS; !signal?.aborted; ) {
    const step = job.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await yieldToBrowser();
    until = performance.now() + SLICE_MS;
  }
  return new Promise(() => undefined);
}

export function* mapping<Item, Result>(items: Iterable<Item>, work: (item: Item) => Result): Job<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(work(item));
    yield;
  }
  return results;
}

/** Maps a long list a page at a time. A short one is done at once, and reports nothing. */
export async function paced<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result,
  onProgress?: OnProgress,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.length > 0 && results.length % PAGE === 0) {
      onProgress?.(results.length / items.length);
      await yieldToBrowser();
    }
    results.push(work(item));
  }
  if (items.length > PAGE) onProgress?.(undefined);
  return results;
}
