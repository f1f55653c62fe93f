import type { Field, Fields, Values } from '#engine/field.ts';
import type { Library } from '#play/library.ts';
import { tableOption } from '#play/table-options.ts';

export const BY_NAME = {
  kind: 'toggle',
  key: 'isNamed',
  label: 'Go by name at the table',
  hint: 'Other players see the name, but not the sheet.',
  initial: true,
} satisfies Field;

/** Asked of a character who comes to a shared table. */
export const namingField = (library: Library, table = ''): Field | false =>
  Boolean(library.roleAt(table)?.isMember) && BY_NAME;

const isWhatIf = (library: Library, table: string): boolean => library.tableOf(table).state.name.endsWith('(what if)');

/** Puts the tables that were copied for a what-if after those that are really played at. */
export const realFirst = (library: Library, tables: readonly string[]): string[] =>
  tables.toSorted((a, b) => Number(isWhatIf(library, a)) - Number(isWhatIf(library, b)));

/** The tables of a game that have anyone at them, the one that was last played at first. */
function tablesInUse(library: Library, game: string): string[] {
  const seated = [...library.characters.values()].filter(({ state }) => state.game === game && !state.archived);
  const lastPlayed = seated.sort((a, b) => b.order - a.order).map(({ state }) => state.table);
  return realFirst(
    library,
    [...new Set(lastPlayed)].filter((id) => library.tables.has(id) && !library.roleAt(id)?.isRemoved),
  );
}

/** Asks where a new character sits, if the game has a table in play. Unless one is `wanted`, it is the one in use. */
export function tableField(library: Library, game: string, wanted = ''): Fields {
  const first = library.tables.get(wanted)?.state.game === game ? [wanted] : [];
  const options = [...new Set([...first, ...tablesInUse(library, game)])].map((id) => tableOption(library, id));
  return [
    options.length > 0 && {
      kind: 'one',
      key: `table ${game}`,
      label: 'Table',
      options: [...options, { id: '', label: 'A new table' }],
    },
    (above) => [namingField(library, tablePicked(above, game))],
  ];
}

export function tablePicked(values: Values, game: string): string | undefined {
  return values.text(`table ${game}`) || undefined;
}
