import * as v from 'valibot';
import { replaced, withMember } from '#engine/collections.ts';
import { type EventOf, event, family } from '#engine/events.ts';
import { sets } from '#engine/footprint.ts';
import type { Layer } from '#engine/model.ts';
import type { RqgEvent } from '../core/define.ts';
import type { RqgSheet } from '../core/state.ts';

export interface Pins {
  /** The names of the weapons, abilities and characteristics that lead the sheet. One may have left it since. */
  readonly pins: ReadonlySet<string>;
}

export type PinnedSheet = RqgSheet & Pins;

export const unpinned: Pins = { pins: new Set() };

const pinEvents = family(event('rqg.pin-set', { name: v.string(), pinned: v.boolean() }));

export type PinEvent = EventOf<typeof pinEvents>;

export const pinsLayer: Layer<Pins, PinEvent, RqgEvent> = {
  ...pinEvents,
  evolve: (sheet, { name, pinned }) => ({ ...sheet, pins: withMember(sheet.pins, name, pinned) }),
  react: (sheet, event) =>
    event.type === 'rqg.ability-renamed' || (event.type === 'rqg.entry-renamed' && event.list === 'weapons')
      ? { ...sheet, pins: replaced(sheet.pins, event.from, event.to) }
      : sheet,
  footprint: ({ name, pinned }) => [sets(`pin ${name}`, pinned)],
  tell: ({ name, pinned }) => `${pinned ? 'Pinned' : 'Unpinned'} ${name}.`,
};
