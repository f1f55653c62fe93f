import { nameFor } from '#engine/companions.ts';
import { gamemasterOf } from '#engine/gamemaster.ts';
import type { ChangeRequest, SharedEvent } from '#engine/shared-table.ts';
import { capitalised } from '#engine/words.ts';
import type { Entry } from '#log/thread.ts';
import type { OpenThreads } from './open-threads.ts';
import { personBehind } from './people.ts';
import { standingIn } from './step.ts';

export const requestsIn = ({ events }: Entry): ChangeRequest[] =>
  (events as SharedEvent[]).flatMap((event) => (event.type === 'table.request-made' ? event.request : []));

/** What has come of each request that a commit of a table's made. */
export function sequelsOf(threads: OpenThreads, entry: Entry): string[] {
  const { thread } = entry.commit;
  if (threads.thread(thread).struck(entry)) return [];
  return [...new Set(requestsIn(entry).flatMap((request) => sequelOf(threads, thread, request)))];
}

/** Who has applied or declined a request, or is yet to. In a fight, it is what everyone saw. */
export function sequelOf(threads: OpenThreads, tableId: string, { id, character }: ChangeRequest): string[] {
  const [table, world] = [threads.tableOf(tableId), threads.worldOf(tableId)];
  const settling = (entry: Entry) =>
    (table.eventsOf(entry) as SharedEvent[]).flatMap((event) =>
      event.type === 'table.request-settled' && event.id === id ? event : [],
    )[0];
  const answer = table.entries.findLast(settling);
  const { members, players, requests } = table.state;
  const player = members.get(players.get(character) ?? '') ?? `the ${gamemasterOf(world.game)}`;
  if (!answer) return requests.has(id) ? [`Waiting for ${player} to apply it.`] : [];
  const [run, applied] = [answer.commit.run ?? '', settling(answer)?.applied];
  const verb = applied === undefined ? 'answered' : applied ? 'applied' : 'declined';
  const seen = [...threads.fights.values()].flatMap((fight) =>
    standingIn(fight, run)
      .flatMap((entry) => entry.events)
      .flatMap(
        (event) => world.game.recount?.(event, (id) => nameFor({ ...world, fight: fight.state }, table.id, id)) ?? [],
      ),
  );
  return seen.length > 0 ? seen : [`${personBehind(threads, answer) ?? capitalised(player)} ${verb} it.`];
}
