import Fraction from 'fraction.js';
import { sum } from './dice.ts';

export interface Term {
  readonly label: string;
  readonly value: number;
}

export interface Factor {
  readonly label: string;
  /** An exact fraction, such as `2` or `3/2`. */
  readonly by: string;
}

/** How a number came about: (sum of terms) × factors, rounded once, + additions, and never below 0. */
export interface Working {
  readonly terms: readonly Term[];
  readonly factors: readonly Factor[];
  readonly additions: readonly Term[];
  readonly result: number;
}

const sumOf = (terms: readonly Term[]): number => sum(terms.map((term) => term.value));

export function work(
  terms: readonly Term[],
  factors: readonly Factor[] = [],
  additions: readonly Term[] = [],
): Working {
  const product = factors.reduce((value, factor) => value.mul(factor.by), new Fraction(sumOf(terms)));
  const rounded = product.add(1, 2).floor().valueOf();
  return {
    terms,
    factors,
    additions: additions.filter((term) => term.value !== 0),
    result: Math.max(0, rounded + sumOf(additions)),
  };
}

/** The same working with more added after the rounding. */
export function adding(working: Working, ...additions: readonly Term[]): Working {
  return work(working.terms, working.factors, [...working.additions, ...additions]);
}

/** A number with its sign always shown, using a true minus. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

const VULGAR: Readonly<Record<string, string>> = { '1/2': '½', '1/3': '⅓', '1/4': '¼', '1/8': '⅛', '3/2': '1½' };

export function formatFraction(fraction: string): string {
  return VULGAR[fraction] ?? fraction;
}

/** The working on one line: `(5 + 58 + 50) × 2 = 226`. */
export function formatWorking({ terms, factors, additions, result }: Working): string {
  const spaced = ({ value }: Term): string => (value < 0 ? ` − ${-value}` : ` + ${value}`);
  const inner = String(terms[0]?.value ?? 0).replace('-', '−') + terms.slice(1).map(spaced).join('');
  const multiplied = factors.map((factor) => ` × ${formatFraction(factor.by)}`).join('');
  const left = (multiplied && terms.length > 1 ? `(${inner})` : inner) + multiplied + additions.map(spaced).join('');
  const right = String(result).replace('-', '−');
  if (left === right) return left;
  // It would be 0 even with 1 more.
  const isFloored = result === 0 && work(terms, factors, [...additions, { label: '', value: 1 }]).result === 0;
  return isFloored ? `${left} is below 0, so 0` : `${left} = ${right}`;
}
