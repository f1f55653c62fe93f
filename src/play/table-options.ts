import type { Option } from '#engine/field.ts';
import { gamemasterOf } from '#engine/gamemaster.ts';
import { listed } from '#engine/words.ts';
import type { OpenThreads } from './open-threads.ts';

/** The people who sit at a table now, but for this phone's owner. */
function othersAt(threads: OpenThreads, table: string): string[] {
  const { members, departed } = threads.tableOf(table).state;
  return [...members].flatMap(([member, name]) =>
    departed.has(member) || member === threads.roleAt(table)?.me ? [] : name,
  );
}

function sharingOf(threads: OpenThreads, table: string): string {
  const role = threads.roleAt(table);
  if (role?.isRemoved) return 'You no longer sit there';
  if (!role) return 'Private to this phone';
  return `Shared with ${listed(othersAt(threads, table)) || 'nobody yet'}`;
}

const MOST_NAMED = 3;

/** A table as something to pick. Tables often share a name, so it says who is there. */
export function tableOption(threads: OpenThreads, id: string): Option {
  const names = threads.seatedAt(id).map(({ state }) => state.name);
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  const seated = listed([...names.slice(0, MOST_NAMED), ...more]) || 'no characters';
  return { id, label: threads.tableOf(id).state.name, detail: `${sharingOf(threads, id)} · ${seated}` };
}

/** What other people lose or gain when a character changes table, perhaps for a new one. */
export function moveWarnings(threads: OpenThreads, character: string, to?: string): string[] {
  const { name, table } = threads.character(character).state;
  const isShared = (id: string): boolean => !threads.isHandedOver(character) && Boolean(threads.roleAt(id)?.isMember);
  const group = listed(othersAt(threads, table));
  return [
    isShared(table) &&
      `${name} leaves the shared table${group && ` with ${group}`}. Its rolls and changes no longer reach them.`,
    !!to &&
      isShared(to) &&
      !threads.isGamemasterAt(to) &&
      `The ${gamemasterOf(threads.gameOf(to))} of the new table can read its whole history.`,
  ].filter((warning) => warning !== false);
}
