import type { Component } from 'solid-js';
import type { Character } from '#engine/character.ts';
import type { Fields, Values } from '#engine/field.ts';
import type { Figures } from '#engine/figures.ts';
import type { Procedure } from '#engine/procedure.ts';
import type { Table } from '#engine/table.ts';
import type { Library } from '#play/library.ts';

export interface Tab {
  /** The last part of its URL. */
  readonly id: string;
  readonly label: string;
  readonly Icon: Component;
  readonly Page: Component;
  /** Left out, the tab is always there. */
  shownFor?(sheet: Character): boolean;
}

/** A roll that the gamemaster can call for. Everyone at the table can read a call, so none may hint at a secret. */
export interface Call {
  readonly title: string;
  readonly procedure: Procedure;
  readonly input: unknown;
}

/** What a game offers a table of several phones. */
export interface Company {
  readonly calls: readonly Call[];
  /** The procedures that another phone's run may ask a character to start. */
  readonly defences?: readonly Procedure[];
  /** What the gamemaster should see of the table beside its date. */
  present?(table: Table): string;
}

/** A game's screens, exported as `screens` from `src/ui/<game>/screens.tsx`. Its pages get their character from `useActiveCharacter`. */
export interface Screens {
  readonly procedures: readonly Procedure[];
  /** The first is where a character opens. The shell adds History and Table. */
  readonly tabs: readonly Tab[];
  /** The game's own sections of the Table tab. */
  readonly TableSections?: Component;
  /** Buttons for the game's own units of time, such as turns. */
  readonly TimeControls?: Component;
  /** Played to end a game session, where that does more than move the table's count on. Its input is `{}`. */
  readonly sessionEnding?: Procedure;
  /** The game's word for the gamemaster, as it is written in mid-sentence. */
  readonly gamemaster?: string;
  /** The page that brings in characters from other tools, if the game has one. */
  readonly Import?: Component;
  /** Buttons that take a character out to other tools. */
  readonly Export?: Component;
  /** How to type a date, if the table may set one outright. */
  readonly dateForm?: { fields(day: number): Fields; dayOf(values: Values): number };
  readonly company: Company;
  /** A few words on a character, for lists. */
  summary(sheet: Character, table: Table): string;
  /** Plays a little of a made-up character's story, and returns its thread. */
  sample(library: Library): Promise<string>;
  /** What "why?", comparisons and charts can follow. */
  readonly figures: Figures;
  /** Words in the names of its states and guards that keep their capitals in a diagram. */
  readonly terms?: readonly string[];
  /** Whose rules these are, a paragraph each. */
  readonly credits: readonly string[];
}

const modules = import.meta.glob<Screens>('./*/screens.tsx', { import: 'screens' });

export function loadScreens(game: string): Promise<Screens> {
  return modules[`./${game}/screens.tsx`]?.() ?? Promise.reject(new Error(`No screens for ${game}`));
}
