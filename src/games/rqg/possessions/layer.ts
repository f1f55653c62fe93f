import * as v from 'valibot';
import { withEntry, withoutEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { type Figures, inWords } from '#engine/figures.ts';
import { type Access, adds, sets } from '#engine/footprint.ts';
import type { Layer } from '#engine/model.ts';
import type { RqgSheet } from '../core/state.ts';

const itemSchema = v.object({ name: v.string(), count: integer });

export type Item = v.InferOutput<typeof itemSchema>;

/** Money and ransom are in Lunars. */
export interface Possessions {
  readonly money: number;
  readonly ransom?: number;
  /** By name. */
  readonly gear: ReadonlyMap<string, Item>;
}

export type OwningSheet = RqgSheet & Possessions;

export const emptyHanded: Possessions = { money: 0, gear: new Map() };

const possessionEvents = family(
  event('possessions.money-changed', { from: integer, by: integer, why: v.optional(v.string()) }),
  event('possessions.ransom-set', { to: v.optional(integer) }),
  event('possessions.item-set', { item: itemSchema }),
  event('possessions.item-removed', { name: v.string() }),
);

export type PossessionEvent = EventOf<typeof possessionEvents>;

export const nameItem = ({ name, count }: Item): string => (count === 1 ? name : `${name} × ${count}`);
export const lunars = (amount: number): string => `${amount.toLocaleString('en')} L`;

export const possessionsLayer: Layer<Possessions, PossessionEvent> = {
  ...possessionEvents,
  evolve(sheet, event) {
    switch (event.type) {
      case 'possessions.money-changed':
        return { ...sheet, money: Math.max(0, sheet.money + event.by) };
      case 'possessions.ransom-set':
        return { ...sheet, ransom: event.to };
      case 'possessions.item-set':
        return { ...sheet, gear: withEntry(sheet.gear, event.item.name, event.item) };
      case 'possessions.item-removed':
        return { ...sheet, gear: withoutEntry(sheet.gear, event.name) };
    }
  },
  footprint(event, { money }): Access[] {
    if (event.type === 'possessions.money-changed') return [adds('money', money + event.by >= 0)];
    if (event.type === 'possessions.ransom-set') return [sets('ransom', event.to ?? 'none')];
    return event.type === 'possessions.item-set'
      ? [sets(`gear ${event.item.name}`, event.item)]
      : [sets(`gear ${event.name}`, 'gone')];
  },
  tell(event) {
    switch (event.type) {
      case 'possessions.money-changed':
        return `${event.by < 0 ? 'Spent' : 'Gained'} ${lunars(Math.abs(event.by))}${event.why ? ` (${event.why})` : ''}, and has ${lunars(event.from + event.by)}.`;
      case 'possessions.ransom-set':
        return event.to === undefined ? 'Nobody would pay a ransom.' : `The ransom is ${lunars(event.to)}.`;
      case 'possessions.item-set':
        return `Has ${nameItem(event.item)}.`;
      case 'possessions.item-removed':
        return `No longer has ${event.name}.`;
    }
  },
};

export const possessionFigures: Figures<OwningSheet> = {
  on: () => [
    { name: 'Money', unit: ' L', read: ({ money }) => money || undefined },
    { name: 'Ransom', unit: ' L', read: ({ ransom }) => ransom },
    { name: 'Gear', read: ({ gear }) => inWords(gear, nameItem) },
  ],
  charts: () => [],
};
