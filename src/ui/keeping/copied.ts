import { createSignal } from 'solid-js';
import { isShared } from '#engine/shared-table.ts';
import type { Library } from '#play/library.ts';
import { onDevice } from '#ui/kit/web-storage.ts';

// When a thread last left this device is a fact about the device, so it is no event.

const keyOf = (thread: string): string => `skein-copied-${thread}`;

const [changed, announce] = createSignal(undefined, { equals: false });
addEventListener('storage', () => announce());

/** Notes that these threads, as they stood at a time, have a copy elsewhere: in a backup, on a relay or on a phone. */
export function markCopied(threads: Iterable<string>, at = Date.now()): void {
  for (const thread of threads) onDevice.set(keyOf(thread), String(at));
  announce();
}

const backupKeyOf = (thread: string): string => `skein-backed-up-${thread}`;

export function markBackedUp(threads: readonly string[], at = Date.now()): void {
  for (const thread of threads) onDevice.set(backupKeyOf(thread), String(at));
  markCopied(threads, at);
}

export function forgetCopied(threads: readonly string[]): void {
  for (const key of [...threads.map(keyOf), ...threads.map(backupKeyOf)]) onDevice.set(key);
}

export const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

const copiedAt = (thread: string): number => Number(onDevice.get(keyOf(thread)));

/** Whether a thread's latest copy went to its shared table, and not into a backup. */
export function isSynced(library: Library, thread: string): boolean {
  changed();
  const at = copiedAt(thread);
  return at > 0 && isShared(library.tableOf(thread).state) && Number(onDevice.get(backupKeyOf(thread))) !== at;
}

/** A character's play includes its table's: the date, the scene and the house rules. */
export function tellCopied(library: Library, character: string): string {
  changed();
  const at = copiedAt(character);
  if (!at) return 'Not backed up yet';
  const isBehind = [library.character(character), library.tableOf(character)].some(
    ({ id, entries, order }) => (entries.at(-1)?.commit.wall ?? order) > copiedAt(id),
  );
  return `${isSynced(library, character) ? 'Synced with its table' : 'Backed up'} on ${day.format(at)}${isBehind ? ', and played since' : ''}`;
}
