import type { Game } from '#engine/game.ts';
import type { Table } from '#engine/table.ts';
import { nameKey } from '#engine/words.ts';
import { type Checked, checkPack } from '../format/check.ts';
import { type Track, trackIn, tracksOf } from '../format/parts.ts';
import type { Pack } from '../format/schema.ts';
import type { Vocabulary } from '../format/vocabulary.ts';
import { hostOf, type PackTable } from './host.ts';
import type { Shelved } from './shelf.ts';

/** A pack that has passed the check. */
export interface Edition {
  readonly hash: string;
  readonly pack: Pack;
}

interface Seated {
  readonly game: Game;
  readonly table: Table;
}

export function checkJson(json: string, vocabulary: Vocabulary): Checked {
  try {
    return checkPack(JSON.parse(json), vocabulary);
  } catch {
    return { faults: [{ path: [], message: 'That is not a pack.' }] };
  }
}

const checked = new Map<string, Checked>();

/** Any phone at a table can write a pack to its thread, so each is checked again here before it is played. */
export function checkedAt(table: Table, hash: string, vocabulary: Vocabulary): Checked | undefined {
  const [json, key] = [(table as PackTable).editions.get(hash), `${vocabulary.game} ${hash}`];
  if (json === undefined) return undefined;
  if (!checked.has(key)) checked.set(key, checkJson(json, vocabulary));
  return checked.get(key);
}

export function editionAt({ game, table }: Seated, hash: string): Edition | undefined {
  const pack = checkedAt(table, hash, hostOf(game))?.pack;
  return pack && { hash, pack };
}

/** The packs in play, less any that this version cannot read. */
export function packsAt(world: Seated): (Edition & Shelved)[] {
  return [...(world.table as PackTable).packs.values()].flatMap((shelved) => {
    const edition = editionAt(world, shelved.hash);
    return edition ? { ...shelved, ...edition } : [];
  });
}

/** Packs that name the same track share it, and the later says what it is. */
export function tracksAt(world: Seated): Track[] {
  return [
    ...new Map(
      packsAt(world).flatMap(({ pack }) => tracksOf(pack).map((track) => [nameKey(track.name), track])),
    ).values(),
  ];
}

export function trackAt(world: Seated, name: string): Track | undefined {
  return packsAt(world)
    .flatMap(({ pack }) => trackIn(pack, name) ?? [])
    .at(-1);
}
