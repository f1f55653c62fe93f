import type { TableWorld } from '#engine/world.ts';
import { type NamedTable, tableNamed } from '#packs/play/named-table.ts';
import { typedTable } from '#packs/play/typed-table.ts';

const name = 'Fumbles';

export const fumbleTable = (world: TableWorld): NamedTable | undefined => tableNamed(world, name);

export const typeFumbleTable = typedTable({
  id: 'combat.type-fumble-table',
  title: 'Fumble table',
  name,
  inUse: fumbleTable,
});
