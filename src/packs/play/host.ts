import type { Character, CharacterEvent } from '#engine/character.ts';
import { definersFor } from '#engine/define.ts';
import type { Game } from '#engine/game.ts';
import type { Grading } from '#engine/prompt.ts';
import type { Table } from '#engine/table.ts';
import { trigger } from '#engine/triggers.ts';
import type { Happening, Opening, World } from '#engine/world.ts';
import type { LogEvent } from '#log/types.ts';
import type { Vocabulary } from '../format/vocabulary.ts';
import type { Shelf } from './shelf.ts';
import type { Condition, Tracked } from './tracked.ts';

export type PackSheet = Character & Tracked;
export type PackTable = Table & Tracked & Shelf;
export type PackWorld = World<PackSheet, PackTable>;
export type PackOpening<Input = unknown> = Opening<PackSheet, PackTable, Input>;

/** All that packs know of a game. Its methods are only ever given that game's own world. */
export interface Host extends Vocabulary {
  /** A number of the sheet as it stands, or nothing if it is not written in. */
  read(world: World, name: string): number | undefined;
  /** Gives nothing if there is no such number to change. */
  change(world: World, name: string, to: (from: number) => number): readonly Happening[] | undefined;
  /** The numbers to ask for when the sheet lacks one, if it is worked out from others. */
  sourcesOf?(name: string): readonly string[] | undefined;
  /** The least that can be given for one. Left out, it is 0. */
  readonly least?: number;
  /** Writes in a number that the sheet lacks. Gives nothing if the sheet has no place for it. */
  write?(world: World, name: string, value: number): readonly Happening[] | undefined;
  /** Begins one of the game's own effects, if it has one that can do this. */
  affect?(world: World, condition: Condition): readonly Happening[] | undefined;
  /** Says how its rolls are named, if players can call one anything. */
  readonly freeRolls?: string;
  /** Goes with `levels`. */
  readonly grading?: Grading;
  readonly season?: { readonly days: number; beginsOn(day: number): boolean };
}

export const hostOf = (game: Game): Host => (game as Game & { readonly host: Host }).host;

// A game raises these in its own way.
export const wounded = trigger<{ readonly damage: number }>('packs: wounded');
export const roundOver = trigger('packs: round over');

export const { procedure, command, tableCommand, screenCommand, errand, on } = definersFor<
  PackSheet,
  LogEvent | CharacterEvent,
  PackTable,
  LogEvent
>();
