import { typedTable } from '#packs/play/typed-table.ts';
import type { FumbleTable } from './table.ts';

export const [fumbleTable, typeFumbleTable] = typedTable({
  id: 'combat.type-fumble-table',
  title: 'Fumble table',
  name: 'Fumbles',
  former: { type: 'combat.fumble-table-set', rowsAt: (table: FumbleTable) => table.fumbleTable },
});
