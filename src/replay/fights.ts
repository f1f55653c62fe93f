import { type Fight, fightThread } from '#engine/fight.ts';
import type { FightNotice } from '#engine/rounds.ts';
import type { TableWorld } from '#engine/world.ts';
import type { Thread } from '#log/thread.ts';
import type { LogEvent } from '#log/types.ts';
import type { Library } from '#play/library.ts';

export function threadOf(library: Library, table: string, { key }: FightNotice): Thread<Fight> | undefined {
  return library.fights.get(fightThread(table, key));
}

/** Loads all that a replay of a fight needs. */
export async function loadFight(library: Library, table: string, notice: FightNotice): Promise<void> {
  await library.loadPast([table, fightThread(table, notice.key)]);
  await library.loadPast([...(threadOf(library, table, notice)?.state.fighters.keys() ?? [])]);
}

/** The table as it stood at the end of a round, which the first event that `ends` accepts marks. With none, it is the present. */
export function fightAt(
  library: Library,
  tableId: string,
  notice: FightNotice,
  round: number,
  ends: (event: LogEvent) => boolean,
): TableWorld {
  const thread = threadOf(library, tableId, notice);
  const end =
    thread?.entries.find((entry) => thread.eventsOf(entry).some(ends)) ??
    (library.tableOf(tableId).state.fight?.key === notice.key ? undefined : thread?.entries.at(-1));
  // A step's commits share one wall time, in whatever threads they are.
  const then = <State>(each: Thread<State>): State => each.stateHolding(({ wall }) => !end || wall <= end.commit.wall);
  const fight = thread && then(thread);
  const held = [...(fight?.fighters.keys() ?? [])].flatMap((id) => library.characters.get(id) ?? []);
  return {
    game: library.gameOf(tableId),
    owner: tableId,
    tableId,
    table: {
      ...then(library.tableOf(tableId)),
      scene: notice.scene,
      fight: notice,
      round: notice.firstRound + round - 1,
    },
    others: new Map(held.map((each) => [each.id, then(each)])),
    fight,
  };
}
