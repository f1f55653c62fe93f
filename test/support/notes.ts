import { Values } from '#engine/field.ts';
import { say } from '#engine/message.ts';
import { rewordingOf } from '#games/common/note-commands.ts';
import { noteCommandsFor, writeNote } from '#play/notebooks.ts';
import { playScript } from '#play/script.ts';
import { notesOf } from '#replay/notes.ts';

export const jot = ({ library }, thread: string, text: string, open = false) =>
  writeNote(library, thread, new Values({ text, open }));

export const wordsOf = (notes) => notes.map(({ text }) => say(text));

/** A thread's notes, with the status of those that have one. */
export const notesOn = ({ library }, thread: string) =>
  notesOf(library, thread).map(({ text, status }) => (status ? `${status}: ${say(text)}` : say(text)));

/** Plays one of a thread's note commands on the note in some place, and fills in its form if it has one. */
export function onNote({ library }, thread: string, name: string, place: number, values?: object) {
  const answers = values ? [{ prompt: 'form', values }] : [];
  return playScript(
    library,
    thread,
    noteCommandsFor(library, thread)[name],
    rewordingOf(notesOf(library, thread)[place]),
    ...answers,
  );
}
