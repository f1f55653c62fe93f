import type * as v from 'valibot';
import type { Fault } from './faults.ts';

/** What a pack can name in one game. */
export interface Vocabulary {
  /** The game's id, which is empty for a pack that names none. */
  readonly game: string;
  /** The numbers of its sheets that a pack can read and change. */
  readonly numbers: readonly string[];
  /** What else its rolls are called, and an effect can be on. */
  readonly rolls?: readonly string[];
  readonly targets?: readonly string[];
  /** How its rolls can come out, beyond success and failure. */
  readonly results?: readonly string[];
  /** Those of them that a D100 under a chance gives. */
  readonly levels?: readonly string[];
  /** The triggers that never come in it. */
  readonly lacks?: readonly string[];
  readonly lists?: v.GenericSchema;
  /** Is given lists that have the right shape. Its paths start within them. */
  checkLists?(lists: never): Fault[];
}

export const ANY_GAME: Vocabulary = { game: '', numbers: [] };
