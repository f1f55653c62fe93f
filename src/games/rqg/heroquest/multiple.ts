import { facesOf, sum } from '#dice/dice.ts';
import { formatFraction } from '#dice/working.ts';

// A multiple is a whole number or a power of ½, so a float holds it exactly. Lower is better, and none is Infinity.

/** The smallest of …¼, ½, 1, 2, 3… times the chance that the roll is under. */
export function multipleOf(roll: number, chance: number): number {
  if (roll > chance) return Math.ceil(roll / chance);
  let multiple = 1;
  while (Math.max(1, roll) <= (multiple / 2) * chance) multiple /= 2;
  return multiple;
}

/** The best that any reroll can count as: half the first multiple, rounded up to a step. */
export function rerollCap(first: number): number {
  return first > 1 ? Math.ceil(first / 2) : first / 2;
}

/** As events hold it: `3`, `1/4` or `none`. */
export function writeMultiple(multiple: number): string {
  if (multiple === Infinity) return 'none';
  return multiple < 1 ? `1/${1 / multiple}` : String(multiple);
}

/** A multiple as people type it: `3`, `x3`, `×1/4`, `½` or `none`. */
export function readMultiple(text: string): number | undefined {
  const typed = text.normalize('NFKC').replace(/\s/g, '').toLowerCase();
  if (typed === 'none') return Infinity;
  const [, over, digits] = /^[x×*]?(1[/⁄])?([1-9]\d{0,5})$/.exec(typed) ?? [];
  if (!digits) return undefined;
  if (!over) return Number(digits);
  return Number.isInteger(Math.log2(Number(digits))) ? 1 / Number(digits) : undefined;
}

export function times(fraction: string): string {
  return fraction === 'none' ? 'no multiple' : `×${formatFraction(fraction)}`;
}

export function formatMultiple(multiple: number): string {
  return times(writeMultiple(multiple));
}

const FACES = facesOf(100);

export function shareOfFaces(counts: (face: number) => boolean): number {
  return FACES.filter(counts).length / FACES.length;
}

/** The exact probability of a better multiple than every defender's. With `mustSucceed`, it must also be ×1 or better. */
export function oddsToPrevail(chance: number, cap: number, defences: readonly number[], mustSucceed: boolean): number {
  const byFace = FACES.map((face) => {
    const own = Math.max(cap, multipleOf(face, chance));
    if (mustSucceed && own > 1) return 0;
    return defences.reduce((odds, defence) => odds * shareOfFaces((roll) => own < multipleOf(roll, defence)), 1);
  });
  return sum(byFace) / FACES.length;
}
