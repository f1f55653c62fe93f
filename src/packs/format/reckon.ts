import { type Die, dice, facesOf, sum } from '#dice/dice.ts';
import type { Term, Working } from '#dice/working.ts';
import { type Expression, FUNCTIONS, hasDice, nodesOf, OPERATORS, type Pool, written } from './formula.ts';
import { LIMITS } from './limits.ts';

// One walk gives both a roll's odds and its total: a die that has been thrown is a spread with one value in it.

/** The number that a name stands for. */
export type Scope = (name: string) => number;

/** The probability of each value. */
export type Spread = ReadonlyMap<number, number>;

export interface Thrown {
  /** For each die so far, its first face and those that it exploded into. */
  readonly chains: readonly (readonly number[])[];
  /** How many times a die may explode. */
  readonly explode?: number;
}

/** Past this many products, odds would keep a player waiting. */
const MOST_WORK = 150_000;

class TooMuchWork extends Error {}

const certain = (value: number): Spread => new Map([[value, 1]]);
const bounded = (value: number): number => Math.max(-LIMITS.number, Math.min(LIMITS.number, value));

/** Only arithmetic sees a fraction whole. Anything that compares or rounds sees nine places, so three thirds are 1. */
const ARITHMETIC = ['+', '-', '*', '/'];
const snapped = (value: number): number => Math.round(value * 1e9) / 1e9;
const rounded = (value: number): number => Math.round(snapped(value)) || 0;

const countOf = ({ count }: Pool, scope: Scope): number => Math.max(0, Math.min(LIMITS.dice, reckon(count, scope)));

export function diceOf(expression: Expression, scope: Scope): Die[] {
  return nodesOf(expression).flatMap((node) => (node.kind === 'dice' ? dice(countOf(node, scope), node.die) : []));
}

/** Whether a die has yet to be thrown, or to be thrown again. */
export function isOpen(die: Die, chain: readonly number[] = [], explode = 0): boolean {
  return chain.length === 0 || (chain.at(-1) === die && chain.length <= explode);
}

function walk(root: Expression, scope: Scope, { chains, explode }: Thrown): Spread {
  let [work, place] = [0, 0];

  function combined(
    [first, ...rest]: readonly Spread[],
    apply: (...values: number[]) => number,
    given: number[] = [],
    share = 1,
    into = new Map<number, number>(),
  ): Spread {
    if (!first) {
      if (++work > MOST_WORK) throw new TooMuchWork();
      const value = apply(...given);
      return into.set(value, (into.get(value) ?? 0) + share);
    }
    for (const [value, probability] of first) combined(rest, apply, [...given, value], share * probability, into);
    return into;
  }

  function ofDie(die: Die, chain: readonly number[], worth: (face: number) => number): Spread {
    if (!isOpen(die, chain, explode)) return certain(sum(chain.map(worth)));
    const [faces, into] = [facesOf(die), new Map<number, number>()];
    for (const face of faces)
      combined([ofDie(die, [...chain, face], worth)], (value) => value, [], 1 / faces.length, into);
    return into;
  }

  function ofPool(pool: Pool): Spread {
    const hit = pool.hit && reckon(pool.hit, scope);
    const worth = (face: number): number => (hit === undefined ? face : Number(face >= hit));
    const each = Array.from({ length: countOf(pool, scope) }, () => ofDie(pool.die, chains[place++] ?? [], worth));
    const join = { best: Math.max, worst: Math.min }[pool.counted as string] ?? ((a: number, b: number) => a + b);
    return each.length === 0 ? certain(0) : each.reduce((all, die) => combined([all, die], join));
  }

  function of(node: Expression): Spread {
    if (node.kind === 'dice') return ofPool(node);
    if (node.kind !== 'call') return certain(bounded(node.kind === 'name' ? scope(node.name) : node.value));
    const apply = OPERATORS.get(node.name) ?? FUNCTIONS.get(node.name);
    const seen = ARITHMETIC.includes(node.name) ? Number : snapped;
    return combined(node.of.map(of), (a = 0, b = 0, c = 0) => bounded(Number(apply?.(seen(a), seen(b), c) ?? 0)));
  }

  return combined([of(root)], rounded);
}

/** Gives nothing if there is too much to count. */
export function spreadOf(expression: Expression, scope: Scope, thrown: Thrown = { chains: [] }): Spread | undefined {
  try {
    return walk(expression, scope, thrown);
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}

/** A whole number, rounded once, halves upward. Any dice in it must have been thrown. */
export function reckon(expression: Expression, scope: Scope, chains: Thrown['chains'] = []): number {
  return [...(spreadOf(expression, scope, { chains })?.keys() ?? [])][0] ?? 0;
}

/** With each `if` that needs no dice decided, so that nobody throws dice that cannot count. */
export function decided(node: Expression, scope: Scope): Expression {
  if (node.kind !== 'call') return node;
  const of = node.of.map((each) => decided(each, scope));
  const [condition, ifSo, ifNot] = of;
  if (node.name !== 'if' || !condition || !ifSo || !ifNot || hasDice(condition)) return { ...node, of };
  return reckon({ kind: 'call', name: 'not', of: [condition] }, scope) ? ifNot : ifSo;
}

function termsOf(node: Expression, sign = 1): { node: Expression; sign: number }[] {
  const [left, right] = node.kind === 'call' && (node.name === '+' || node.name === '-') ? node.of : [];
  if (!left || !right || node.kind !== 'call') return [{ node, sign }];
  return [...termsOf(left, sign), ...termsOf(right, node.name === '-' ? -sign : sign)];
}

/** Whether its total is just its faces added up, and a number more. */
export function isPlainSum(expression: Expression): boolean {
  return termsOf(expression).every(
    ({ node, sign }) => !hasDice(node) || (sign > 0 && node.kind === 'dice' && node.counted === 'sum'),
  );
}

/** A number with its working. It is one term, if its parts would not add up once each was rounded. */
export function workingOf(expression: Expression, scope: Scope, ...additions: readonly Term[]): Working {
  const value = reckon(expression, scope);
  const unnamed = expression.kind === 'number' ? 'Target number' : 'Base';
  const parts = termsOf(expression).map(({ node, sign }) => ({
    label: node.kind === 'number' ? unnamed : written(node),
    value: sign * reckon(node, scope),
  }));
  const terms = sum(parts.map((part) => part.value)) === value ? parts : [{ label: written(expression), value }];
  const more = additions.filter((term) => term.value !== 0);
  return { terms, factors: [], additions: more, result: value + sum(more.map((term) => term.value)) };
}
