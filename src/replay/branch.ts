import * as v from 'valibot';
import type { CharacterEvent } from '#engine/character.ts';
import { PlayError } from '#engine/errors.ts';
import { sharedLayer } from '#engine/shared-table.ts';
import { momentOf, type Table, type TableEvent } from '#engine/table.ts';
import { type Commit, type Draft, FROM_NEWER, type Stored, stamp } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import { newSecret } from '#log/keys.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { Library } from '#play/library.ts';
import { stands } from '#play/outline.ts';
import { entryAt, orderBeside, worldAt } from './moments.ts';

const ID = /[0-9a-f]{32}/g;

/**
 * Gives threads, commits and runs new ids wherever they appear. Events and claims name due things after their runs,
 * and a run that the copy shared with its original would be undone in both.
 */
function renamer(commits: readonly Commit[], tables: Iterable<string>): (commit: Commit) => Commit {
  const ids = new Map<string | undefined, string>([...tables].map((table) => [table, newId()]));
  for (const { thread, id, run } of commits)
    for (const old of [thread, id, run]) if (!ids.has(old)) ids.set(old, newId());
  return (commit) => JSON.parse(JSON.stringify(commit).replace(ID, (id) => ids.get(id) ?? id));
}

/** A thread of copies and one commit more. The copies keep their order times, by which parked runs find their world. */
function restamped(copies: readonly Commit[], last: Pick<Draft, 'when' | 'events'>): Stored[] {
  const head = { writer: newId(), counter: 0, order: 0 };
  function next(draft: Draft, order: number, wall: number): Stored {
    const stored = stamp(draft, { ...head, order: Math.max(head.order, order - 1) }, wall);
    Object.assign(head, { counter: head.counter + 1, order: stored.order });
    return stored;
  }
  const stored = copies.map(({ v: _version, writer: _writer, counter: _counter, seen: _seen, order, wall, ...draft }) =>
    next(draft, order, wall),
  );
  return [...stored, next({ id: newId(), thread: (stored[0] as Stored).thread, ...last }, 0, Date.now())];
}

/** The copied table takes a new name, and the moment's date if its clock and the character's disagreed. */
function alignWith(copied: Table, wanted: Table): TableEvent[] {
  const events: (TableEvent | false)[] = [
    { type: 'table.renamed', from: copied.name, to: `${copied.name} (what if)` },
    copied.day !== wanted.day && { type: 'table.date-set', from: copied.day, to: wanted.day },
    copied.session !== wanted.session && { type: 'table.session-began', session: wanted.session },
    copied.scene !== wanted.scene && { type: 'table.scene-began', scene: wanted.scene },
  ];
  return events.filter((event) => event !== false);
}

function standing(thread: Thread<unknown>, entries: readonly Entry[]): Commit[] {
  return entries.filter((entry) => stands(thread, entry)).map(({ commit }) => commit);
}

/** The copy of a shared table is private: nobody else sits there, or is waiting for anything. */
function withoutSharing(commit: Commit): Commit {
  return { ...commit, events: commit.events.filter((event) => !v.is(sharedLayer.events, event)) };
}

/**
 * Starts a new character from a moment of another, and returns its thread. It takes a copy of the history so far and
 * of every table in it, as they then were, so it replays alone and not even Undo can lead it back to the originals.
 */
export async function branch(library: Library, owner: string, moment: number, name: string): Promise<string> {
  await library.loadPast([owner, ...library.character(owner).state.tables]);
  const thread = library.history(owner);
  const { sheet, table } = worldAt(library, owner, moment);
  if (!library.tables.has(sheet.table))
    throw new PlayError(`The table where ${sheet.name} sat then is not on this device.`);
  const seats = [...sheet.tables].flatMap((id) => library.tables.get(id) ?? []);
  if ([thread, ...seats].some(({ needsUpdate }) => needsUpdate))
    throw new PlayError('A newer Skein has written here. Update it first.', { cause: FROM_NEWER });

  const own = standing(thread, thread.entries.slice(0, moment));
  const tables = seats.map((seat) => {
    const reached = orderBeside(library, seat, entryAt(thread, moment), 'after');
    let count = Math.max(1, seat.entries.findLastIndex(({ commit }) => commit.order <= reached) + 1);
    // Scenes never go back, so a table whose clock ran ahead of the character's is copied only as far as that scene.
    while (seat.id === sheet.table && count > 1 && seat.stateAt(count).scene > table.scene) count--;
    const copied = seat.stateAt(count);
    const wanted = seat.id === sheet.table ? table : copied;
    const commits = standing(seat, seat.entries.slice(0, count)).map(withoutSharing);
    return { commits, last: { when: momentOf(wanted), events: alignWith(copied, wanted) } };
  });
  const rename = renamer([...own, ...tables.flatMap(({ commits }) => commits)], sheet.tables);
  const branched: CharacterEvent = { type: 'character.branched', from: sheet.name, name };
  const threads = [
    restamped(own.map(rename), { when: momentOf(table), events: [branched] }),
    ...tables.map(({ commits, last }) => restamped(commits.map(rename), last)),
  ];
  const ids = threads.map(([first]) => (first as Stored).thread);
  await library.merge(
    threads.flat(),
    ids.map((id) => newSecret(id)),
  );
  return ids[0] as string;
}
