import type { Component } from 'solid-js';
import type { Run } from '#play/run.ts';

export interface Tab {
  /** The last part of its URL. */
  readonly id: string;
  readonly label: string;
  readonly Icon: Component;
  /** A replay and a printed sheet show it without `isInPlay`. */
  readonly Page: Component<{ isInPlay?: boolean }>;
  /** Takes the place of the game's `Due` on this tab. */
  readonly Due?: Component;
  /** It is no part of the sheet, so a replay leaves it out. */
  readonly isPlayOnly?: boolean;
  /** The id of the tab whose place in the bar it shares. Six is all that a phone has room for. */
  readonly under?: string;
  /** Its name among those that share its place, if that is not its label. */
  readonly viewLabel?: string;
}

/** What `src/ui/games/<game>/screens.tsx` exports as `screens`. Its pages get their character from `useActiveCharacter`. */
export interface Screens {
  /** The first is where a character opens. The app adds Notes, History and Table. */
  readonly tabs: readonly Tab[];
  /** `Due` with the game's own cards. The first tab shows it itself, and the app folds it at the top of the others. */
  readonly Due?: Component;
  /** The game's own sections of the gamemaster's screen. */
  readonly PartySections?: Component;
  /** What leads the gamemaster's screen, in a game with no fights. */
  readonly Overview?: Component;
  /** The game's own sections of the Table tab. */
  readonly TableSections?: Component;
  /** Its own sections of the notebook. `id` is a character's, or a table's on a page that has no character. */
  readonly NotebookSections?: Component<{ id: string }>;
  /** The fight that is under way, and the ways to add foes, for the gamemaster's screen. */
  readonly Fight?: Component;
  readonly Bestiary?: Component;
  /** What has come of a finished run, or is still to come, at the end of its card. */
  readonly AfterRun?: Component<{ run: Run }>;
  /** What the passing of time leaves the whole party to do. It goes under the time controls. */
  readonly AfterTime?: Component;
  /** Buttons for the game's own units of time, such as turns. */
  readonly TimeControls?: Component;
  /** The sign beside a name on a page of cells, such as a Rune's. */
  readonly Emblem?: Component<{ name: string }>;
  /** The page that brings in characters from other tools, if the game has one. */
  readonly Import?: Component;
  /** Buttons that take a character out to other tools. */
  readonly Export?: Component;
}
