import { type EventOf, event, family, integer } from '#engine/events.ts';
import { adds } from '#engine/footprint.ts';
import type { Layer } from '#engine/model.ts';
import { counted } from '#engine/words.ts';
import { restorePoints } from '../core/points.ts';
import { missingMagicPoints } from './body.ts';
import type { HeroHappening, HeroWorld } from './define.ts';
import type { Present } from './state.ts';

/** The magic points lost in spirit combat, which lie where they fell until someone drinks them or all move on. */
export interface Blood {
  readonly spiritBlood: number;
}

const bloodEvents = family(event('hero.blood-changed', { from: integer, by: integer }));

export type BloodEvent = EventOf<typeof bloodEvents>;

export function changeBlood({ spiritBlood }: Blood, by: number): BloodEvent {
  return { type: 'hero.blood-changed', from: spiritBlood, by };
}

export const leftBehind = (pool: Blood): BloodEvent[] =>
  pool.spiritBlood > 0 ? [changeBlood(pool, -pool.spiritBlood)] : [];

export function bloodLayer<Table extends Blood>(): Layer<Table, BloodEvent> {
  return {
    ...bloodEvents,
    evolve: (table, { by }) => ({ ...table, spiritBlood: Math.max(0, table.spiritBlood + by) }),
    footprint: ({ by }, table) => [adds('blood', table.spiritBlood + by >= 0)],
    tell: ({ from, by }) => `The pool of spirit blood holds ${counted(from + by, 'point')}.`,
  };
}

/** The blood is not for whoever lost the fight. */
export const isBeaten = ({ sheet, table }: Present): boolean => sheet.hero.beatenIn === table.scene;

/** How much of the pool a hero has room for. */
export function drinkable(present: Present & { readonly table: Blood }): number {
  return isBeaten(present) ? 0 : Math.min(present.table.spiritBlood, missingMagicPoints(present));
}

export function drink(world: HeroWorld): HeroHappening[] {
  const points = drinkable(world);
  return points > 0 ? [...restorePoints(world, 'magic', points), { atTable: changeBlood(world.table, -points) }] : [];
}
