import type { Character } from '#engine/character.ts';
import { recordAll } from '#engine/recording.ts';
import { momentOf, type Table } from '#engine/table.ts';
import { daysPassed } from '#engine/triggers.ts';
import type { Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { Thread } from '#log/thread.ts';
import type { OpenThreads } from './open-threads.ts';
import { retractionsOf } from './undo.ts';

// A phone that moves the date cannot write to sheets that it lacks. Any phone that holds one does so when it hears.

const BECAUSE = 'because ';

function recalled(threads: OpenThreads, table: Thread<Table>, character: Thread<Character>): Draft[] {
  const causes = new Set(table.struckEntries.map(({ commit }) => BECAUSE + commit.id));
  const undone = (causes.size > 0 ? character.entries : []).filter(
    (entry) => entry.commit.claims?.some((claim) => causes.has(claim)) && character.struck(entry) !== 'undone',
  );
  return retractionsOf(threads, undone);
}

function caughtUp(threads: OpenThreads, table: Thread<Table>, character: Thread<Character>): Draft[] {
  const to = table.state.day;
  const from = character.entries.findLast((entry) => !character.struck(entry))?.commit.when.day ?? to;
  const isMove = ({ type }: { type: string }): boolean => type === 'table.date-set';
  const cause = from < to ? table.entries.findLast((entry) => table.eventsOf(entry).some(isMove))?.commit : undefined;
  // A date that the first release moved, and which has no `seen`, brought nothing back.
  if (!cause?.seen) return [];
  const [id, model] = [newId(), threads.modelOf(character.id)];
  const context = {
    ...threads.worldOf(character.id),
    run: id,
    input: {},
    memo: undefined,
    recorded: [],
    followUps: [],
  };
  const events = recordAll(context, [daysPassed.raise({ from, to })])
    .recorded.filter(({ thread }) => thread === character.id)
    .map(({ event }) => event);
  const claims = [...events.flatMap((event) => model.claim(event) ?? []), `${BECAUSE}${cause.id}`];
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

/** What the days since its last commit do to each character. */
export const daysCaughtUp = (threads: OpenThreads): Draft[] => forEachSeated(threads, caughtUp);
