import { typedTable } from '#packs/play/typed-table.ts';
import type { ChaosLists } from './table.ts';

export const [featureTable, typeFeatureTable] = typedTable({
  id: 'chaos.type-feature-table',
  title: 'Feature table',
  name: 'Chaotic Features',
  former: { type: 'chaos.feature-table-set', rowsAt: (table: ChaosLists) => table.featureTable },
});
