import jsep from 'jsep';
import type { Die } from '#dice/dice.ts';
import { suggestion } from './faults.ts';
import { LIMITS } from './limits.ts';
import type { Formula } from './schema.ts';

// jsep only parses. Whatever it gives that is not turned into one of these four nodes is refused.

export interface Pool {
  readonly kind: 'dice';
  readonly count: Expression;
  readonly die: Die;
  readonly counted: 'sum' | 'best' | 'worst' | 'successes';
  /** The least face that is a success. */
  readonly hit?: Expression;
}

export type Expression =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'call'; readonly name: string; readonly of: readonly Expression[] }
  | Pool;

type Apply = (a: number, b: number, c: number) => number | boolean;

export const OPERATORS = new Map<string, Apply>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => (b === 0 ? 0 : a / b)],
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
  ['==', (a, b) => a === b],
  ['!=', (a, b) => a !== b],
  ['&&', (a, b) => a !== 0 && b !== 0],
  ['||', (a, b) => a !== 0 || b !== 0],
]);

/** Each takes as many numbers as it names. */
export const FUNCTIONS = new Map<string, Apply>([
  ['min', (a, b) => Math.min(a, b)],
  ['max', (a, b) => Math.max(a, b)],
  ['floor', (a) => Math.floor(a)],
  ['ceil', (a) => Math.ceil(a)],
  ['round', (a) => Math.round(a)],
  ['abs', (a) => Math.abs(a)],
  ['not', (a) => a === 0],
  ['if', (a, b, c) => (a === 0 ? c : b)],
]);

const COUNTINGS = ['best', 'worst', 'successes'] as const;

/** Stands for the D of `2D6`, and binds more tightly than any other operator. */
const DICE = '@';
jsep.addBinaryOp(DICE, 12);

class BadFormula extends Error {}

const number = (value: number): Expression => ({ kind: 'number', value });
const call = (name: string, ...of: Expression[]): Expression => ({ kind: 'call', name, of });
const pool = (count: Expression, die: Die): Pool => ({ kind: 'dice', count, die, counted: 'sum' });

/** From what players write to what jsep reads. */
function tidied(source: string): string {
  return source
    .replace(/[−–]/g, '-')
    .replace(/×|(?<=\s)x(?=\s)|(?<=[A-Z]{3}|\d)x(?=\d)/g, '*')
    .replace(/÷/g, '/')
    .replace(/≥/g, '>=')
    .replace(/≤/g, '<=')
    .replace(/(?<![<>=!])=(?!=)/g, '==')
    .replace(/\sand\s/g, ' && ')
    .replace(/\sor\s/g, ' || ')
    .replace(/(?<=\p{L})['’]|(?<=\d)%(?!\s*\d)/gu, '')
    .replace(/(?<![\p{L}_])d(\d+|%|f)(?![\p{L}\d_])/giu, (_, sides: string, at: number, all: string) => {
      const count = /[\p{L}\d)]\s*$/u.test(all.slice(0, at)) ? '' : '1';
      return `${count}${DICE}${sides === '%' ? 100 : sides.toUpperCase()}`;
    })
    .replace(/\p{L}[\p{L}\d_]*(?: +[\p{L}\d_]+)+/gu, (words) => words.replace(/ +/g, '_'));
}

function diceIn({ left, right }: jsep.BinaryExpression): Expression {
  const sign = left as jsep.UnaryExpression;
  if (sign.operator === '-' && left.type === 'UnaryExpression')
    return call('-', number(0), diceIn({ left: sign.argument, right } as jsep.BinaryExpression));
  const [count, die] = [converted(left), right.name === 'F' ? 'F' : Number(right.value)] as const;
  if (hasDice(count))
    throw new BadFormula('Dice cannot say how many dice to roll. Roll the first in a step of their own.');
  if (die !== 'F' && !(Number.isInteger(die) && die >= 2 && die <= LIMITS.sides))
    throw new BadFormula(`A die has 2 to ${LIMITS.sides} sides.`);
  const isTensAndUnits = die === 66 && count.kind === 'number' && count.value === 1;
  return isTensAndUnits ? call('+', call('*', pool(count, 6), number(10)), pool(count, 6)) : pool(count, die);
}

function callIn({ callee, arguments: given }: jsep.CallExpression): Expression {
  const [name, of] = [callee.type === 'Identifier' ? String(callee.name) : '', given.map(converted)];
  const [counted, [dice, hit]] = [COUNTINGS.find((each) => each === name), of];
  if (counted) {
    const isWellFormed = counted === 'successes' ? of.length === 2 && hit && !hasDice(hit) : of.length === 1;
    if (dice?.kind === 'dice' && dice.counted === 'sum' && isWellFormed) return { ...dice, counted, hit };
    throw new BadFormula(`Write it like ${name}(4D6${counted === 'successes' ? ', 5' : ''}).`);
  }
  const takes = FUNCTIONS.get(name)?.length;
  if (!takes)
    throw new BadFormula(`There is no function “${name}”.${suggestion(name, [...FUNCTIONS.keys(), ...COUNTINGS])}`);
  if ((name === 'min' || name === 'max') && of.length > 2) return of.reduce((all, each) => call(name, all, each));
  if (of.length !== takes) throw new BadFormula(`${name}() takes ${takes}, and is given ${of.length}.`);
  return call(name, ...of);
}

function converted(node: jsep.Expression): Expression {
  const known = node as jsep.CoreExpression;
  if (known.type === 'Identifier') return { kind: 'name', name: known.name.replaceAll('_', ' ') };
  if (known.type === 'CallExpression') return callIn(known);
  if (known.type === 'Literal' && ['number', 'boolean'].includes(typeof known.value)) {
    if (!(Number(known.value) <= LIMITS.number)) throw new BadFormula(`Keep numbers to ${LIMITS.number}.`);
    return number(Number(known.value));
  }
  if (known.type === 'UnaryExpression' && '+-'.includes(known.operator))
    return call(known.operator, number(0), converted(known.argument));
  if (known.type === 'BinaryExpression' && known.operator === DICE) return diceIn(known);
  if (known.type === 'BinaryExpression' && OPERATORS.has(known.operator))
    return call(known.operator, converted(known.left), converted(known.right));
  throw new BadFormula('A formula holds only numbers, dice, names, arithmetic and comparisons.');
}

/** Dice as other rollers write them. */
function adviceOn(formula: string): string {
  if (/d\d+!/i.test(formula)) return 'For dice that explode, give a state’s roll “explode: 3”.';
  if (/d\d+[kd][hl]?\d/i.test(formula)) return 'To keep one die, write best(2D20) or worst(2D20).';
  return 'Write it like 2D6 + Grit.';
}

export function parseFormula(formula: Formula): Expression | { readonly error: string } {
  if (typeof formula === 'number') return number(formula);
  if (formula.length > LIMITS.formula) return { error: `Keep a formula to ${LIMITS.formula} characters.` };
  try {
    const expression = converted(jsep(tidied(formula)));
    const counts = nodesOf(expression).map((node) =>
      node.kind === 'dice' && node.count.kind === 'number' ? node.count.value : 0,
    );
    return counts.reduce((a, b) => a + b) > LIMITS.dice
      ? { error: `Roll at most ${LIMITS.dice} dice at once.` }
      : expression;
  } catch (error) {
    return {
      error: error instanceof BadFormula ? error.message : `“${formula}” cannot be read. ${adviceOn(formula)}`,
    };
  }
}

/** For a formula that has passed the check. */
export function expressionOf(formula: Formula): Expression {
  const parsed = parseFormula(formula);
  return 'error' in parsed ? number(0) : parsed;
}

export function nodesOf(node: Expression): Expression[] {
  if (node.kind === 'call') return [node, ...node.of.flatMap(nodesOf)];
  return node.kind === 'dice' ? [node, ...nodesOf(node.count), ...(node.hit ? nodesOf(node.hit) : [])] : [node];
}

export const hasDice = (node: Expression): boolean => nodesOf(node).some(({ kind }) => kind === 'dice');

export const namesIn = (node: Expression): string[] =>
  nodesOf(node).flatMap((each) => (each.kind === 'name' ? each.name : []));

/** What follows a leading minus. */
export function negated(node: Expression): Expression | undefined {
  const [left, right] = node.kind === 'call' && node.name === '-' ? node.of : [];
  return left?.kind === 'number' && left.value === 0 ? right : undefined;
}

/** The expression in a player's notation. */
export function written(node: Expression, isInner = false): string {
  if (node.kind === 'number') return String(node.value);
  if (node.kind === 'name') return node.name;
  if (node.kind === 'dice') {
    const dice = `${node.count.kind === 'number' ? node.count.value : `(${written(node.count)})`}D${node.die}`;
    return node.counted === 'sum' ? dice : `${node.counted}(${dice}${node.hit ? `, ${written(node.hit)}` : ''})`;
  }
  const less = negated(node);
  if (less) return `−${written(less, true)}`;
  if (FUNCTIONS.has(node.name)) return `${node.name}(${node.of.map((each) => written(each)).join(', ')})`;
  const sign = { '*': '×', '/': '÷', '-': '−', '==': '=', '&&': 'and', '||': 'or' }[node.name] ?? node.name;
  const isSum = (each: Expression): boolean => each.kind === 'call' && (each.name === '+' || each.name === '-');
  const needsBrackets = (each: Expression, place: number): boolean => place > 0 || !isSum(node) || !isSum(each);
  const whole = node.of.map((each, place) => written(each, needsBrackets(each, place))).join(` ${sign} `);
  return isInner ? `(${whole})` : whole;
}
