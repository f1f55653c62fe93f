import type { Die } from '#dice/dice.ts';

export function nameFace(die: Die | undefined, face: number): string {
  return die === 'F' ? (['−', '0', '+'][face + 1] ?? '') : String(face);
}
