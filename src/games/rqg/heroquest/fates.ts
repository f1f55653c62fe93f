import type { Agency } from '#engine/procedure.ts';
import { chaosOf } from '../chaos/corruption.ts';
import type { Fate, Note } from './events.ts';
import type { HeroSheet } from './state.ts';

// What defeat on the Hero plane leaves a character unable to do.

const EVERYTHING: readonly Agency[] = ['forced', 'chosen', 'willed'];

const BARS: Partial<
  Record<Fate, { readonly agencies: readonly Agency[]; readonly state: string; readonly remedy: string }>
> = {
  destroyed: { agencies: EVERYTHING, state: 'is destroyed, and can do nothing', remedy: 'The gamemaster undoes it' },
  dead: { agencies: EVERYTHING, state: 'is dead, and can do nothing', remedy: 'Brought back to life' },
  imprisoned: { agencies: ['chosen', 'willed'], state: 'is imprisoned, and can only resist', remedy: 'Set free' },
  enslaved: { agencies: ['willed'], state: 'is enslaved, and can will nothing but a contest', remedy: 'Set free' },
};

export interface Plight {
  readonly note: Note;
  readonly reason: string;
  readonly remedy: string;
  readonly agencies: readonly Agency[];
}

/** Heroquests that are turned off hide their marks, so those bar nothing. */
export function plightsOf({ name, hero }: HeroSheet): Plight[] {
  return [...(hero.opted ? hero.notes.values() : [])].flatMap((note) => {
    const bar = note.fate && BARS[note.fate];
    return bar ? { ...bar, note, reason: `${name} ${bar.state}.` } : [];
  });
}

export function bars(sheet: HeroSheet, agency: Agency): string | undefined {
  return plightsOf(sheet).find(({ agencies }) => agencies.includes(agency))?.reason;
}

/** Corruption has been forced on the hero, and the Chaos Rune has yet to wake. */
export function isTurning(sheet: HeroSheet): boolean {
  return chaosOf(sheet) === 0 && [...sheet.hero.notes.values()].some(({ fate }) => fate === 'corrupted');
}
