import * as v from 'valibot';
import { type Working, work } from '#dice/working.ts';
import type { CharacterEvent } from '#engine/character.ts';
import { rekeyed, withEntry, withoutEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import type { Access } from '#engine/footprint.ts';
import { adds, reads, sets, TIME } from '#engine/footprint.ts';
import type { SheetChange } from '#engine/triggers.ts';
import { capitalised, counted } from '#engine/words.ts';
import { maximumHitPoints, maximumMagicPoints } from './attributes.ts';
import type { Present } from './chance.ts';
import { characteristicsOf } from './chance.ts';
import type { CoreEvent } from './events.ts';
import type { ParticularEvent, Particulars } from './particulars.ts';
import type { RqgSheet } from './state.ts';

const derivedPool = v.picklist(['hit', 'magic']);
export const pool = v.union([derivedPool, v.object({ cult: v.string() }), v.object({ store: v.string() })]);

/** Hit points, magic points, one cult's Rune points, or the magic points in a crystal or a bound spirit. */
export type Pool = v.InferOutput<typeof pool>;
export type DerivedPool = v.InferOutput<typeof derivedPool>;

export interface Points {
  /** How far each pool is below its maximum, so that a wound stays the same size when the maximum moves. */
  readonly spent: ReadonlyMap<string, number>;
  /** Hit points lost to wounds in some location, on top of the general damage that is spent. The body keeps it. */
  readonly wounded: number;
  /** Maxima that stand in place of the derived ones, as a monster's may. */
  readonly maxima: Readonly<Partial<Record<DerivedPool, number>>>;
}

export const blankPoints: Points = { spent: new Map(), wounded: 0, maxima: {} };

const pointEvents = family(
  event('rqg.points-changed', { pool, from: integer, by: integer }),
  /** `of` is the maximum that the writer saw. */
  event('rqg.points-set', { pool, from: v.optional(integer), to: integer, of: integer }),
  /** With no `to`, the maximum follows the characteristics again. */
  event('rqg.maximum-set', { pool: derivedPool, from: v.optional(integer), to: v.optional(integer) }),
);

export type PointEvent = EventOf<typeof pointEvents>;

/** One point of the pool, in words. It is also the pool's key. */
export function pointName(pool: Pool): string {
  if (typeof pool === 'string') return `${pool} point`;
  return 'cult' in pool ? `${pool.cult} Rune point` : `${pool.store} magic point`;
}

export const poolName = (pool: Pool): string => `${capitalised(pointName(pool))}s`;

/** Hit points, magic points, the Rune points of each cult that gives any, and each store. */
export function poolsOf({ cults, stores }: Particulars): Pool[] {
  const giving = [...cults.values()].filter(({ runePoints }) => runePoints > 0);
  return [
    'hit',
    'magic',
    ...giving.map(({ name }) => ({ cult: name })),
    ...[...stores.keys()].map((store) => ({ store })),
  ];
}

const DERIVE = { hit: maximumHitPoints, magic: maximumMagicPoints };

/** A full pool, with effects. It is undefined while the sheet lacks what it comes from. */
export function maximumOf(present: Present, pool: Pool): Working | undefined {
  const { sheet } = present;
  if (typeof pool !== 'string') {
    const value = 'cult' in pool ? sheet.cults.get(pool.cult)?.runePoints : sheet.stores.get(pool.store)?.points;
    return value === undefined ? undefined : work([{ label: 'When full', value }]);
  }
  const [derived, typed] = [DERIVE[pool](characteristicsOf(present)), sheet.maxima[pool]];
  if (typed === undefined) return derived;
  const change = (derived?.result ?? 0) - (DERIVE[pool](sheet.characteristics)?.result ?? 0);
  return work([{ label: 'As written', value: typed }], [], [{ label: 'Effects', value: change }]);
}

/** The most that a pool can be brought back to, short of healing a wound. */
export function ceilingOf(present: Present, pool: Pool): number {
  return (maximumOf(present, pool)?.result ?? 0) - (pool === 'hit' ? present.sheet.wounded : 0);
}

function unbounded(present: Present, pool: Pool): number {
  return ceilingOf(present, pool) - (present.sheet.spent.get(pointName(pool)) ?? 0);
}

/** Only wounds take a pool below 0. */
export const floorOf = (pool: Pool): number => (pool === 'hit' ? -Infinity : 0);

/** What is left in a pool. */
export function pointsOf(present: Present, pool: Pool): number {
  return Math.max(floorOf(pool), unbounded(present, pool));
}

/** A gain or loss, which stops at the pool's floor. */
export function changePoints(present: Present, pool: Pool, wanted: number): PointEvent[] {
  const from = pointsOf(present, pool);
  const by = Math.max(wanted, floorOf(pool) - from);
  if (by === 0) return [];
  // A maximum that fell when an effect ended can leave more spent than there is. That is no debt.
  return from === unbounded(present, pool)
    ? [{ type: 'rqg.points-changed', pool, from, by }]
    : setPoints(present, pool, from + by);
}

/** Healing or rest, which stops at the maximum. */
export function restorePoints(present: Present, pool: Pool, most = Number.POSITIVE_INFINITY): PointEvent[] {
  const [full, left] = [ceilingOf(present, pool), pointsOf(present, pool)];
  // To be made whole is a set, so that two phones that both do it give no more than one.
  return left < full && left + most >= full
    ? setPoints(present, pool, full)
    : changePoints(present, pool, Math.max(0, Math.min(most, full - left)));
}

/** With no effects, it does not matter what time it is. */
export const withoutEffects = (sheet: RqgSheet): Present => ({
  sheet: { ...sheet, effects: new Map() },
  table: { day: 0, scene: 0, session: 0 },
});

/** A gain that stops at the maximum, and adds up with whatever another phone spends meanwhile. */
export function regain(present: Present, pool: Pool, most: number): PointEvent[] {
  return changePoints(present, pool, Math.max(0, Math.min(most, ceilingOf(present, pool) - pointsOf(present, pool))));
}

export const poolKey = (pool: Pool): string => `pool ${pointName(pool)}`;

/** A typed value. Where no maximum is known, it is taken as that too. */
export function setPoints(present: Present, pool: Pool, to: number): PointEvent[] {
  const [of, from] = [maximumOf(present, pool)?.result, pointsOf(present, pool)];
  if (of !== undefined) return to === from ? [] : [{ type: 'rqg.points-set', pool, from, to, of }];
  if (typeof pool !== 'string') return [];
  return [
    { type: 'rqg.maximum-set', pool, to },
    { type: 'rqg.points-set', pool, to, of: to },
  ];
}

/** When the maximum of magic or Rune points falls, what is left stays, as far as it fits. The history says so. */
export function keepPointsLeft({ sheet: after, table }: Present, { before }: SheetChange<RqgSheet>): PointEvent[] {
  if (
    before.characteristics === after.characteristics &&
    before.maxima === after.maxima &&
    before.stores === after.stores &&
    before.cults === after.cults
  )
    return [];
  const [was, is] = [
    { sheet: before, table },
    { sheet: after, table },
  ];
  const pools: Pool[] = [
    'magic',
    ...[...after.cults.keys()].map((cult) => ({ cult })),
    ...[...after.stores.keys()].map((store) => ({ store })),
  ];
  return pools.flatMap((pool): PointEvent[] => {
    const [from, of] = [pointsOf(was, pool), maximumOf(is, pool)?.result];
    const hasFallen = of !== undefined && of < (maximumOf(was, pool)?.result ?? 0);
    return hasFallen ? [{ type: 'rqg.points-set', pool, from, to: Math.min(from, of), of }] : [];
  });
}

export const withMinus = (points: number): string => String(points).replace('-', '−');

export const pointsLayer = {
  ...pointEvents,
  evolve<Sheet extends Points>(sheet: Sheet, event: PointEvent): Sheet {
    if (event.type === 'rqg.maximum-set') return { ...sheet, maxima: { ...sheet.maxima, [event.pool]: event.to } };
    const key = pointName(event.pool);
    const wounded = event.pool === 'hit' ? sheet.wounded : 0;
    const spent =
      event.type === 'rqg.points-set' ? event.of - event.to - wounded : (sheet.spent.get(key) ?? 0) - event.by;
    return { ...sheet, spent: withEntry(sheet.spent, key, Math.max(0, spent)) };
  },

  footprint(event: PointEvent, sheet: RqgSheet): Access[] {
    if (event.type === 'rqg.maximum-set')
      return [sets(`full ${event.pool}`, event.to ?? 'derived'), adds(poolKey(event.pool))];
    if (event.type === 'rqg.points-set') return [sets(poolKey(event.pool), event.of - event.to), reads(TIME)];
    const left = pointsOf(withoutEffects(sheet), event.pool) + event.by;
    const fits = event.by < 0 ? left >= floorOf(event.pool) : event.by <= (sheet.spent.get(pointName(event.pool)) ?? 0);
    return [adds(poolKey(event.pool), fits)];
  },
  react<Sheet extends Points>(sheet: Sheet, event: CharacterEvent | CoreEvent | ParticularEvent): Sheet {
    if (event.type === 'rqg.store-removed')
      return { ...sheet, spent: withoutEntry(sheet.spent, pointName({ store: event.name })) };
    if (event.type !== 'rqg.entry-renamed' || (event.list !== 'cults' && event.list !== 'stores')) return sheet;
    const keyOf = (name: string): string => pointName(event.list === 'cults' ? { cult: name } : { store: name });
    return { ...sheet, spent: rekeyed(sheet.spent, keyOf(event.from), keyOf(event.to)) };
  },
  tell(event: PointEvent): string {
    const name = pointName(event.pool);
    switch (event.type) {
      case 'rqg.points-changed':
        // Points of magic are mostly spent and sometimes drained, and the event does not say which.
        if (event.by < 0 && event.pool !== 'hit')
          return `${poolName(event.pool)} fell by ${-event.by}, from ${event.from} to ${event.from + event.by}.`;
        return `${event.by < 0 ? 'Lost' : 'Gained'} ${counted(Math.abs(event.by), name)}, from ${withMinus(event.from)} to ${withMinus(event.from + event.by)}.`;
      case 'rqg.points-set':
        return `${poolName(event.pool)} ${event.from === undefined || event.from === event.to ? 'stand at' : `went from ${withMinus(event.from)} to`} ${withMinus(event.to)} of ${event.of}.`;
      case 'rqg.maximum-set':
        return `Full ${name}s ${event.to === undefined ? 'follow the characteristics' : `are ${event.to}`}.`;
    }
  },
};
