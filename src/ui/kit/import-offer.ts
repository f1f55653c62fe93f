import type { Navigator } from '@solidjs/router';
import { games } from '#machines/registry.ts';
import type { Asked } from './FormDialog.tsx';

export const importPath = (game: string, table: string): string => `/import/${game}?table=${table}`;

/** The other way out of a form that adds a character to a table, if the game can import one. */
export function importOffer(navigate: Navigator, game: string, table: string): Asked['other'] {
  const imports = games.find(({ id }) => id === game)?.imports;
  return imports ? { label: 'Import one', act: () => navigate(importPath(game, table)) } : undefined;
}
