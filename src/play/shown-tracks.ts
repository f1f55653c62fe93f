import { isShared } from '#engine/shared-table.ts';
import { momentOf } from '#engine/table.ts';
import type { Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { OpenThreads } from './open-threads.ts';

/** What brings each shared table up to date with what the characters played here show to everyone. */
export function shownTracks(threads: OpenThreads): Draft[] {
  return [...threads.tables.values()]
    .filter(({ state, needsUpdate }) => isShared(state) && !needsUpdate)
    .flatMap(({ id: thread, state }) => {
      const played = threads
        .seatedAt(thread)
        .filter(({ id }) => state.players.has(id) && threads.plays(id) && !threads.isHandedOver(id));
      const game = threads.gameOf(thread);
      const events = played.flatMap(({ id }) => game.showAtTable?.(threads.worldOf(id)) ?? []);
      return events.length > 0
        ? { id: newId(), thread, when: momentOf(state), events: events.map(game.table.write) }
        : [];
    });
}
