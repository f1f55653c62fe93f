import { plain } from '../words.ts';
import { nameOnSheet } from './abilities.ts';
import { RUNES } from './runes.ts';
import { STANDARD_SKILLS } from './skills.ts';
import type { CoreSheet } from './state.ts';

/** Every ability that can be rolled: the sheet's own, then the standard skills and Runes that it lacks. */
export function rollable(sheet: CoreSheet): string[] {
  const standard = [...STANDARD_SKILLS.map(({ name }) => name).sort(), ...RUNES];
  return [...sheet.abilities.keys(), ...standard.filter((name) => !nameOnSheet(sheet, name))];
}

/**
 * The names that hold every word typed. Recent ones come first, then those where each word starts one of theirs.
 * With nothing typed, it gives the recent ones alone.
 */
export function search(names: readonly string[], typed: string, recent: readonly string[]): string[] {
  const words = plain(typed).split(' ').filter(Boolean);
  const holds = (name: string): boolean => words.every((word) => plain(name).includes(word));
  const starts = (name: string): boolean =>
    words.every((word) => ` ${plain(name).replace(/[(/]/g, ' ')}`.includes(` ${word}`));
  const found = names.filter(holds);
  const lately = recent.filter((name) => found.includes(name));
  return words.length === 0 ? lately : [...new Set([...lately, ...found.filter(starts), ...found])];
}
