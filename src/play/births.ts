import { groupBy } from '#engine/collections.ts';
import { isFightThread } from '#engine/fight.ts';
import { momentOf } from '#engine/table.ts';
import type { Recorded, TableWorld } from '#engine/world.ts';
import type { Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { OpenThreads } from './open-threads.ts';
import { validateEvents } from './validate.ts';

/** The first commits of the threads that a step needs and this phone lacks. They belong to no run. */
export function birthsIn(threads: OpenThreads, world: TableWorld, recorded: readonly Recorded[]): Draft[] {
  const { game, table, tableId } = world;
  const wanted = recorded.filter(({ thread, isBirth }) => (isBirth || isFightThread(thread)) && !threads.find(thread));
  return [...groupBy(wanted, ({ thread }) => thread)].map(([thread, own]) => {
    const first = { id: newId(), thread, when: momentOf(table) };
    if (isFightThread(thread))
      return { ...first, events: [{ type: 'fight.created', game: table.game, table: tableId }] };
    const events = own.map(({ event }) => game.character.write(event));
    validateEvents(game.character, events);
    return { ...first, events };
  });
}
