import { nameKey, plain } from '#engine/words.ts';
import { abilityName, kindOf, usualCategory } from './names.ts';
import { RUNES } from './runes.ts';
import { STANDARD_SKILLS } from './skills.ts';
import type { RqgSheet } from './state.ts';

/** Every ability that can be rolled: the sheet's own, then the standard skills and Runes that it lacks. */
export function rollable(sheet: RqgSheet): string[] {
  const lent = [...sheet.lentSkills.values()].map(({ name }) => name);
  const others = new Set([...lent, ...STANDARD_SKILLS.map(({ name }) => name).sort(), ...RUNES]);
  const own = new Set([...sheet.abilities.keys()].map(nameKey));
  return [...sheet.abilities.keys(), ...[...others].filter((name) => !own.has(nameKey(name)))];
}

/**
 * The names that hold every word typed. Recent ones come first, then those where each word starts one of theirs.
 * A name that only the vocabulary knows is found too. With nothing typed, it gives the recent ones alone.
 */
export function search(names: readonly string[], typed: string, recent: readonly string[]): string[] {
  const words = plain(typed).split(' ').filter(Boolean);
  const holds = (name: string): boolean => words.every((word) => plain(name).includes(word));
  const starts = (name: string): boolean =>
    words.every((word) => ` ${plain(name).replace(/[(/]/g, ' ')}`.includes(` ${word}`));
  const kind = kindOf(typed) ?? (usualCategory(typed) === 'other' ? undefined : 'skill');
  const meant = kind ? abilityName(kind, typed) : typed;
  const matching = names.filter((name) => holds(name) || [typed, meant].map(nameKey).includes(nameKey(name)));
  const found = matching.length === 0 && kind ? [meant] : matching;
  const lately = recent.filter((name) => found.includes(name));
  return words.length === 0 ? lately : [...new Set([...lately, ...found.filter(starts), ...found])];
}
