import * as v from 'valibot';
import { withMember } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { adds, SETTING, sets } from '#engine/footprint.ts';
import type { Layer } from '#engine/model.ts';
import type { Table } from '#engine/table.ts';
import { counted } from '#engine/words.ts';
import type { TableRow } from '#packs/format/roll-table.ts';

/** The group's own lists. */
export interface ChaosLists {
  readonly taboos: ReadonlySet<string>;
  /** As it was typed before there were packs. */
  readonly featureTable: readonly TableRow[];
}

export const startingLists: ChaosLists = {
  taboos: new Set(['Secret murder', 'Kinslaying', 'Cannibalism']),
  featureTable: [],
};

const listEvents = family(
  event('chaos.taboo-listed', { taboo: v.string(), listed: v.boolean() }),
  event('chaos.feature-table-set', { rows: v.array(v.object({ upTo: integer, text: v.string() })) }),
);

export type ListEvent = EventOf<typeof listEvents>;

export const listsLayer: Layer<Table & ChaosLists, ListEvent> = {
  ...listEvents,
  evolve(table, event) {
    if (event.type === 'chaos.feature-table-set') return { ...table, featureTable: event.rows };
    return { ...table, taboos: withMember(table.taboos, event.taboo, event.listed) };
  },
  footprint: (event) => [
    event.type === 'chaos.feature-table-set'
      ? sets('feature table', event.rows)
      : sets(`taboo ${event.taboo}`, event.listed),
    adds(SETTING),
  ],
  tell(event) {
    if (event.type === 'chaos.feature-table-set')
      return `The Feature table now has ${counted(event.rows.length, 'row')}.`;
    return `${event.taboo} is ${event.listed ? 'now' : 'no longer'} on the list of taboos.`;
  },
};
