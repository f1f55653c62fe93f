import type { TableWorld } from '#engine/world.ts';
import { type NamedTable, tableNamed } from '#packs/play/named-table.ts';
import { typedTable } from '#packs/play/typed-table.ts';
import type { ChaosLists, ListEvent } from './table.ts';

const name = 'Chaotic Features';

const typedBefore = ({ table }: TableWorld): ChaosLists['featureTable'] =>
  (table as typeof table & ChaosLists).featureTable;

/** One that was typed before there were packs is used until it is next saved. */
export function featureTable(world: TableWorld): NamedTable | undefined {
  const old = typedBefore(world).map(({ upTo, text }, place, rows) => {
    const from = (rows[place - 1]?.upTo ?? 0) + 1;
    return [from === upTo ? `${from}` : `${from}-${upTo}`, text];
  });
  const kept = { edition: { hash: '', pack: { pack: name } }, name, table: { rows: Object.fromEntries(old) } };
  return tableNamed(world, name) ?? (old.length > 0 ? kept : undefined);
}

export const typeFeatureTable = typedTable({
  id: 'chaos.type-feature-table',
  title: 'Feature table',
  name,
  inUse: featureTable,
  also: (world): ListEvent[] => (typedBefore(world).length > 0 ? [{ type: 'chaos.feature-table-set', rows: [] }] : []),
});
