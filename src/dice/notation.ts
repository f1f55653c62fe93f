import { type Die, nameDice, sum } from './dice.ts';
import { signed } from './working.ts';

/** Dice by their sides, and a flat amount: `1D8+1−1D4` adds a D8, subtracts a D4, and has 1 more. */
export interface Notation {
  readonly added: readonly number[];
  readonly subtracted: readonly number[];
  readonly plus: number;
}

const NOTATION_LIMITS = { length: 100, dice: 50, sides: 100, flat: 9999 } as const;

export const NO_DICE: Notation = { added: [], subtracted: [], plus: 0 };

const TERM = /^([-+]?) ?(?:(\d*) ?d ?(\d+|%)|(\d+))$/;

export function combined(...parts: readonly Notation[]): Notation {
  return parts.reduce(
    (all, part) => ({
      added: [...all.added, ...part.added],
      subtracted: [...all.subtracted, ...part.subtracted],
      plus: all.plus + part.plus,
    }),
    NO_DICE,
  );
}

const TOO_MANY = { error: `Roll at most ${NOTATION_LIMITS.dice} dice at once.` };

function readTerm(term: string): Notation | { readonly error: string } {
  const [matched, sign, count, die, flat] = TERM.exec(term) ?? [];
  if (!matched) return { error: `“${term}” is neither dice nor a number. Write it like 2D6+3.` };
  if (flat !== undefined) {
    if (Number(flat) > NOTATION_LIMITS.flat) return { error: `Add or take off at most ${NOTATION_LIMITS.flat}.` };
    return { ...NO_DICE, plus: Number(`${sign}${flat}`) };
  }
  const [length, sides] = [Number(count || 1), die === '%' ? 100 : Number(die)];
  if (length === 0) return { error: `“${term}” rolls no dice.` };
  if (length > NOTATION_LIMITS.dice) return TOO_MANY;
  if (sides < 2 || sides > NOTATION_LIMITS.sides) return { error: `A die has 2 to ${NOTATION_LIMITS.sides} sides.` };
  return { ...NO_DICE, [sign === '-' ? 'subtracted' : 'added']: Array.from({ length }, () => sides) };
}

/** Reads `2D6+3`, `1d8 + 1 − 1d4` or `d%`, or says what is wrong with it. */
export function parseNotation(text: string): Notation | { readonly error: string } {
  if (text.length > NOTATION_LIMITS.length) return { error: `Keep it to ${NOTATION_LIMITS.length} characters.` };
  const tidy = text.toLowerCase().replace(/[−–]/g, '-').replace(/\s+/g, ' ').trim();
  if (tidy === '') return { error: 'Write some dice, like 2D6+3.' };
  let all = NO_DICE;
  for (const term of tidy.split(/(?=[-+])/)) {
    const part = readTerm(term.trim());
    if ('error' in part) return part;
    all = combined(all, part);
  }
  return all.added.length + all.subtracted.length > NOTATION_LIMITS.dice ? TOO_MANY : all;
}

/** Dice in the order they are thrown. The last `minus` of them are subtracted. */
export interface Handful {
  readonly dice: readonly Die[];
  readonly minus?: number;
  /** Added to the faces to give the total. */
  readonly plus?: number;
}

export function handfulOf({ added, subtracted, plus }: Notation): Handful {
  return { dice: [...added, ...subtracted], minus: subtracted.length, plus };
}

export function totalOf({ dice, minus = 0, plus = 0 }: Handful, faces: readonly number[]): number {
  return sum(faces.map((face, index) => (index < dice.length - minus ? face : -face))) + plus;
}

/** `D8+D4+1`, or `D8−D4`. */
export function nameHandful({ dice, minus = 0, plus }: Handful): string {
  const [added, subtracted] = [dice.slice(0, dice.length - minus), dice.slice(dice.length - minus)];
  const less = minus > 0 ? `−${nameDice(subtracted).replaceAll('+', '−')}` : '';
  return nameDice(added) + less + (plus ? signed(plus) : '');
}

/** `D8+D4+1`, `−D4` or `0`. It reads back as the same dice. */
export function formatNotation(notation: Notation): string {
  return nameHandful(handfulOf(notation)).replace(/^\+/, '') || '0';
}
