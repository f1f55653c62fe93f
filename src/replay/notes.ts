import { everNoted, idFromWords, type Note, type NoteEvent, notesIn } from '#engine/notebook.ts';
import { clockOf } from '#log/commit.ts';
import type { Entry } from '#log/thread.ts';
import type { LogEvent } from '#log/types.ts';
import type { OpenThreads } from '#play/open-threads.ts';

/** A note as it now reads, with where it is kept. */
export interface KeptNote extends Note {
  readonly thread: string;
  /** The commits that made it and last closed it, unless they lie behind the thread's snapshot. */
  readonly written?: Entry;
  readonly closed?: Entry;
}

const isNoteEvent = (event: LogEvent): event is NoteEvent => event.type.startsWith('note.');

/** A character's or a table's notes, oldest first. */
export function notesOf(threads: OpenThreads, id: string): KeptNote[] {
  const [thread, model] = [threads.characters.get(id) ?? threads.tableOf(id), threads.modelOf(id)];
  const written = new Map<string, Entry | undefined>();
  const closed = new Map<string, Entry>();
  for (const earlier of thread.snapshot ? everNoted(thread.snapshot.state) : []) written.set(earlier.id, undefined);
  const isTaken = (noteId: string): boolean => written.has(noteId);

  for (const entry of thread.entries) {
    for (const event of thread.eventsOf(entry)) {
      const trace = model.traceOf?.(event);
      if (trace && 'text' in trace) written.set(trace.id ?? idFromWords(trace.text, isTaken), entry);
      else if (trace) closed.set(trace.closes, entry);
      else if (isNoteEvent(event) && event.type === 'note.written') written.set(event.id, entry);
      else if (isNoteEvent(event) && event.type === 'note.closed') closed.set(event.id, entry);
    }
  }
  return notesIn(thread.state).map((note) => ({
    ...note,
    thread: id,
    written: written.get(note.id),
    closed: note.status === 'closed' ? closed.get(note.id) : undefined,
  }));
}

/** The notes of several threads, oldest first. */
export function notesAmong(threads: OpenThreads, ids: readonly string[]): KeptNote[] {
  const timeOf = ({ written }: KeptNote): number => (written ? clockOf(written.commit) : 0);
  return ids.flatMap((id) => notesOf(threads, id)).sort((a, b) => timeOf(a) - timeOf(b));
}
