import { type Working, work } from '#dice/working.ts';
import { idOf } from '#engine/message.ts';
import { activeEffects } from '../core/effects.ts';
import { masteryOf } from './mastery.ts';
import { nameMastery } from './runes.ts';
import type { Hero, Present } from './state.ts';
import { willOf } from './will.ts';

/** Spells that do the work of a trait roll, and the Rune of each. */
export const COMPELLING_SPELLS: ReadonlyMap<string, string> = new Map([
  ['Berserker', 'Death'],
  ['Seduction', 'Fertility'],
  ['Peace', 'Harmony'],
]);

export function traitWorking(hero: Hero, rune: string): Working {
  return work([
    { label: nameMastery(rune), value: masteryOf(hero, rune).rating },
    { label: 'WILL', value: -willOf(hero) },
  ]);
}

export type Hold = 'free' | 'compelled' | 'defied';

/** How each trait that has been tested in this scene stands. A spell on the sheet compels until it is defied. */
export function traitsOf({ sheet, table }: Present): Map<string, Hold> {
  const rolled = [...sheet.hero.traits.values()].filter(({ scene }) => scene === table.scene);
  const holds = new Map<string, Hold>(rolled.map(({ rune, hold }) => [rune, hold]));
  for (const { name } of activeEffects(sheet.effects, table)) {
    const rune = COMPELLING_SPELLS.get(idOf(name));
    if (rune && holds.get(rune) !== 'defied') holds.set(rune, 'compelled');
  }
  return holds;
}

/** The traits that have taken hold, defied or not. */
export function compulsionsOf(present: Present): Map<string, Hold> {
  return new Map([...traitsOf(present)].filter(([, hold]) => hold !== 'free'));
}
