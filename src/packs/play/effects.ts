import type { Term } from '#dice/working.ts';
import { nameKey } from '#engine/words.ts';
import type { World } from '#engine/world.ts';
import type { PackSheet } from './host.ts';
import { conditionsOn } from './tracked.ts';

export const ALL_ROLLS = 'All rolls';

/** What packs' effects add to a roll of one of the sheet's numbers, in a game with no effects of its own. */
export function effectsOnRoll({ sheet, table }: Pick<World, 'sheet' | 'table'>, name: string): Term[] {
  const targets = [name, ALL_ROLLS].map(nameKey);
  return conditionsOn(sheet as PackSheet, table).flatMap(({ name: label, on = '', add: value }) =>
    value && targets.includes(nameKey(on)) ? { label, value } : [],
  );
}
