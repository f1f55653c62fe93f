import type { Character } from '#engine/character.ts';
import type { Table } from '#engine/table.ts';
import { daysMissed } from '#engine/triggers.ts';
import { type Commit, hadSeen } from '#log/commit.ts';
import type { Entry, Thread } from '#log/thread.ts';
import { DATE_SET, daysIn, follows, isTakingBack, type Move, sinceSeated } from './passings.ts';

/** What the days up to one do to whatever was played on an earlier one, and has arrived or been undone only since they passed. */
export function lateMoves(table: Thread<Table>, character: Thread<Character>, cause: Commit, to: number): Move[] {
  const isPassing = ({ commit }: Pick<Entry, 'commit'>): boolean =>
    !!daysIn(commit) || follows(table, commit, DATE_SET);
  const standing = sinceSeated(character).filter((entry) => !character.struck(entry));
  const passings = standing.filter((entry) => isPassing(entry) && character.eventsOf(entry).length > 0);
  // A phone that played on had let the days pass for all that it had seen, unless another phone's passing beat its own.
  const wasBeaten = character.struckEntries.some((entry) => character.struck(entry) === 'rival' && isPassing(entry));
  const marks = [passings.at(-1), !wasBeaten && standing.find(({ commit }) => commit.when.day === to)];
  const isUnseen = ({ commit }: Entry): boolean => !marks.some((mark) => mark && hadSeen(mark.commit, commit));
  const isEarlier = (entry: Entry): boolean => entry.commit.when.day < to && !isPassing(entry);
  const takenBy = ({ commit }: Entry): Entry[] =>
    (commit.retracts ?? []).flatMap((id) => character.entry(id) ?? []).filter(isEarlier);
  const late = standing.filter((entry) => isUnseen(entry) && (isEarlier(entry) || takenBy(entry).length > 0));
  const taken = late.flatMap(takenBy);
  const [events, undone] = [late.flatMap((entry) => character.eventsOf(entry)), taken.flatMap(({ events }) => events)];
  if (events.length + undone.length === 0) return [];

  const first = [...late, ...taken].reduce((one, other) => (other.commit.when.day < one.commit.when.day ? other : one));
  const from = first.commit.when.day;
  const isGiven = ({ commit }: Entry): boolean => (daysIn(commit)?.to ?? commit.when.day + 1) > from;
  const given = passings.filter(isGiven).flatMap((entry) => character.eventsOf(entry));
  const [before, today] = [character.stateSeenBy(first), character.state];
  return [
    {
      cause: `${cause.id} ${late.at(-1)?.commit.id}`,
      raised: daysMissed.raise({ from, to, events, undone, given, before, today }),
      sheet: character.stateHolding((commit) => commit.when.day < to || isTakingBack(commit) || isPassing({ commit })),
      isOfDays: true,
    },
  ];
}
