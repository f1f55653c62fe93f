import type { Character, CharacterEvent } from '#engine/character.ts';
import { withEntry } from '#engine/collections.ts';
import { recordAll } from '#engine/recording.ts';
import { GAMEMASTERS, type RoundEvent } from '#engine/rounds.ts';
import { momentOf, type Table } from '#engine/table.ts';
import { daysPassed, PASSINGS, roundMissed } from '#engine/triggers.ts';
import type { World } from '#engine/world.ts';
import { type Commit, type Draft, hadSeen } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { Entry, Thread } from '#log/thread.ts';
import type { LogEvent, Moment } from '#log/types.ts';
import { disjointed, recalled } from './days-recalled.ts';
import { lateMoves } from './late-play.ts';
import type { OpenThreads } from './open-threads.ts';
import {
  causeClaim,
  causesOf,
  counts,
  DATE_SET,
  dayReached,
  daysClaim,
  daysIn,
  follows,
  isAhead,
  isTakingBack,
  type Move,
  sinceSeated,
} from './passings.ts';

// A phone that moves time on cannot write to sheets that it lacks. Any phone that holds one does so when it hears.

/** The commit that brought a count to where it stands. One of the first release's, with no `seen`, brought nothing back. */
function lastMove(table: Thread<Table>, unit: keyof Moment, type: string): Commit | undefined {
  const arrives = (event: LogEvent & Partial<Moment> & { to?: number }): boolean =>
    event.type === type && (event.to ?? event[unit]) === table.state[unit];
  const move = table.entries.findLast((entry) => table.eventsOf(entry).some(arrives))?.commit;
  return move?.seen && move;
}

/** The commit of what some time does to a character. Of two phones' commits for one cause, one stands. */
function passing(threads: OpenThreads, world: World, character: Thread<Character>, moves: readonly Move[]): Draft[] {
  const [id, model] = [newId(), threads.modelOf(character.id)];
  const when = momentOf(threads.tableOf(character.id).state);
  const events: LogEvent[] = [];
  const causes = new Set<string>();
  let hasDays = false;
  for (const { cause, raised, sheet = character.state, isOfDays = false } of moves) {
    const others = withEntry(world.others, character.id, events.reduce(character.fold.evolve, sheet));
    const opening = { ...world, others, run: id, input: {}, memo: undefined, recorded: [], followUps: [] };
    const own = recordAll(opening, [raised], character.id).recorded.filter(({ thread }) => thread === character.id);
    if (own.length === 0) continue;
    events.push(...own.map(({ event }) => event));
    causes.add(causeClaim(cause));
    hasDays ||= isOfDays;
  }
  const claims = [...events.flatMap((event) => model.claim(event) ?? []), ...causes];
  if (events.length === 0 || claims.some((claim) => character.isClaimed(claim))) return [];
  if (hasDays) claims.push(daysClaim(character, when.day));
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
      return isMissed && !character.isClaimed(causeClaim(entry.commit.id))
        ? { cause: entry.commit.id, raised: roundMissed.raise({ next: event.round }) }
        : [];
    }),
  );
}

/** When a character came to its table, if from another. The move itself is dated by the one that it left. */
function arrivalOf(table: Thread<Table>, character: Thread<Character>): Moment | undefined {
  const move = character.entries[character.entries.length - sinceSeated(character).length - 1];
  const event = (move?.events as CharacterEvent[] | undefined)?.find((each) => each.type === 'character.moved');
  if (!move || !event) return undefined;
  const { scene, session } = table.stateBy(move.commit.order);
  return { day: event.toDay, scene: event.toScene ?? scene, session };
}

/** When a character last played. Its last commit may come from a phone that was behind another, which had played on. */
function lastPlayed(character: Thread<Character>): Moment | undefined {
  const isPlay = (entry: Entry): boolean => !character.struck(entry) && !isTakingBack(entry.commit);
  const entries = sinceSeated(character);
  const last = entries.findLast(isPlay)?.commit;
  return (
    last &&
    entries.reduce((then, entry) => {
      const { commit } = entry;
      return commit.when.scene > then.scene && isPlay(entry) && !hadSeen(last, commit) ? commit.when : then;
    }, last.when)
  );
}

/** The earliest passing that has ceased to count, and that no other has made good. */
function firstLost(table: Thread<Table>, character: Thread<Character>): Commit | undefined {
  const isPassing = ({ commit }: Entry): boolean =>
    causesOf(commit).length > 0 || (!commit.step && follows(table, commit, 'table.scene-began')) || !!daysIn(commit);
  const passings = sinceSeated(character).filter((entry) => entry.commit.claims && isPassing(entry));
  const last = passings.findLast((entry) => counts(character, entry))?.commit;
  const reached = dayReached(character) ?? Number.NEGATIVE_INFINITY;
  const isMadeGood = (commit: Commit): boolean =>
    (!!last && hadSeen(last, commit)) || (daysIn(commit)?.to ?? Number.POSITIVE_INFINITY) <= reached;
  return passings.find((entry) => !counts(character, entry) && !isMadeGood(entry.commit))?.commit;
}

/** When a passing began. One that is part of a step is dated then, and one written afterwards at its end. */
function startOf(character: Thread<Character>, lost: Commit): Moment | undefined {
  const isBefore = (entry: Entry): boolean =>
    hadSeen(lost, entry.commit) && counts(character, entry) && !isTakingBack(entry.commit);
  return lost.run ? lost.when : sinceSeated(character).findLast(isBefore)?.commit.when;
}

/** Days that pass afresh stop at each one played on since, so that a wound has only the rest that came after it. */
function daysAgain(character: Thread<Character>, lost: Commit, from: number, to: number): Omit<Move, 'cause'>[] {
  const isSince = (commit: Commit): boolean => !hadSeen(lost, commit) && !isTakingBack(commit) && !daysIn(commit);
  const played = character.entries.flatMap(({ commit }) => (isSince(commit) ? commit.when.day : []));
  const stops = [...new Set([...played.filter((day) => from < day && day < to), to])].sort((a, b) => a - b);
  return stops.map((stop, place) => ({
    raised: daysPassed.raise({ from: stops[place - 1] ?? from, to: stop }),
    sheet: character.stateHolding((commit) => commit.when.day < stop || !isSince(commit)),
  }));
}

function caughtUp(threads: OpenThreads, table: Thread<Table>, character: Thread<Character>): Draft[] {
  const lost = firstLost(table, character);
  const played = lastPlayed(character) ?? arrivalOf(table, character) ?? table.state;
  const then = (lost && (startOf(character, lost) ?? arrivalOf(table, character))) ?? played;
  const passed = PASSINGS.flatMap(({ unit, movedBy, passed }): Move[] => {
    const [from, to] = [then[unit], table.state[unit]];
    const cause = from < to ? lastMove(table, unit, movedBy) : undefined;
    if (!cause) return [];
    const span = { raised: passed.raise({ from, to }) };
    if (unit !== 'day') return [{ ...span, cause: cause.id }];
    const reached = dayReached(character) ?? to;
    return [
      // Once more days have passed for late play, nothing shows that it missed the earlier ones.
      ...(reached < to ? lateMoves(table, character, cause, reached) : []),
      ...(lost ? daysAgain(character, lost, from, to) : [span]).map((each) => ({
        ...each,
        cause: cause.id,
        isOfDays: true,
      })),
    ];
  });
  const moves = [...roundsMissed(table, character, played.scene), ...passed];
  // It is the table's doing, so nothing is asked of the character's player.
  return moves.length > 0 ? passing(threads, threads.worldOf(table.id), character, moves) : [];
}

function madeUp(threads: OpenThreads, table: Thread<Table>, character: Thread<Character>): Draft[] {
  const cause = lastMove(table, 'day', DATE_SET);
  const moves = cause && !isAhead(character, table.state) ? lateMoves(table, character, cause, table.state.day) : [];
  if (!cause || moves.length === 0) return [];
  return passing(threads, { ...threads.worldOf(table.id), table: table.stateBy(cause.order) }, character, moves);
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

/** What takes back days that were counted on from others which have since gone. */
export const daysDisjointed = (threads: OpenThreads): Draft[] => forEachSeated(threads, disjointed);

/** What the rounds, scenes, days and game sessions since its last commit do to each character. */
export const daysCaughtUp = (threads: OpenThreads): Draft[] => forEachSeated(threads, caughtUp);

/** What the days do to play that came too late for them. */
export const daysMadeUp = (threads: OpenThreads): Draft[] => forEachSeated(threads, madeUp);
