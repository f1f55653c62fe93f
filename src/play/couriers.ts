import type { CharacterEvent } from '#engine/character.ts';
import type { ChangeRequest } from '#engine/shared-table.ts';
import { momentOf } from '#engine/table.ts';
import type { Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { Thread } from '#log/thread.ts';
import { notebooksAt } from './notebooks.ts';
import type { OpenThreads } from './open-threads.ts';
import { stepOf } from './step.ts';
import { retractionsOf } from './undo.ts';

// The gamemaster's phone reads every character, so it can carry a secret from one to another past the table's thread.

function entrustedIn(thread: Thread<unknown>, isStruck: boolean): ChangeRequest[] {
  return thread.entries
    .filter((entry) => 'entrusted' in Object(entry.commit.step) && Boolean(thread.struck(entry)) === isStruck)
    .flatMap((entry) => stepOf(entry)?.entrusted ?? []);
}

function deliveriesAt(library: OpenThreads, table: string): Draft[] {
  const seated = library.seatedAt(table).filter(({ needsUpdate }) => !needsUpdate);
  const senders = [...seated, ...notebooksAt(library, table).map((id) => library.character(id))];
  const standing = senders.flatMap((thread) => entrustedIn(thread, false));
  const withdrawn = senders
    .flatMap((thread) => entrustedIn(thread, true))
    .filter(({ id }) => !standing.some((request) => request.id === id));

  return seated.flatMap((thread) => {
    const { id: character, state, entries } = thread;
    const model = library.modelOf(character);
    const fresh = standing.filter((request) => request.character === character && !state.delivered.has(request.id));
    const recalled = withdrawn.filter(({ id }) => state.delivered.has(id));
    const isRecalled = (event: CharacterEvent): boolean =>
      event.type === 'character.request-delivered' && recalled.some(({ id }) => id === event.request.id);
    const undone = (recalled.length > 0 ? entries : []).filter(
      (entry) => thread.struck(entry) !== 'undone' && (entry.events as CharacterEvent[]).some(isRecalled),
    );
    return [
      ...retractionsOf(library, undone),
      ...fresh.map((request): Draft => {
        const event = { type: 'character.request-delivered', request };
        const [id, when] = [newId(), momentOf(library.tableOf(table).state)];
        return {
          id,
          run: id,
          thread: character,
          when,
          claims: [model.claim(event) ?? ''],
          events: [model.write(event)],
        };
      }),
    ];
  });
}

/** The commits that deliver secret requests, and that recall those whose steps were undone. */
export function deliveries(library: OpenThreads): Draft[] {
  return [...library.tables.keys()]
    .filter((table) => library.isGamemasterAt(table))
    .flatMap((table) => deliveriesAt(library, table));
}
