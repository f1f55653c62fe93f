import * as v from 'valibot';
import { type Working, work } from '#dice/working.ts';
import type { CharacterEvent } from '#engine/character.ts';
import { rekeyed, withEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/model.ts';
import type { SheetChange } from '#engine/rules.ts';
import { capitalised, counted } from '#engine/words.ts';
import type { LogEvent, Moment } from '#log/types.ts';
import type { ChaosEvent } from '../chaos/events.ts';
import { maximumHitPoints, maximumMagicPoints } from './attributes.ts';
import { characteristicsOf } from './chance.ts';
import type { CoreEvent } from './events.ts';
import type { ParticularEvent, Particulars } from './particulars.ts';
import type { CoreSheet } from './state.ts';

const derivedPool = v.picklist(['hit', 'magic']);
const pool = v.union([derivedPool, v.object({ cult: v.string() })]);

/** Hit points, magic points, or one cult's Rune points. */
export type Pool = v.InferOutput<typeof pool>;
export type DerivedPool = v.InferOutput<typeof derivedPool>;

export interface Points {
  /** How far each pool is below its maximum, so that a wound stays the same size when the maximum moves. */
  readonly spent: ReadonlyMap<string, number>;
  /** Maxima that stand in place of the derived ones, as a monster's may. */
  readonly maxima: Readonly<Partial<Record<DerivedPool, number>>>;
}

export const blankPoints: Points = { spent: new Map(), maxima: {} };

const pointEvents = family(
  event('rqg.points-changed', { pool, from: integer, by: integer }),
  /** `of` is the maximum that the writer saw. */
  event('rqg.points-set', { pool, from: v.optional(integer), to: integer, of: integer }),
  /** With no `to`, the maximum follows the characteristics again. */
  event('rqg.maximum-set', { pool: derivedPool, from: v.optional(integer), to: v.optional(integer) }),
);

export type PointEvent = EventOf<typeof pointEvents>;

interface Holder {
  readonly sheet: CoreSheet & Particulars & Points;
  readonly table: Moment;
}

/** One point of the pool, in words. It is also the pool's key. */
export function pointName(pool: Pool): string {
  return typeof pool === 'string' ? `${pool} point` : `${pool.cult} Rune point`;
}

export const poolName = (pool: Pool): string => `${capitalised(pointName(pool))}s`;

/** Hit points, magic points, and the Rune points of each cult that gives any. */
export function poolsOf({ cults }: Particulars): Pool[] {
  const giving = [...cults.values()].filter(({ runePoints }) => runePoints > 0);
  return ['hit', 'magic', ...giving.map(({ name }) => ({ cult: name }))];
}

const DERIVE = { hit: maximumHitPoints, magic: maximumMagicPoints };

/** A full pool, with effects. It is undefined while the sheet lacks what it comes from. */
export function maximumOf(holder: Holder, pool: Pool): Working | undefined {
  const { sheet } = holder;
  if (typeof pool !== 'string') {
    const cult = sheet.cults.get(pool.cult);
    return cult && work([{ label: 'Rune points', value: cult.runePoints }]);
  }
  const [derived, typed] = [DERIVE[pool](characteristicsOf(holder)), sheet.maxima[pool]];
  if (typed === undefined) return derived;
  const change = (derived?.result ?? 0) - (DERIVE[pool](sheet.characteristics)?.result ?? 0);
  return work([{ label: 'As written', value: typed }], [], [{ label: 'Effects', value: change }]);
}

function unbounded(holder: Holder, pool: Pool): number {
  return (maximumOf(holder, pool)?.result ?? 0) - (holder.sheet.spent.get(pointName(pool)) ?? 0);
}

/** Only wounds take a pool below 0. */
export const floorOf = (pool: Pool): number => (pool === 'hit' ? -Infinity : 0);

/** What is left in a pool. */
export function pointsOf(holder: Holder, pool: Pool): number {
  return Math.max(floorOf(pool), unbounded(holder, pool));
}

/** A gain or loss, which stops at the pool's floor. */
export function changePoints(holder: Holder, pool: Pool, wanted: number): PointEvent[] {
  const from = pointsOf(holder, pool);
  const by = Math.max(wanted, floorOf(pool) - from);
  if (by === 0) return [];
  // A maximum that fell when an effect ended can leave more spent than there is. That is no debt.
  return from === unbounded(holder, pool)
    ? [{ type: 'rqg.points-changed', pool, from, by }]
    : setPoints(holder, pool, from + by);
}

/** Healing or rest, which stops at the maximum. */
export function restorePoints(holder: Holder, pool: Pool, most = Number.POSITIVE_INFINITY): PointEvent[] {
  const missing = (maximumOf(holder, pool)?.result ?? 0) - pointsOf(holder, pool);
  return changePoints(holder, pool, Math.max(0, Math.min(most, missing)));
}

/** A typed value. Where no maximum is known, it is taken as that too. */
export function setPoints(holder: Holder, pool: Pool, to: number): PointEvent[] {
  const [of, from] = [maximumOf(holder, pool)?.result, pointsOf(holder, pool)];
  if (of !== undefined) return to === from ? [] : [{ type: 'rqg.points-set', pool, from, to, of }];
  if (typeof pool !== 'string') return [];
  return [
    { type: 'rqg.maximum-set', pool, to },
    { type: 'rqg.points-set', pool, to, of: to },
  ];
}

/** When the maximum of magic or Rune points falls, what is left stays, as far as it fits. The history says so. */
export function keepPointsLeft({ before, after, table }: SheetChange<Holder['sheet'], LogEvent, Moment>): PointEvent[] {
  if (
    before.characteristics === after.characteristics &&
    before.maxima === after.maxima &&
    before.cults === after.cults
  )
    return [];
  const [was, is] = [
    { sheet: before, table },
    { sheet: after, table },
  ];
  const pools: Pool[] = ['magic', ...[...after.cults.keys()].map((cult) => ({ cult }))];
  return pools.flatMap((pool): PointEvent[] => {
    const [from, of] = [pointsOf(was, pool), maximumOf(is, pool)?.result];
    const hasFallen = of !== undefined && of < (maximumOf(was, pool)?.result ?? 0);
    return hasFallen ? [{ type: 'rqg.points-set', pool, from, to: Math.min(from, of), of }] : [];
  });
}

export const pointsLayer = {
  ...pointEvents,
  evolve<Sheet extends Points>(sheet: Sheet, event: PointEvent): Sheet {
    if (event.type === 'rqg.maximum-set') return { ...sheet, maxima: { ...sheet.maxima, [event.pool]: event.to } };
    const key = pointName(event.pool);
    const spent = event.type === 'rqg.points-set' ? event.of - event.to : (sheet.spent.get(key) ?? 0) - event.by;
    return { ...sheet, spent: withEntry(sheet.spent, key, spent) };
  },
  react<Sheet extends Points>(sheet: Sheet, event: CharacterEvent | CoreEvent | ChaosEvent | ParticularEvent): Sheet {
    if (event.type !== 'rqg.entry-renamed' || event.list !== 'cults') return sheet;
    return { ...sheet, spent: rekeyed(sheet.spent, pointName({ cult: event.from }), pointName({ cult: event.to })) };
  },
  tell(event: PointEvent): string {
    const name = pointName(event.pool);
    switch (event.type) {
      case 'rqg.points-changed':
        return `${event.by < 0 ? 'Lost' : 'Gained'} ${counted(Math.abs(event.by), name)}, from ${event.from} to ${event.from + event.by}.`;
      case 'rqg.points-set':
        return `${poolName(event.pool)} stand at ${event.to} of ${event.of}.`;
      case 'rqg.maximum-set':
        return `Full ${name}s ${event.to === undefined ? 'follow the characteristics' : `are ${event.to}`}.`;
    }
  },
};
