import type { Character } from './character.ts';
import { gamemasterOf } from './gamemaster.ts';
import { isShared } from './shared-table.ts';
import type { TableWorld, World } from './world.ts';

/** Another character at the table. Every rule that offers one takes it from `companionsOf`. */
export interface Companion<Sheet extends Character = Character> {
  readonly id: string;
  /** What the owner's player may know it as. */
  readonly name: string;
  /** Missing if this phone cannot read it. */
  readonly sheet?: Sheet;
  /** Someone else plays it, on a phone that can be asked. */
  readonly hasOwnPhone: boolean;
}

/** What the whole table may call a character. */
export function aliasOf({ game, table: { players, members, names }, fight }: TableWorld, character: string): string {
  const [name, player] = [names.get(character), players.get(character)];
  if (name) return name;
  if (!player) return fight?.fighters.get(character)?.name ?? `The ${gamemasterOf(game)}’s character`;
  const theirs = [...players.keys()].filter((each) => players.get(each) === player);
  return `${members.get(player)}’s character${theirs.length > 1 ? ` ${theirs.indexOf(character) + 1}` : ''}`;
}

/** What may be written of a character's name on another's sheet. A player learns another's only if it goes by name. */
export function nameFor(world: TableWorld & Partial<World>, reader: string, character = world.owner): string {
  const sheetOf = (id: string): Character | undefined => (id === world.owner ? world.sheet : world.others.get(id));
  const [readers, player] = [reader, character].map((id) => world.table.players.get(id));
  const isKept = readers !== undefined && (!sheetOf(reader) || (player !== undefined && player !== readers));
  return (isKept ? undefined : sheetOf(character)?.name) ?? aliasOf(world, character);
}

/** The table's other characters, on this phone or any other. */
export function companionsOf<Sheet extends Character>(world: TableWorld<Sheet>): Companion<Sheet>[] {
  const { owner, others, table, fight } = world;
  const named = [...table.names].flatMap(([id, name]) => (name ? id : []));
  const elsewhere = [
    ...[...table.players.keys()].filter((id) => table.players.get(id) !== table.players.get(owner)),
    ...(isShared(table) ? [...named, ...(fight?.fighters.keys() ?? [])] : []).filter(
      (id) => id !== owner && !others.has(id) && !table.players.has(id),
    ),
  ];
  return [...new Set([...others.keys(), ...elsewhere])].map((id) => ({
    id,
    name: nameFor(world, owner, id),
    sheet: others.get(id),
    hasOwnPhone: elsewhere.includes(id),
  }));
}

export function companionOf<Sheet extends Character>(world: TableWorld<Sheet>, id = ''): Companion<Sheet> | undefined {
  return companionsOf(world).find((each) => each.id === id);
}

/** Whether a character is at the table, on a sheet that this phone cannot read. */
export function isAfar(world: TableWorld, id = ''): boolean {
  return !world.others.has(id) && companionOf(world, id) !== undefined;
}
