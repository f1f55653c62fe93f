import type { Die } from '#dice/dice.ts';
import { totalOf } from '#dice/notation.ts';
import { Values } from '#engine/field.ts';
import type { Grading, Outcome, Prompt, Reply, Roll } from '#engine/prompt.ts';
import { capitalised, counted, listed } from '#engine/words.ts';
import { type Expression, namesIn, written } from '../format/formula.ts';
import { LIMITS } from '../format/limits.ts';
import { decided, diceOf, isOpen, isPlainSum, reckon, type Scope, spreadOf, workingOf } from '../format/reckon.ts';
import type { Memo } from './rule.ts';

/** Any roll that a pack makes: on a table, for an amount, or in a state. */
export interface Throw {
  readonly id: string;
  readonly title: string;
  readonly help?: string;
  readonly dice: Expression;
  readonly explode?: number;
  /** What it is rolled under or against. */
  readonly target?: { readonly of: Expression; readonly isUnder: boolean; readonly unit: string };
  readonly judge?: { readonly outcomes: readonly Outcome[]; of(total: number, chance: number): string };
  /** What the modifier starts at. Left out, the roll takes none. */
  readonly modifier?: number;
  readonly of?: readonly string[];
  /** What each result would bring. */
  readonly stakes?: readonly string[];
}

const PLAINLY: readonly Outcome[] = [
  { id: 'success', label: 'Success', tone: 'good' },
  { id: 'failure', label: 'Failure', tone: 'bad' },
];

/** A total that meets its target succeeds, from either side. */
export function againstTarget(dice: Expression, of: Expression, isUnder: boolean): Pick<Throw, 'target' | 'judge'> {
  const unit = isUnder ? (written(dice) === '1D100' ? '%' : ' or less') : ' or more';
  const succeeds = (total: number, chance: number): boolean => (isUnder ? total <= chance : total >= chance);
  return {
    target: { of, isUnder, unit },
    judge: { outcomes: PLAINLY, of: (total, chance) => (succeeds(total, chance) ? 'success' : 'failure') },
  };
}

export const EXPLODES: Outcome = { id: ' explodes', label: 'A die explodes', tone: 'neutral' };

type Throwing = NonNullable<Memo['throwing']>;

/** A roll under a chance has the chance modified, and any other its total. */
function setOut(thrown: Throw, scope: Scope, values: Values, before?: Throwing) {
  const [{ explode, target }, dice] = [thrown, decided(thrown.dice, scope)];
  const [all, modifier] = [diceOf(dice, scope), before?.modifier ?? values.number('modifier')];
  const chains = all.map((_, place) => before?.chains[place] ?? []);
  const openIn = (each: Throwing['chains']): number[] =>
    all.flatMap((die, place) => (isOpen(die, each[place], explode) ? place : []));
  const [open, plus] = [openIn(chains), target?.isUnder ? 0 : modifier];
  const after = (faces: readonly number[]) =>
    chains.map((chain, place) => (open.includes(place) ? [...chain, faces[open.indexOf(place)] ?? 0] : chain));
  return {
    modifier,
    plus,
    chains,
    dice: open.map((place) => all[place] as Die),
    after,
    explodes: (faces: readonly number[]): boolean => openIn(after(faces)).length > 0,
    total: (faces: readonly number[]): number => reckon(dice, scope, after(faces)) + plus,
  };
}

/** A pool that is not added up, in words. */
function describePool(dice: Expression, scope: Scope): string | undefined {
  if (dice.kind !== 'dice' || dice.counted === 'sum') return undefined;
  const pool = `${diceOf(dice, scope).length}D${dice.die}`;
  return dice.hit ? `${pool}, counting each ${reckon(dice.hit, scope)} or more` : `the ${dice.counted} of ${pool}`;
}

function describeDice(dice: Expression, scope: Scope, explode?: number): string {
  const numbers = [...new Set(namesIn(dice))].map((name) => `${name} is ${String(scope(name)).replace('-', '−')}`);
  const where = numbers.length > 0 ? `, where ${listed(numbers)}` : '';
  return `Roll ${describePool(dice, scope) ?? written(dice)}${where}.${explode ? ` Each die can explode up to ${explode} times.` : ''}`;
}

/** For a total that is not the sum of the faces. */
export function describeTotal({ dice }: Throw, scope: Scope, total: number): string {
  const [pool, shown] = [decided(dice, scope), String(total).replace('-', '−')];
  if (pool.kind !== 'dice' || pool.counted === 'sum') return `That comes to ${shown}.`;
  return pool.hit ? `${counted(total, 'success', 'successes')}.` : `${capitalised(pool.counted)} die: ${shown}.`;
}

function droppedFrom(dice: Expression, faces: readonly number[]): number[] {
  if (dice.kind !== 'dice' || (dice.counted !== 'best' && dice.counted !== 'worst')) return [];
  const kept = faces.indexOf((dice.counted === 'best' ? Math.max : Math.min)(...faces));
  return [...faces.keys()].filter((place) => place !== kept);
}

export function rollOf(thrown: Throw, scope: Scope, values: Values, before?: Throwing): Roll {
  const [{ explode, target, judge, of }, dice] = [thrown, decided(thrown.dice, scope)];
  const set = setOut(thrown, scope, values, before);
  const grading: Grading | undefined = judge && {
    outcomes: [...judge.outcomes, ...(explode ? [EXPLODES] : [])],
    grade: (faces, chance) => (set.explodes(faces) ? EXPLODES.id : judge.of(set.total(faces), chance)),
  };
  function odds(chance: number): Map<string, number> | undefined {
    const [spread, shares] = [spreadOf(dice, scope, { chains: set.chains, explode }), new Map<string, number>()];
    for (const [total, share] of spread ?? []) {
      const outcome = judge?.of(total + set.plus, chance) ?? '';
      shares.set(outcome, (shares.get(outcome) ?? 0) + share);
    }
    return spread && shares;
  }
  const isSum = isPlainSum(dice) && !before;
  const isPlain = dice.kind === 'dice' && dice.count.kind === 'number' && isSum && !explode;
  return {
    dice: set.dice,
    of,
    apart: !isSum || undefined,
    dropped: isSum || explode ? undefined : (faces) => droppedFrom(dice, faces),
    plus: (isSum && set.total(set.dice.map(() => 0))) || undefined,
    working: target && workingOf(target.of, scope, { label: 'Modifier', value: target.isUnder ? set.modifier : 0 }),
    unit: target?.unit,
    grading: grading && { ...grading, odds: set.dice.length !== 1 || explode ? odds : undefined },
    notes: [
      ...(isPlain ? [] : [describeDice(dice, scope, explode)]),
      ...(set.dice.length >= LIMITS.dice ? [`A pool holds ${LIMITS.dice} dice at most.`] : []),
      ...(thrown.stakes ?? []),
    ],
  };
}

export function askThrow(thrown: Throw, scope: Scope, before?: Throwing): Prompt {
  const { id, title, help, modifier } = thrown;
  if (diceOf(decided(thrown.dice, scope), scope).length === 0)
    return { kind: 'form', id, title, help: 'There are no dice to roll.', submit: 'Go on' };
  const initial = Math.max(-LIMITS.number, Math.min(LIMITS.number, modifier ?? 0));
  return {
    kind: 'roll',
    id,
    title: before ? `${title}: exploding dice` : title,
    help,
    fields: [
      modifier !== undefined &&
        !before && {
          kind: 'number',
          key: 'modifier',
          label: 'Modifier',
          min: -LIMITS.number,
          max: LIMITS.number,
          initial,
          advanced: initial === 0,
        },
    ],
    roll: (values) => rollOf(thrown, scope, values, before),
  };
}

export interface Taken extends Pick<Memo, 'total' | 'outcome' | 'throwing'> {
  /** The card does not show its total, which is not the sum of its faces. */
  readonly isApart: boolean;
}

export function takeThrow(thrown: Throw, scope: Scope, reply: Reply, before?: Throwing): Taken {
  const isRolled = reply.type === 'rolled';
  const values = isRolled ? reply.values : new Values({ modifier: thrown.modifier ?? 0 });
  const [set, roll] = [setOut(thrown, scope, values, before), rollOf(thrown, scope, values, before)];
  const chance = isRolled ? reply.chance : (roll.working?.result ?? 0);
  const isOverruled = isRolled && reply.total !== totalOf(roll, reply.faces);
  const goesOn = reply.outcome ? reply.outcome === EXPLODES.id : !isOverruled && set.explodes(reply.faces);
  const chains = set.after(reply.faces);
  const total = isOverruled ? reply.total : set.total(reply.faces);
  return {
    total,
    outcome: reply.outcome || (thrown.judge?.of(total, chance) ?? ''),
    throwing: goesOn ? { chains, modifier: set.modifier } : undefined,
    isApart: !goesOn && (Boolean(roll.apart) || !isRolled),
  };
}
