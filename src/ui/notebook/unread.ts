import { createSignal } from 'solid-js';
import type { Library } from '#play/library.ts';
import { KEPT } from '#play/loader.ts';
import { isMine, personBehind } from '#play/people.ts';
import { onDevice } from '#ui/kit/web-storage.ts';

const keyOf = (thread: string): string => `skein-note-read ${thread}`;

const [changed, announce] = createSignal(undefined, { equals: false });

/** The commit of the latest note that someone else has lately written in a thread. */
function latestHandout(library: Library, id: string): string | undefined {
  const thread = library.thread(id);
  return thread.entries
    .slice(-KEPT)
    .filter((entry) => thread.eventsOf(entry).some(({ type }) => type === 'note.written'))
    .findLast((entry) => personBehind(library, entry) && !isMine(library, entry))?.commit.id;
}

const threadsOf = (library: Library, id: string): string[] => [id, library.tableOf(id).id];

/** Whether a character or its table has been given a note since this phone last showed the notebook. */
export function hasUnreadNote(library: Library, id: string): boolean {
  changed();
  return threadsOf(library, id).some((thread) => {
    const latest = latestHandout(library, thread);
    return latest !== undefined && latest !== onDevice.get(keyOf(thread));
  });
}

export function markNotesRead(library: Library, id: string): void {
  for (const thread of threadsOf(library, id)) onDevice.set(keyOf(thread), latestHandout(library, thread));
  announce();
}
