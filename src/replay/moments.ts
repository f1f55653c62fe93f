import type { Character } from '#engine/character.ts';
import { isInPlay } from '#engine/character.ts';
import { fightIn } from '#engine/fight.ts';
import type { World } from '#engine/world.ts';
import { clockOf } from '#log/commit.ts';
import type { Entry, Thread } from '#log/thread.ts';
import { echoOf } from '#play/echoes.ts';
import type { OpenThreads } from '#play/open-threads.ts';
import { dayAfter } from './episodes.ts';

/** The last commit of a moment, which must be among those that are open. */
export function entryAt({ entries, snapshot }: Thread<unknown>, moment: number): Entry {
  return entries[moment - (snapshot?.moments ?? 0) - 1] as Entry;
}

/** How far another thread had got, by order time, just before or just after a step of this one. */
export function orderBeside(
  library: OpenThreads,
  other: Thread<unknown>,
  entry: Entry,
  side: 'before' | 'after',
): number {
  const echo = echoOf(library, other, entry);
  if (echo) return echo.commit.order - Number(side === 'before');
  const isTrue = ({ commit }: Entry): boolean => clockOf(commit) === commit.order;
  if (isTrue(entry) && other.entries.slice(-1).every(isTrue)) return entry.commit.order;
  return other.entries.findLast(({ commit }) => clockOf(commit) <= clockOf(entry.commit))?.commit.order ?? 0;
}

function worldAround(library: OpenThreads, entry: Entry, sheet: Character, side: 'before' | 'after'): World {
  const { thread: owner, when } = entry.commit;
  const stateOf = <State>(other: Thread<State>): State => other.stateBy(orderBeside(library, other, entry, side));
  const others = [...library.characters.values()]
    .filter(({ id, state }) => id !== owner && state.tables.has(sheet.table))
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
    table: movedOn ? table : { ...table, ...when, day: side === 'after' ? dayAfter(library, entry) : when.day },
  };
}

/** A character, its table and its companions at a moment. */
export function worldAt(library: OpenThreads, owner: string, moment: number): World {
  const thread = library.character(owner);
  const sheet = thread.stateAt(moment - (thread.snapshot?.moments ?? 0));
  return worldAround(library, entryAt(thread, moment), sheet, 'after');
}

/** The world in which a step was taken. */
export function worldBefore(library: OpenThreads, entry: Entry): World {
  return worldAround(library, entry, library.character(entry.commit.thread).stateSeenBy(entry), 'before');
}
