import pLimit from 'p-limit';
import type { Library } from '#play/library.ts';
import type { AnyThread, OpenThreads } from '#play/open-threads.ts';

/**
 * Gives a way to see the phone with some threads read from their start. They go when the reader does, and so never
 * weigh on play, as they would in the library.
 */
export function wholeReader(library: Library): (ids: readonly string[]) => Promise<OpenThreads> {
  const read = new Map<string, AnyThread>();
  const inTurn = pLimit(1);
  async function wholeOf(open: AnyThread): Promise<AnyThread> {
    const known = read.get(open.id);
    if (!open.snapshot) return open;
    if (known && known.count < open.count) known.add(await library.store.read(open.id, open.snapshot.last));
    if (!known || known.count < open.count) read.set(open.id, await library.loader.openEarlier(open));
    return read.get(open.id) as AnyThread;
  }
  return async (ids) => {
    const threads = [...new Set(ids)].flatMap((id) => library.find(id) ?? []);
    return library.holding(await Promise.all(threads.map((thread) => inTurn(wholeOf, thread))));
  };
}
