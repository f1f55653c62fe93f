import type { Fields, Values } from '#engine/field.ts';
import type { Library } from '#play/library.ts';
import { tableOption } from '#play/people.ts';

/** Asks where a new character sits, if the game has a table in play. */
export function tableField(library: Library, game: string, initial?: string): Fields {
  const options = [...library.tables.values()]
    .filter(({ id, state }) => state.game === game && library.seatedAt(id).length > 0)
    .map(({ id }) => tableOption(library, id));
  return [
    options.length > 0 && {
      kind: 'one',
      key: `table ${game}`,
      label: 'Table',
      initial,
      options: [{ id: '', label: 'A new table' }, ...options],
    },
  ];
}

export function tablePicked(values: Values, game: string): string | undefined {
  return values.text(`table ${game}`) || undefined;
}
