import { type Accessor, createEffect, createSignal, onCleanup } from 'solid-js';
import { inBackground } from './press.ts';

/**
 * The latest result of work that takes a while. It starts again when anything that it read before its first `await`
 * changes, and the last result stands meanwhile.
 */
export function createSlow<Result>(
  work: (signal: AbortSignal) => Promise<Result> | undefined,
): Accessor<Result | undefined> {
  const [result, setResult] = createSignal<Result>();
  createEffect(() => {
    const stopping = new AbortController();
    onCleanup(() => stopping.abort());
    const show = (done: Result | undefined): unknown => stopping.signal.aborted || setResult(() => done);
    inBackground(Promise.resolve(work(stopping.signal)).then(show));
  });
  return result;
}
