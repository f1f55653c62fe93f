import type { Character } from '#engine/character.ts';
import { isInPlay } from '#engine/character.ts';
import { PlayError } from '#engine/errors.ts';
import type { Fight } from '#engine/fight.ts';
import { fightIn, fightThread, isFightThread } from '#engine/fight.ts';
import type { Game } from '#engine/game.ts';
import type { Model } from '#engine/model.ts';
import type { Table } from '#engine/table.ts';
import type { World } from '#engine/world.ts';
import type { Thread, WholeThread } from '#log/thread.ts';
import { isWhole } from '#log/thread.ts';
import { Keyring, type Role } from '#sync/roster/keyring.ts';

export type AnyState = Character | Table | Fight;
export type AnyThread = Thread<AnyState>;

/**
 * Why play on a sheet goes nowhere, though its table is shared. A `copy` is played on another phone or has left the table,
 * the player of an `unseated` one no longer sits there, and a `withheld` one has not been brought to it.
 */
export type Apart = 'copy' | 'unseated' | 'withheld';

export const isCharacter = (state: AnyState): state is Character => 'table' in state;

export function found<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new PlayError('That character or table is not on this device.');
  return thing;
}

/** Every character and table on this phone as it stands, and the ways to look one up. It reads and writes no store. */
export class OpenThreads {
  readonly #games: ReadonlyMap<string, Game>;
  readonly #characters = new Map<string, Thread<Character>>();
  readonly #tables = new Map<string, Thread<Table>>();
  readonly #fights = new Map<string, Thread<Fight>>();
  /** Threads that cannot be read: their game is unknown, or their first commit is missing. */
  readonly #unread = new Set<string>();
  protected keyring = new Keyring([]);

  constructor(games: ReadonlyMap<string, Game>) {
    this.#games = games;
  }

  get characters(): ReadonlyMap<string, Thread<Character>> {
    return this.#characters;
  }

  get tables(): ReadonlyMap<string, Thread<Table>> {
    return this.#tables;
  }

  get fights(): ReadonlyMap<string, Thread<Fight>> {
    return this.#fights;
  }

  get threads(): AnyThread[] {
    return [...this.#characters.values(), ...this.#tables.values(), ...this.#fights.values()];
  }

  get unreadThreads(): number {
    return this.#unread.size;
  }

  find(id: string): AnyThread | undefined {
    return this.#characters.get(id) ?? this.#tables.get(id) ?? this.#fights.get(id);
  }

  thread(id: string): AnyThread {
    return found(this.find(id));
  }

  character(id: string): Thread<Character> {
    return found(this.#characters.get(id));
  }

  /** A character with all of its past, which must have been loaded. */
  history(id: string): WholeThread<Character> {
    const thread = this.character(id);
    if (!isWhole(thread)) throw new TypeError('Only the latest commits of this character are loaded.');
    return thread;
  }

  /** The table that a thread is, or sits at. */
  tableOf(id: string): Thread<Table> {
    return found(this.#tables.get(this.#characters.get(id)?.state.table ?? this.#fights.get(id)?.state.at ?? id));
  }

  gameOf(id: string): Game {
    return found(this.#games.get(this.thread(id).state.game));
  }

  /** Missing for a table that this phone has joined, but has yet to receive. */
  gameAt(table: string): Game | undefined {
    return this.tables.has(table) ? this.gameOf(table) : undefined;
  }

  modelOf(id: string): Model<AnyState> {
    if (this.#fights.has(id)) return found(this.gameOf(id).fight);
    return this.gameOf(id)[this.#characters.has(id) ? 'character' : 'table'];
  }

  seatedAt(table: string): Thread<Character>[] {
    return [...this.#characters.values()]
      .filter(({ state }) => state.table === table && isInPlay(state))
      .sort((a, b) => a.began - b.began);
  }

  /** Whether a character is now played on another phone, so that the copy here gets nothing new. */
  isHandedOver(character: string): boolean {
    return this.keyring.isHandedOver(character);
  }

  whyApart(character: string): Apart | undefined {
    if (this.isHandedOver(character)) return 'copy';
    const role = this.roleAt(this.#characters.get(character)?.state.table ?? character);
    if (role?.isRemoved) return 'unseated';
    return role && this.keyring.homeOf(character)?.isWithheld ? 'withheld' : undefined;
  }

  isSeatedAt(table: string, character: string): boolean {
    return this.keyring.rosterOf(table).seats.has(character);
  }

  /** Whether a character had a seat at a shared table, and has gone from it. */
  hasLeft(table: string, character: string): boolean {
    const roster = this.keyring.rosterOf(table);
    return !roster.seats.has(character) && roster.lastSeatOf(character) !== undefined;
  }

  /** This person's place at a table. A private one has none. */
  roleAt(table: string): Role | undefined {
    return this.keyring.roleAt(table);
  }

  /** Whether it is this phone that plays a character, and not one that only reads it. */
  plays(character: string): boolean {
    return this.keyring.plays(character);
  }

  /** Whether this phone may do what is the gamemaster's to do, as it may at any private table. */
  runs(table: string): boolean {
    const role = this.keyring.roleAt(table);
    return !role?.isMember || role.isGamemaster;
  }

  /** The threads of the fights at a table, whether or not they are here, oldest first. */
  fightsAt(table: string): string[] {
    return this.#tables.get(table)?.state.fights.map(({ key }) => fightThread(table, key)) ?? [];
  }

  isGamemasterAt(table: string): boolean {
    return this.keyring.roleAt(table)?.isGamemaster ?? false;
  }

  /** A table's own world has no sheet, and its rules ask for none. */
  worldOf(owner: string): World {
    const table = this.tableOf(owner);
    const others = this.seatedAt(table.id).filter(({ id }) => id !== owner && !this.isHandedOver(id));
    const fight = fightIn({ tableId: table.id, table: table.state });
    return {
      game: this.gameOf(owner),
      fight: fight ? (this.#fights.get(fight)?.state ?? this.gameOf(owner).fight?.initial) : undefined,
      owner,
      sheet: this.#characters.get(owner)?.state as Character,
      tableId: table.id,
      table: table.state,
      others: new Map(others.map(({ id, state }) => [id, state])),
    };
  }

  /** The same phone, with some threads as they were at another time. */
  holding(threads: readonly AnyThread[]): OpenThreads {
    const copy = new OpenThreads(this.#games);
    copy.keyring = this.keyring;
    for (const thread of [...this.threads, ...threads]) copy.hold(thread.id, thread);
    return copy;
  }

  protected hold(id: string, thread: AnyThread | undefined): void {
    this.#unread.delete(id);
    if (!thread) this.#unread.add(id);
    else if (isFightThread(id)) this.#fights.set(id, thread as Thread<Fight>);
    else if (isCharacter(thread.state)) this.#characters.set(id, thread as Thread<Character>);
    else this.#tables.set(id, thread as Thread<Table>);
  }

  protected drop(id: string): void {
    for (const held of [this.#characters, this.#tables, this.#fights, this.#unread]) held.delete(id);
  }
}
