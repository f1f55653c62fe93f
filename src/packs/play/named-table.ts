import type { Prompt, Reply } from '#engine/prompt.ts';
import type { Happening, Opening, TableWorld, World } from '#engine/world.ts';
import { entryOf } from '../format/faults.ts';
import type { WrittenTable } from '../format/schema.ts';
import { start } from './deeds.ts';
import type { PackOpening, PackWorld } from './host.ts';
import { type Edition, packsAt } from './loaded.ts';
import { askThrow, takeThrow } from './rolling.ts';
import { filledIn, scopeOf } from './scope.ts';
import { rowFor, throwOn } from './tables.ts';

// Where one of a game's own rules rolls on a table that the group must bring.

export interface NamedTable {
  readonly edition: Edition;
  readonly name: string;
  readonly table: WrittenTable;
}

/** That of the pack that was added last. */
export function tableNamed(world: TableWorld, wanted: string): NamedTable | undefined {
  return packsAt(world)
    .flatMap((edition) => {
      const [name, table] = entryOf(edition.pack.tables, wanted) ?? [];
      return name && table ? { edition, name, table } : [];
    })
    .at(-1);
}

export function askOn(world: World, { edition, name, table }: NamedTable): Prompt {
  return askThrow(
    { ...throwOn(name, table), title: 'Roll on your table' },
    scopeOf(world as PackWorld, edition.pack, {}),
  );
}

/** The row's words, and what else it does. */
export function takeFrom(
  opening: Opening,
  { edition, name, table }: NamedTable,
  reply: Reply,
): { text: string; follows: Happening } {
  const world = opening as PackOpening;
  const taken = takeThrow(throwOn(name, table), scopeOf(world, edition.pack, {}), reply);
  const [row, locals] = [rowFor(table, taken), { total: taken.total }];
  return {
    text: filledIn(world, edition.pack, locals, row?.text ?? `${name}, ${taken.total}`),
    follows: row?.do !== undefined && start(world, edition, `table ${name}`, { row: row.key, locals }),
  };
}
