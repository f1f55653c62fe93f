import type { Character } from '#engine/character.ts';
import { isInPlay } from '#engine/character.ts';
import { fightIn } from '#engine/fight.ts';
import type { World } from '#engine/world.ts';
import { clockOf } from '#log/commit.ts';
import type { Entry, Thread, WholeThread } from '#log/thread.ts';
import { echoOf } from '#play/echoes.ts';
import type { Library } from '#play/library.ts';

// A moment is a count of a character's commits. Outside memory it goes by the id of the last of them, which a late
// commit cannot shift.

export function momentNamed(thread: WholeThread<unknown>, commit: string): number | undefined {
  return thread.entries.findIndex((entry) => entry.commit.id === commit) + 1 || undefined;
}

export function entryAt(thread: WholeThread<unknown>, moment: number): Entry {
  return thread.entries[moment - 1] as Entry;
}

export function stands(thread: Thread<unknown>, entry: Entry): boolean {
  return !entry.commit.retracts && !thread.struck(entry);
}

/** Where a replay pauses: after each run that stands, and wherever one gave way to another. */
export function stopsOf(thread: WholeThread<unknown>): number[] {
  const stops: number[] = [];
  let run: string | undefined;
  thread.entries.forEach((entry, index) => {
    if (!stands(thread, entry)) return;
    if (run && run === entry.commit.run) stops.pop();
    stops.push(index + 1);
    run = entry.commit.run;
  });
  return stops;
}

/** How far another thread had got, by order time, just before or just after a step of this one. */
export function orderBeside(library: Library, other: Thread<unknown>, entry: Entry, side: 'before' | 'after'): number {
  const echo = echoOf(library, other, entry);
  if (echo) return echo.commit.order - Number(side === 'before');
  const isTrue = ({ commit }: Entry): boolean => clockOf(commit) === commit.order;
  if (isTrue(entry) && other.entries.slice(-1).every(isTrue)) return entry.commit.order;
  return other.entries.findLast(({ commit }) => clockOf(commit) <= clockOf(entry.commit))?.commit.order ?? 0;
}

function worldAround(library: Library, entry: Entry, sheet: Character, side: 'before' | 'after'): World {
  const { thread: owner, when } = entry.commit;
  const stateOf = <State>(other: Thread<State>): State => other.stateBy(orderBeside(library, other, entry, side));
  const others = [...library.characters.values()]
    .filter(({ id, state }) => id !== owner && state.game === sheet.game)
    .map((other) => [other.id, stateOf(other)] as const)
    .filter(([, state]) => state.table === sheet.table && isInPlay(state));

  const seat = library.tables.get(sheet.table);
  const table = seat ? stateOf(seat) : library.gameOf(owner).table.initial;
  const fight = library.fights.get(fightIn({ tableId: sheet.table, table }) ?? '');
  // Two threads' clocks can disagree, so the commit's own date is trusted, unless its step moved the table on.
  const movedOn =
    side === 'after' &&
    seat &&
    (echoOf(library, seat, entry) || entry.events.some(({ type }) => type === 'character.moved'));
  return {
    game: library.gameOf(owner),
    owner,
    sheet,
    tableId: sheet.table,
    others: new Map(others),
    fight: fight && stateOf(fight),
    table: movedOn ? table : { ...table, ...when },
  };
}

/** A character, its table and its companions at a moment. */
export function worldAt(library: Library, owner: string, moment: number): World {
  const thread = library.history(owner);
  return worldAround(library, entryAt(thread, moment), thread.stateAt(moment), 'after');
}

/** The world in which a step was taken. */
export function worldBefore(library: Library, entry: Entry): World {
  return worldAround(library, entry, library.character(entry.commit.thread).stateSeenBy(entry), 'before');
}
