import { type Accessor, createMemo } from 'solid-js';
import type { Character } from '#engine/character.ts';
import type { Thread } from '#log/thread.ts';
import type { AnyState } from '#play/open-threads.ts';
import type { Line } from '#play/outline.ts';
import { whenOf } from '#replay/episodes.ts';
import { Past } from '#replay/past.ts';
import { titleOfLine } from '#replay/titles.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { createSlow } from '#ui/kit/slow.ts';

/** A thread's past, once its outline has been read, and again whenever the thread grows. */
export function createPast<State extends AnyState>(thread: Accessor<Thread<State>>): Accessor<Past<State> | undefined> {
  const { library } = useSkein();
  const grown = createMemo(() => ({ library: library(), thread: thread(), count: thread().count }), undefined, {
    equals: (one, other) => one.thread === other.thread && one.count === other.count,
  });
  return createSlow(() => Past.of(grown().library, grown().thread));
}

export function createOwnPast(): Accessor<Past<Character> | undefined> {
  const [{ id }, { library }] = [useActiveCharacter(), useSkein()];
  return createPast(() => library().character(id));
}

/** How the history screens name a moment of the seated character's. */
export function useMomentWords(): (past: Past<Character>, moment: number) => { title: string; when: string } {
  const [{ game }, { library }] = [useActiveCharacter(), useSkein()];
  return ({ id, lines }, moment) => {
    const line = (lines[moment - 1] ?? lines.at(-1)) as Line;
    const [thread, [commit, day, session]] = [library().thread(id), line];
    const entry = thread.entry(commit);
    const date = game.calendar.format(entry ? whenOf(library(), [entry]).day : day);
    return { title: titleOfLine(library(), id, line), when: `Session ${session} · ${date}` };
  };
}

/** The `at` of a history's first moment. */
export const START = 'start';

/** The address of one of the History tab's views. */
export function historyHref(id: string, search?: Record<string, string>): string {
  return `/character/${id}/history${search ? `?${new URLSearchParams(search)}` : ''}`;
}
