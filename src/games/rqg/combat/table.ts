import * as v from 'valibot';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { adds, SETTING, sets } from '#engine/footprint.ts';
import { counted } from '#engine/words.ts';
import type { TableRow } from '#packs/format/roll-table.ts';

/** As it was typed before there were packs. */
export interface FumbleTable {
  readonly fumbleTable: readonly TableRow[];
}

export const noFumbleTable: FumbleTable = { fumbleTable: [] };

const fumbleEvents = family(
  event('combat.fumble-table-set', { rows: v.array(v.object({ upTo: integer, text: v.string() })) }),
);

export type FumbleTableEvent = EventOf<typeof fumbleEvents>;

export const fumbleTableLayer = {
  ...fumbleEvents,
  evolve: <Table extends FumbleTable>(table: Table, { rows }: FumbleTableEvent): Table => ({
    ...table,
    fumbleTable: rows,
  }),
  footprint: ({ rows }: FumbleTableEvent) => [sets('fumble table', rows), adds(SETTING)],
  tell: ({ rows }: FumbleTableEvent): string => `The fumble table now has ${counted(rows.length, 'row')}.`,
};
