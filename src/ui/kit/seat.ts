import type { Component } from 'solid-js';
import type { Screens, Tab } from './screens.ts';

export interface SeatTab extends Tab {
  /** A replay and a printed sheet show it without `isInPlay`. */
  readonly Page: Component<{ isInPlay?: boolean }>;
  /** The id of the tab whose place in the bar it shares. Six is all that a phone has room for. */
  readonly under?: string;
  /** Its name among those that share its place, if that is not its label. */
  readonly viewLabel?: string;
}

/** What a game's screens add for a character who is being played. */
export interface SeatScreens extends Screens {
  readonly tabs: readonly SeatTab[];
  /** `Due` with the game's own cards. The first tab shows it itself, and the app folds it at the top of the others. */
  readonly Due?: Component;
  /** The game's own sections of the gamemaster's screen. */
  readonly PartySections?: Component;
}
