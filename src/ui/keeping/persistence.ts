import { createSignal } from 'solid-js';
import type { Library } from '#play/library.ts';

const [isPersistent, setPersistent] = createSignal(false);

/** Whether the browser has promised not to clear this site's storage when it runs short of space. */
export { isPersistent };

export async function askToPersist(): Promise<boolean> {
  // There is no storage manager outside a secure context.
  return setPersistent((await navigator.storage?.persist?.()) ?? false);
}

/** Firefox puts the question to the player, so it waits until there is something to keep. */
export function persistOnceUsed(library: Library): void {
  const stop = library.subscribe(check);
  function check(): void {
    if (library.threads.length === 0) return;
    stop();
    void askToPersist();
  }
  check();
}
