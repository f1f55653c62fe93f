import type { Procedure } from '#engine/procedure.ts';
import type { TableWorld } from '#engine/world.ts';
import { entryOf } from '../format/faults.ts';
import type { TableRow } from '../format/roll-table.ts';
import { tableCommand } from './host.ts';
import { type NamedTable, tableNamed } from './named-table.ts';
import { amend, linesOf, ownPack, replacing, rowsField, tableFrom } from './own-pack.ts';

/** A table that one of a game's own rules rolls on, and that the group must bring. */
interface Slot {
  readonly id: string;
  readonly title: string;
  /** What a pack must call it. */
  readonly name: string;
  /** Rows that were typed before there were packs, and the type of event that set them. They serve until the next save. */
  readonly former?: { readonly type: string; rowsAt(table: never): readonly TableRow[] };
}

/** Gives the table that is in use, and a form that writes it to the table's own pack. */
export function typedTable({
  id,
  title,
  name,
  former,
}: Slot): [(world: TableWorld) => NamedTable | undefined, Procedure<object>] {
  const formerRows = ({ table }: TableWorld): readonly TableRow[] => former?.rowsAt(table as never) ?? [];
  function inUse(world: TableWorld): NamedTable | undefined {
    const old = formerRows(world).map(({ upTo, text }, place, rows) => {
      const from = (rows[place - 1]?.upTo ?? 0) + 1;
      return [from === upTo ? `${from}` : `${from}-${upTo}`, text];
    });
    const kept = { edition: { hash: '', pack: { pack: name } }, name, table: { rows: Object.fromEntries(old) } };
    return tableNamed(world, name) ?? (old.length > 0 ? kept : undefined);
  }
  const typing = tableCommand({
    id,
    title: () => title,
    form: (world) => ({ corrects: true, fields: [rowsField(linesOf(inUse(world)?.table), '', true)] }),
    decide(world, values) {
      const { tables } = ownPack(world);
      const [key = name, before] = entryOf(tables, name) ?? [];
      const table = tableFrom(values, before);
      const cleared = former && formerRows(world).length > 0 ? [{ type: former.type, rows: [] }] : [];
      return [
        ...amend(world, { tables: replacing(tables, key, key, table && { ...table, hidden: true }) }),
        ...cleared,
      ];
    },
  });
  return [inUse, typing];
}
