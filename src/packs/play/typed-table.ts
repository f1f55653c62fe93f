import type { Procedure } from '#engine/procedure.ts';
import type { TableWorld } from '#engine/world.ts';
import type { LogEvent } from '#log/types.ts';
import { entryOf } from '../format/faults.ts';
import { tableCommand } from './host.ts';
import type { NamedTable } from './named-table.ts';
import { amend, linesOf, ownPack, replacing, rowsField, tableFrom } from './own-pack.ts';

interface Slot {
  readonly id: string;
  readonly title: string;
  /** What a pack must call the table. */
  readonly name: string;
  inUse(world: TableWorld): NamedTable | undefined;
  /** What else to record when it is saved. */
  also?(world: TableWorld): readonly LogEvent[];
}

/** The form for a table that one of a game's own rules rolls on. It writes to the table's own pack. */
export function typedTable({ id, title, name, inUse, also }: Slot): Procedure<object> {
  return tableCommand({
    id,
    title: () => title,
    form: (world) => ({ corrects: true, fields: [rowsField(linesOf(inUse(world)?.table), '', true)] }),
    decide(world, values) {
      const { tables } = ownPack(world);
      const [key = name, before] = entryOf(tables, name) ?? [];
      const table = tableFrom(values, before);
      return [
        ...amend(world, { tables: replacing(tables, key, key, table && { ...table, hidden: true }) }),
        ...(also?.(world) ?? []),
      ];
    },
  });
}
