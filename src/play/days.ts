import type { Character } from '#engine/character.ts';
import { recordAll } from '#engine/recording.ts';
import { momentOf, type Table } from '#engine/table.ts';
import { PASSINGS } from '#engine/triggers.ts';
import type { Context } from '#engine/world.ts';
import type { Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { Thread } from '#log/thread.ts';
import type { LogEvent } from '#log/types.ts';
import type { OpenThreads } from './open-threads.ts';
import { retractionsOf } from './undo.ts';

// A phone that moves time on cannot write to sheets that it lacks. Any phone that holds one does so when it hears.

const BECAUSE = 'because ';

function recalled(threads: OpenThreads, table: Thread<Table>, character: Thread<Character>): Draft[] {
  const causes = new Set(table.struckEntries.map(({ commit }) => BECAUSE + commit.id));
  const undone = (causes.size > 0 ? character.entries : []).filter(
    (entry) => entry.commit.claims?.some((claim) => causes.has(claim)) && character.struck(entry) !== 'undone',
  );
  return retractionsOf(threads, undone);
}

function caughtUp(threads: OpenThreads, table: Thread<Table>, character: Thread<Character>): Draft[] {
  const then = character.entries.findLast((entry) => !character.struck(entry))?.commit.when ?? table.state;
  const moves = PASSINGS.flatMap(({ unit, movedBy, passed }) => {
    const [from, to] = [then[unit], table.state[unit]];
    const isMove = ({ type }: { type: string }): boolean => type === movedBy;
    const cause = from < to ? table.entries.findLast((entry) => table.eventsOf(entry).some(isMove))?.commit : undefined;
    // A date that the first release moved, and which has no `seen`, brought nothing back.
    return cause?.seen ? { cause: cause.id, raised: passed.raise({ from, to }) } : [];
  });
  if (moves.length === 0) return [];
  const [id, model] = [newId(), threads.modelOf(character.id)];
  // It is the table's doing, so nothing is asked of the character's player.
  let context: Context = {
    ...threads.worldOf(table.id),
    run: id,
    input: {},
    memo: undefined,
    recorded: [],
    followUps: [],
  };
  const eventsSoFar = (): LogEvent[] =>
    context.recorded.flatMap(({ thread, event }) => (thread === character.id ? event : []));
  const causes = new Set<string>();
  for (const { cause, raised } of moves) {
    const before = eventsSoFar().length;
    context = recordAll(context, [raised], character.id);
    if (eventsSoFar().length > before) causes.add(BECAUSE + cause);
  }
  const events = eventsSoFar();
  const claims = [...events.flatMap((event) => model.claim(event) ?? []), ...causes];
  if (events.length === 0 || claims.some((claim) => character.isClaimed(claim))) return [];
  return [{ id, thread: character.id, when: momentOf(table.state), claims, events: events.map(model.write) }];
}

function forEachSeated(threads: OpenThreads, draftsFor: typeof recalled): Draft[] {
  return [...threads.tables.values()].flatMap((table) =>
    threads
      .seatedAt(table.id)
      .filter(({ id, needsUpdate }) => !needsUpdate && !threads.isHandedOver(id))
      .flatMap((character) => draftsFor(threads, table, character)),
  );
}

/** What takes back the days of a date that was undone. */
export const daysRecalled = (threads: OpenThreads): Draft[] => forEachSeated(threads, recalled);

/** What the days, scenes and game sessions since its last commit do to each character. */
export const daysCaughtUp = (threads: OpenThreads): Draft[] => forEachSeated(threads, caughtUp);
