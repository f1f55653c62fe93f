import type { Character } from '#engine/character.ts';
import { momentOf, type Table } from '#engine/table.ts';
import { type Commit, type Draft, hadSeen } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { Entry, Thread } from '#log/thread.ts';
import { sourceOf } from './echoes.ts';
import type { OpenThreads } from './open-threads.ts';
import { causesOf, counts, DATE_SET, daysIn, holds, sinceSeated } from './passings.ts';
import { stepOf } from './step.ts';
import { retractionsOf } from './undo.ts';

// Passings that no longer hold are taken back here. Whatever time is still owed for is then let pass afresh.

/** Unlike a retraction, it does not put all that was played since in question. */
function dropping(table: Thread<Table>, character: Thread<Character>, entries: readonly Entry[]): Draft[] {
  const drops = entries.flatMap(({ commit, events }) => events.map((_, place): [string, number] => [commit.id, place]));
  return drops.length > 0
    ? [{ id: newId(), thread: character.id, when: momentOf(table.state), drops, events: [] }]
    : [];
}

/** Those for time that was undone, or that lost a conflict. A date that the table has reached anyway keeps its own. */
export function recalled(threads: OpenThreads, table: Thread<Table>, character: Thread<Character>): Draft[] {
  const now = JSON.stringify(momentOf(table.state));
  const isReached = (move: Entry): boolean =>
    holds(move, DATE_SET) && JSON.stringify(momentOf(move.events.reduce(table.fold.evolve, table.state))) === now;
  function goneBehind(entry: Entry): Entry | undefined {
    const isBeyond = (daysIn(entry.commit)?.to ?? 0) > table.state.day && character.eventsOf(entry).length > 0;
    const source = isBeyond ? sourceOf(threads, entry) : undefined;
    const moves = [...causesOf(entry.commit), source?.commit.id ?? ''].flatMap((id) => table.entry(id) ?? []);
    return moves.find((move) => !counts(table, move) && !isReached(move));
  }
  const stale = character.entries.filter(
    (entry) => entry.commit.claims && goneBehind(entry) && character.struck(entry) !== 'undone',
  );
  const undone = stale.filter((entry) => table.struck(goneBehind(entry) as Entry));
  const beaten = stale.filter((entry) => !undone.includes(entry) && counts(character, entry));
  return [...retractionsOf(threads, undone), ...dropping(table, character, beaten)];
}

/** Whether one of two phones' passings for the same days had seen earlier play that the other had not. */
function knewMore({ entries }: Thread<Character>, one: Commit, other: Commit): boolean {
  const day = daysIn(one)?.to ?? 0;
  return entries.some(
    ({ commit, events }) =>
      commit.when.day < day && events.length > 0 && !daysIn(commit) && hadSeen(one, commit) && !hadSeen(other, commit),
  );
}

/** Those that were counted on from a passing that has gone, and so would skip some rest or give it twice. */
export function disjointed(_threads: OpenThreads, table: Thread<Table>, character: Thread<Character>): Draft[] {
  const lost: Entry[] = [];
  let last: Entry | undefined;
  function isOutOfJoint({ commit }: Entry, since?: number): boolean {
    const gone = lost.findLast((each) => daysIn(each.commit)?.to === since && hadSeen(commit, each.commit))?.commit;
    const unseen = last && !hadSeen(commit, last.commit) ? last.commit : undefined;
    if (since !== (last && daysIn(last.commit)?.to)) return Boolean(gone ?? unseen);
    return !!gone && !!unseen && knewMore(character, gone, unseen);
  }
  for (const entry of sinceSeated(character)) {
    const days = daysIn(entry.commit);
    if (!days) continue;
    if (!counts(character, entry) || (!stepOf(entry) && isOutOfJoint(entry, days.since))) lost.push(entry);
    else last = entry;
  }
  return dropping(
    table,
    character,
    lost.filter((entry) => counts(character, entry)),
  );
}
