import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { withEntry, withoutEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { type Access, adds, SETTING, sets } from '#engine/footprint.ts';
import type { Layer } from '#engine/model.ts';
import type { Table } from '#engine/table.ts';
import { nameKey } from '#engine/words.ts';
import { LIMITS } from '../format/limits.ts';

export interface Shelved {
  readonly name: string;
  readonly hash: string;
  /** When it was saved. What had already ended by then sets off none of its triggers. */
  readonly since: Pick<Table, 'day' | 'scene' | 'session' | 'round'>;
}

export interface Shelf {
  /** The packs in play, by the `nameKey` of each. */
  readonly packs: ReadonlyMap<string, Shelved>;
  /** The JSON of every pack that was ever saved, by its hash, so that a run ends under the rules that it began with. */
  readonly editions: ReadonlyMap<string, string>;
  /** The public tracks of each character, for phones that cannot read its sheet. */
  readonly shownTracks: ReadonlyMap<string, readonly (readonly [name: string, value: number])[]>;
}

export const emptyShelf: Shelf = { packs: new Map(), editions: new Map(), shownTracks: new Map() };

const shelfEvents = family(
  event('pack.saved', { name: v.string(), json: v.pipe(v.string(), v.maxLength(LIMITS.pack)) }),
  event('pack.removed', { name: v.string() }),
  event(
    'pack.tracks-shown',
    { character: v.string(), tracks: v.array(v.tuple([v.string(), integer])) },
    { ignorable: true },
  ),
);

export type ShelfEvent = EventOf<typeof shelfEvents>;

const hashOf = (json: string): string => bytesToHex(sha256(utf8ToBytes(json))).slice(0, 32);

function evolve(table: Table & Shelf, event: ShelfEvent): Table & Shelf {
  switch (event.type) {
    case 'pack.saved': {
      const [{ name, json }, { day, scene, session, round }] = [event, table];
      const hash = hashOf(json);
      const packs = withEntry(table.packs, nameKey(name), { name, hash, since: { day, scene, session, round } });
      return { ...table, packs, editions: withEntry(table.editions, hash, json) };
    }
    case 'pack.removed':
      return { ...table, packs: withoutEntry(table.packs, nameKey(event.name)) };
    case 'pack.tracks-shown':
      return { ...table, shownTracks: withEntry(table.shownTracks, event.character, event.tracks) };
  }
}

function footprint(event: ShelfEvent): Access[] {
  if (event.type === 'pack.tracks-shown') return [];
  return [sets(`pack ${nameKey(event.name)}`, event.type === 'pack.saved' && event.json), adds(SETTING)];
}

function tell(event: ShelfEvent): string {
  if (event.type === 'pack.tracks-shown') return '';
  return `The rule pack “${event.name}” was ${event.type === 'pack.saved' ? 'saved' : 'removed'}.`;
}

export const shelfLayer: Layer<Table & Shelf, ShelfEvent> = { ...shelfEvents, evolve, footprint, tell };
