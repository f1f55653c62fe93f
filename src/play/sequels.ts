import { nameFor } from '#engine/companions.ts';
import type { SharedEvent } from '#engine/shared-table.ts';
import type { Entry } from '#log/thread.ts';
import type { OpenThreads } from './open-threads.ts';
import { standingIn } from './step.ts';

/** What everyone saw come of the requests that a commit of a table's made, once another phone had applied them. */
export function sequelsOf(threads: OpenThreads, { commit, events }: Entry): string[] {
  const asked = (events as SharedEvent[]).flatMap((event) =>
    event.type === 'table.request-made' ? event.request.id : [],
  );
  if (asked.length === 0) return [];
  const [table, world] = [threads.thread(commit.thread), threads.worldOf(commit.thread)];
  const settles = (event: SharedEvent): boolean => event.type === 'table.request-settled' && asked.includes(event.id);
  const run = table.entries.findLast((entry) => (table.eventsOf(entry) as SharedEvent[]).some(settles))?.commit.run;
  if (!run) return [];
  const seen = [...threads.fights.values()].flatMap((fight) =>
    standingIn(fight, run)
      .flatMap((entry) => entry.events)
      .flatMap(
        (event) => world.game.recount?.(event, (id) => nameFor({ ...world, fight: fight.state }, table.id, id)) ?? [],
      ),
  );
  return seen.length > 0 ? seen : ['Their phone has answered it.'];
}
