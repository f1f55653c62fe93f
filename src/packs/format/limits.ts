/** Set well above real use. docs/packs.md states each. */
export const LIMITS = {
  /** Characters in a whole pack, a text, a formula and a name. */
  pack: 200_000,
  text: 2000,
  formula: 300,
  name: 80,
  /** The most that a pack's characters can take up in a file. */
  bytes: 800_000,
  /** Levels of lists and maps. */
  nesting: 16,
  /** Tracks, tables, procedures, triggers, states or entries of a list, each. */
  parts: 200,
  rows: 1000,
  /** Entries of one `do`, `choose`, `ask` or `next`. */
  steps: 50,
  dice: 100,
  sides: 1000,
  explosions: 20,
  number: 999_999,
  /** How many ends of a day, or of anything else, count when time leaps. */
  ends: 400,
} as const;
