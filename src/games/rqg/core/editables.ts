import * as v from 'valibot';
import { type Notation, parseNotation } from '#dice/notation.ts';
import { withEntry } from '#engine/collections.ts';
import { type EventOf, event, family } from '#engine/events.ts';
import { type Access, adds, SETTING, sets } from '#engine/footprint.ts';
import type { Table } from '#engine/table.ts';

/** Numbers and dice that no source confirmed, so a table can change them for good. */
export const EDITABLES = {
  'spirit-rounds': ['Rounds that a spirit spell lasts', 10],
  'rune-rounds': ['Rounds that a Rune spell lasts', 75],
  'aid-success': ['First Aid heals', '1D3'],
  'aid-special': ['A special First Aid heals', '2D3'],
  'aid-critical': ['A critical First Aid heals', '1D3+3'],
  'aid-fumble': ['Damage from a fumbled First Aid', '1D3'],
  'worship-high': ['Rune points on a high holy day', 999],
  'worship-seasonal': ['Rune points on a seasonal holy day', '2D6'],
  'worship-minor': ['Rune points on a minor holy day', '1D6'],
  'pow-ceiling': ['POW gain: the species maximum', 21],
  'pow-priest': ['POW gain: a priest’s bonus', 20],
  'pow-rolled': ['POW gain: points gained, if rolled', '1D3-1'],
  'pow-flat': ['POW gain: points gained, if not rolled', 1],
} as const;

export type Editable = keyof typeof EDITABLES;

export interface Edited {
  readonly edited: ReadonlyMap<string, string>;
}

export const unedited: Edited = { edited: new Map() };

export function editable(table: Table & Partial<Edited>, id: Editable): string {
  return table.edited?.get(id) ?? String(EDITABLES[id][1]);
}

export function editableDice(table: Table, id: Editable): Notation {
  const [read, usual] = [parseNotation(editable(table, id)), parseNotation(String(EDITABLES[id][1]))];
  return 'error' in read ? (usual as Notation) : read;
}

export const editableNumber = (table: Table, id: Editable): number => editableDice(table, id).plus;

const editEvents = family(event('rqg.number-edited', { id: v.string(), to: v.string() }));

export type EditEvent = EventOf<typeof editEvents>;

export const editsLayer = {
  ...editEvents,
  evolve: <State extends Edited>(table: State, { id, to }: EditEvent): State => ({
    ...table,
    edited: withEntry(table.edited, id, to),
  }),
  footprint: ({ id, to }: EditEvent): Access[] => [sets(`number ${id}`, to), adds(SETTING)],
  tell: ({ id, to }: EditEvent): string =>
    `${Object.hasOwn(EDITABLES, id) ? EDITABLES[id as Editable][0] : id}: ${to}.`,
};
