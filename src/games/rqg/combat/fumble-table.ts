import { typedTable } from '#packs/play/typed-table.ts';

export const [fumbleTable, typeFumbleTable] = typedTable({
  id: 'combat.type-fumble-table',
  title: 'Fumble table',
  name: 'Fumbles',
});
