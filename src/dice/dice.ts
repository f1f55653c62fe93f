/** A die by its number of sides, or a Fate die, whose faces are −1, 0 and +1. */
export type Die = number | 'F';

/** A source of uniformly random unsigned 32-bit integers. */
export type Random = () => number;

const RANDOM_RANGE = 2 ** 32;

const lowestFace = (die: Die): number => (die === 'F' ? -1 : 1);
const sidesOf = (die: Die): number => (die === 'F' ? 3 : die);

export function dice(count: number, die: Die): Die[] {
  return Array.from({ length: count }, () => die);
}

export function facesOf(die: Die): number[] {
  return Array.from({ length: sidesOf(die) }, (_, index) => lowestFace(die) + index);
}

/** A face as the die shows it. */
export function nameFace(die: Die | undefined, face: number): string {
  return die === 'F' ? (['−', '0', '+'][face + 1] ?? '') : String(face);
}

export function isFace(die: Die, face: number): boolean {
  return Number.isInteger(face) && face >= lowestFace(die) && face < lowestFace(die) + sidesOf(die);
}

export function rollDie(die: Die, random: Random): number {
  const sides = sidesOf(die);
  // Values past the last whole multiple of the sides would favour the low faces.
  const limit = RANDOM_RANGE - (RANDOM_RANGE % sides);
  let value = random();
  while (value >= limit) value = random();
  return lowestFace(die) + (value % sides);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Dice as a player says them: `D100`, `2D6`, `D8+D4`. */
export function nameDice(thrown: readonly Die[]): string {
  return [...new Set(thrown)]
    .map((die) => {
      const count = thrown.filter((other) => other === die).length;
      return `${count > 1 ? count : ''}D${die}`;
    })
    .join('+');
}
