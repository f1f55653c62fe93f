import { fightIn } from '#engine/fight.ts';
import { momentOf } from '#engine/table.ts';
import type { Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { OpenThreads } from './open-threads.ts';

/** The commits by which the gamemaster's phone, which reads every sheet, tells the others how each fighter looks. */
export function sightings(threads: OpenThreads): Draft[] {
  return [...threads.tables.values()]
    .filter(({ id, state }) => state.fight && threads.isGamemasterAt(id))
    .flatMap(({ id }) => {
      const world = threads.worldOf(id);
      const thread = threads.fights.get(fightIn(world) ?? '');
      const events = thread && !thread.needsUpdate ? [...(world.game.showInFight?.(world) ?? [])] : [];
      return thread && events.length > 0 ? { id: newId(), thread: thread.id, when: momentOf(world.table), events } : [];
    });
}
