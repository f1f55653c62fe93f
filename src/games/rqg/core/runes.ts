export const CHAOS = 'Chaos';

export const ELEMENTS: readonly string[] = ['Darkness', 'Water', 'Earth', 'Fire', 'Air', 'Moon'];

export const PAIRS: readonly (readonly [string, string])[] = [
  ['Harmony', 'Disorder'],
  ['Stasis', 'Movement'],
  ['Truth', 'Illusion'],
  ['Fertility', 'Death'],
  ['Man', 'Beast'],
];

/** The Runes that a sheet offers. Any other name is allowed too, and is unpaired. */
export const RUNES: readonly string[] = [...ELEMENTS, ...PAIRS.flat(), 'Plant', 'Spirit'];

export function oppositeOf(rune: string): string | undefined {
  return PAIRS.find((pair) => pair.includes(rune))?.find((other) => other !== rune);
}
