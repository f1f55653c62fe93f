import type { CharacterEvent, Role } from '#engine/character.ts';
import { PlayError } from '#engine/errors.ts';
import type { TableEvent } from '#engine/table.ts';
import { momentOf } from '#engine/table.ts';
import type { Draft } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import type { LogEvent, Moment } from '#log/types.ts';
import { newDeed } from '#sync/roster/deed.ts';
import type { Library } from './library.ts';
import { validateEvents } from './validate.ts';

export interface NewCharacter {
  readonly game: string;
  readonly name: string;
  /** An existing table's thread. Without one, the character gets a table of its own. */
  readonly table?: string;
  /** For a table of its own. */
  readonly tableName?: string;
  readonly role?: Role;
  /** Everyone at its table may know its name. */
  readonly isNamed?: boolean;
  /** What the sheet holds from the start. */
  readonly events?: readonly LogEvent[];
}

// Never the character's name: a table's thread is read by everyone who later joins it.
function freshTableName(library: Library, game: string): string {
  const earlier = [...library.tables.values()].filter(({ state }) => state.game === game).length;
  return `${library.loader.games.find(({ id }) => id === game)?.title} table${earlier > 0 ? ` ${earlier + 1}` : ''}`;
}

function founding(library: Library, game: string, when: Moment, name = freshTableName(library, game)): Draft {
  const founded: TableEvent = { type: 'table.created', name, game, day: when.day };
  return { id: newId(), thread: newId(), when, events: [founded] };
}

/** Starts an empty private table on the same date as another, and returns its id. */
export async function createTableLike(library: Library, other: string): Promise<string> {
  const [{ game, day }, { initial }] = [library.tableOf(other).state, library.gameOf(other).table];
  const draft = founding(library, game, { ...momentOf(initial), day });
  await library.write([draft]);
  return draft.thread;
}

/** Starts a character's thread, and returns its id. Creation is no run, so it cannot be undone. */
export async function createCharacter(
  library: Library,
  { game, name, table, tableName, role, isNamed, events = [] }: NewCharacter,
): Promise<string> {
  const models = await library.loader.loadGame(game);
  if (!models) throw new PlayError('This version of Skein does not have that game.');
  const written = events.map(models.character.write);
  validateEvents(models.character, written);

  const deed = await newDeed();
  const when = momentOf(table ? library.tableOf(table).state : models.table.initial);
  const drafts = table ? [] : [founding(library, game, when, tableName || undefined)];
  const [thread, tableId] = [deed.thread, table ?? (drafts[0] as Draft).thread];
  const created: CharacterEvent = { type: 'character.created', name, game, table: tableId };
  const named = isNamed ? [models.character.write({ type: 'character.naming-set', table: tableId } as LogEvent)] : [];
  await library.merge([], [deed]);
  await library.write([
    ...drafts,
    {
      id: newId(),
      thread,
      when,
      events: [created, ...(role ? [{ type: 'character.role-set', role }] : []), ...named, ...written],
    },
  ]);
  if (events.length > 0) await (await import('./arrival.ts')).announceArrival(library, thread);
  return thread;
}
