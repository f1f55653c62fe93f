import { isInPlay } from '#engine/character.ts';
import { isShared, type SharedEvent } from '#engine/shared-table.ts';
import { momentOf } from '#engine/table.ts';
import type { Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { OpenThreads } from './open-threads.ts';

type Naming = Extract<SharedEvent, { type: 'table.character-named' }>;

function namingsAt(threads: OpenThreads, table: string): Naming[] {
  const { names, players } = threads.tableOf(table).state;
  const isGamemaster = threads.isGamemasterAt(table);
  return [...threads.characters.values()]
    .filter(({ id, state }) => state.table === table && (players.has(id) || isGamemaster))
    .filter(({ id, state }) => names.has(id) || (state.role === 'party' && isInPlay(state)))
    .filter(({ id }) => threads.plays(id) && threads.isSeatedAt(table, id) && !threads.whyApart(id))
    .sort((a, b) => a.began - b.began)
    .flatMap(({ id: character, state }) => {
      const name = state.namedAt === table && state.role === 'party' && isInPlay(state) ? state.name : '';
      return names.get(character) === name ? [] : { type: 'table.character-named', character, name };
    });
}

/**
 * What tells each shared table the names that the characters played here go by. Two devices that hold different copies
 * of a sheet must not correct each other for ever, so with `onlyNew` no name that was given is changed.
 */
export function shownNames(threads: OpenThreads, onlyNew: boolean): Draft[] {
  return [...threads.tables.values()]
    .filter(({ state, needsUpdate }) => isShared(state) && !needsUpdate)
    .flatMap(({ id: thread, state }) => {
      const events = namingsAt(threads, thread)
        .filter(({ character }) => !onlyNew || !state.names.get(character))
        .map(threads.modelOf(thread).write);
      const step = { title: 'Who is here' };
      return events.length > 0 ? { id: newId(), thread, when: momentOf(state), step, events } : [];
    });
}
