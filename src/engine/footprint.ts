// What an event reads and writes. Undo and conflicts both follow from it, so nothing guesses from an event's shape.

/** One part of a thread's state, and what an event does with it. Keys are never stored. */
export interface Access {
  readonly key: string;
  readonly kind: 'read' | 'add' | 'set';
  /** Two sets that give the same value agree. One that gives none agrees with nothing. */
  readonly value?: string;
  /** What someone typed, for a conflict to show where the event's sentence does not. */
  readonly text?: string;
}

/** The event was decided on this, and would not have been made had it stood otherwise. */
export const reads = (key: string): Access => ({ key, kind: 'read' });

/** The event replaces the value. */
export const sets = (key: string, value?: unknown): Access => ({ key, kind: 'set', value: JSON.stringify(value) });

/** A gain or loss, which adds up with others made apart so long as it still fits. */
export const adds = (key: string, fits = true): Access => ({ key, kind: fits ? 'add' : 'set' });

/** The table's date, scene, turn or game session. */
export const TIME = 'time';

/** What else at the table a roll may be judged by, such as its house rules. */
export const SETTING = 'setting';

/** Which table a character sits at. Whatever reads `TIME` on a sheet depends on it too. */
export const SEAT = 'seat';
