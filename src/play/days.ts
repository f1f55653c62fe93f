import type { Character } from '#engine/character.ts';
import { recordAll } from '#engine/recording.ts';
import { GAMEMASTERS, type RoundEvent } from '#engine/rounds.ts';
import { momentOf, type Table } from '#engine/table.ts';
import { daysMissed, PASSINGS, roundMissed } from '#engine/triggers.ts';
import type { Raised, World } from '#engine/world.ts';
import { type Commit, type Draft, hadSeen } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { LogEvent, Moment } from '#log/types.ts';
import type { OpenThreads } from './open-threads.ts';
import { retractionsOf } from './undo.ts';

// A phone that moves time on cannot write to sheets that it lacks. Any phone that holds one does so when it hears.

const BECAUSE = 'because ';
const DATE_SET = 'table.date-set';

/** A passing of time, and the commit that brought it. */
interface Move {
  readonly cause: string;
  readonly raised: Raised;
}

const causesOf = ({ claims = [] }: Commit): string[] =>
  claims.flatMap((claim) => (claim.startsWith(BECAUSE) && claim.split(' ')[1]) || []);

const holds = (table: Thread<Table>, entry: Entry, type: string): boolean =>
  table.eventsOf(entry).some((event) => event.type === type);

/** Time that the first release moved, in a commit with no `seen`, brought nothing back. */
function lastMove(table: Thread<Table>, type: string): Commit | undefined {
  const move = table.entries.findLast((entry) => holds(table, entry, type))?.commit;
  return move?.seen && move;
}

function recalled(threads: OpenThreads, table: Thread<Table>, character: Thread<Character>): Draft[] {
  const struck = new Set(table.struckEntries.map(({ commit }) => commit.id));
  const undone = (struck.size > 0 ? character.entries : []).filter(
    (entry) => causesOf(entry.commit).some((cause) => struck.has(cause)) && character.struck(entry) !== 'undone',
  );
  return retractionsOf(threads, undone);
}

/** The commit of what some passings of time do to a character. Of two phones' commits for one cause, one stands. */
function passing(threads: OpenThreads, world: World, character: Thread<Character>, moves: readonly Move[]): Draft[] {
  const [id, model] = [newId(), threads.modelOf(character.id)];
  let context = recordAll({ ...world, run: id, input: {}, memo: undefined, recorded: [], followUps: [] }, []);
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
  const when = momentOf(threads.tableOf(character.id).state);
  return [{ id, thread: character.id, when, claims, events: events.map(model.write) }];
}

/** The rounds that other phones have ended for a character, since the scene in which it last played began. */
function roundsMissed(table: Thread<Table>, character: Thread<Character>, scene: number): Move[] {
  const since = table.entries.findLastIndex(({ commit }) => commit.when.scene < scene) + 1;
  const isMeant = (absent: string, { order }: Commit): boolean =>
    absent === GAMEMASTERS
      ? !table.state.players.has(character.id) && character.began < order
      : absent === character.id;
  return table.entries.slice(since).flatMap((entry) =>
    (table.eventsOf(entry) as RoundEvent[]).flatMap((event) => {
      const isMissed = event.type === 'table.round-began' && event.absent?.some((each) => isMeant(each, entry.commit));
      return isMissed && !character.isClaimed(BECAUSE + entry.commit.id)
        ? { cause: entry.commit.id, raised: roundMissed.raise({ next: event.round }) }
        : [];
    }),
  );
}

/** When a character last played. Its last commit may come from a phone that was behind another, which had played on. */
function lastPlayed(character: Thread<Character>): Moment | undefined {
  const last = character.entries.findLast((entry) => !character.struck(entry))?.commit;
  return (
    last &&
    character.entries.reduce((then, entry) => {
      const { commit } = entry;
      return commit.when.scene > then.scene && !character.struck(entry) && !hadSeen(last, commit) ? commit.when : then;
    }, last.when)
  );
}

function caughtUp(threads: OpenThreads, table: Thread<Table>, character: Thread<Character>): Draft[] {
  const then = lastPlayed(character) ?? table.state;
  const passed = PASSINGS.flatMap(({ unit, movedBy, passed }) => {
    const [from, to] = [then[unit], table.state[unit]];
    const cause = from < to ? lastMove(table, movedBy) : undefined;
    return cause ? { cause: cause.id, raised: passed.raise({ from, to, isCaughtUp: true }) } : [];
  });
  const moves = [...roundsMissed(table, character, then.scene), ...passed];
  // It is the table's doing, so nothing is asked of the character's player.
  return moves.length > 0 ? passing(threads, threads.worldOf(table.id), character, moves) : [];
}

function madeUp(threads: OpenThreads, table: Thread<Table>, character: Thread<Character>): Draft[] {
  const [to, cause] = [table.state.day, lastMove(table, DATE_SET)];
  if (!cause) return [];
  const isPassing = ({ commit }: Pick<Entry, 'commit'>): boolean =>
    causesOf(commit).some((id) => table.entry(id) && holds(table, table.entry(id) as Entry, DATE_SET)) ||
    (table.runs.get(commit.run ?? '') ?? []).some((entry) => holds(table, entry, DATE_SET));
  const standing = character.entries.filter((entry) => !character.struck(entry));
  // A phone that played on had let the days pass for all that it had seen, unless another phone's passing beat its own.
  const wasBeaten = character.struckEntries.some((entry) => character.struck(entry) === 'rival' && isPassing(entry));
  const marks = [standing.findLast(isPassing), !wasBeaten && standing.find(({ commit }) => commit.when.day === to)];
  const isUnseen = ({ commit }: Entry): boolean => !marks.some((mark) => mark && hadSeen(mark.commit, commit));
  const isEarlier = (entry: Entry): boolean => entry.commit.when.day < to && !isPassing(entry);
  const takenBy = ({ commit }: Entry): Entry[] =>
    (commit.retracts ?? []).flatMap((id) => character.entry(id) ?? []).filter(isEarlier);
  const late = standing.filter((entry) => isUnseen(entry) && (isEarlier(entry) || takenBy(entry).length > 0));
  const taken = late.flatMap(takenBy);
  const [events, undone] = [late.flatMap((entry) => character.eventsOf(entry)), taken.flatMap(({ events }) => events)];
  if (events.length + undone.length === 0) return [];
  const from = [...late, ...taken].reduce((first, { commit }) => Math.min(first, commit.when.day), to);
  const given = standing
    .filter((entry) => entry.commit.when.day >= from && isPassing(entry))
    .flatMap((entry) => character.eventsOf(entry));
  const sheet = character.stateHolding((commit) => commit.when.day < to || !!commit.retracts || isPassing({ commit }));
  const world = { ...threads.worldOf(table.id), table: table.stateBy(cause.order) };
  return passing(threads, { ...world, others: new Map([[character.id, sheet]]) }, character, [
    {
      cause: `${cause.id} ${late.at(-1)?.commit.id}`,
      raised: daysMissed.raise({ from, to, events, undone, given, today: character.state }),
    },
  ]);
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

/** What the rounds, scenes, days and game sessions since its last commit do to each character. */
export const daysCaughtUp = (threads: OpenThreads): Draft[] => forEachSeated(threads, caughtUp);

/** What the days do to whatever was played on an earlier one, and has arrived or been undone only since they passed. */
export const daysMadeUp = (threads: OpenThreads): Draft[] => forEachSeated(threads, madeUp);
