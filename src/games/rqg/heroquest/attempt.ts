import { type Factor, type Term, type Working, work } from '#dice/working.ts';
import { masteryOf } from './mastery.ts';
import { associationOf, nameMastery } from './runes.ts';
import { isBroken } from './spirit.ts';
import type { Hero } from './state.ts';
import { willTerms } from './will.ts';

export const SCOPES = {
  world: { label: 'All Glorantha', by: '1/8' },
  domain: { label: 'A whole domain', by: '1/4' },
  battlefield: { label: 'A battlefield', by: '1/2' },
  target: { label: 'One target', by: '1' },
  defence: { label: 'Self-defence', by: '2' },
  'repeat-defence': { label: 'The same defence again', by: '4' },
} as const;

export const MAGNITUDES = {
  negligible: { label: 'Negligible', like: 'spirit magic', by: '3' },
  minor: { label: 'Minor', like: 'Rune magic', by: '2' },
  major: { label: 'Major', like: 'Divine Intervention', by: '1' },
  huge: { label: 'Huge', like: 'hero or Chaos magic', by: '1/2' },
  incredible: { label: 'Incredible', like: 'a god or dragon', by: '1/8' },
  universal: { label: 'Universal', like: 'the laws themselves', by: '0' },
} as const;

export const SPIRIT_TARGETS = {
  living: { label: 'A spirit, on the living', by: '1/2' },
  object: { label: 'A spirit, on an object', by: '1/4' },
} as const;

export type Scope = keyof typeof SCOPES;
export type Magnitude = keyof typeof MAGNITUDES;

export const PERMANENCES = ['1/2', '1/3', '1/4', '1/5', '1/6', '1/7', '1/8', '1/16'];
export const DEFIANCES = ['1/2', '1/3', '1/4', '1/8'];
export const REENACTMENTS = ['4', '3', '2', '1/2', '1/3', '1/4'];

type Range = readonly [least: number, most: number];

/** What a permanent change costs for good. The text gives no figure for an incredible one, so that is typed. */
export const PERMANENT_COSTS: Partial<
  Record<Magnitude, { readonly pow: Range | 'typed'; readonly will?: Range | 'typed' }>
> = {
  major: { pow: [1, 10] },
  huge: { pow: [2, 20], will: [1, 5] },
  incredible: { pow: 'typed', will: 'typed' },
};

export function isArea(scope: string): boolean {
  return ['battlefield', 'domain', 'world'].includes(scope);
}

/** A change that someone wills. Each fraction is a multiplier, and one that is left out does not apply. */
export interface Attempt {
  readonly rune: string;
  readonly scope: Scope;
  readonly magnitude: Magnitude;
  /** In place of the one that the mastery gives. */
  readonly association?: string;
  readonly permanence?: string;
  readonly defiance?: string;
  readonly reenactment?: string;
  readonly trivial?: boolean;
  readonly asSpirit?: keyof typeof SPIRIT_TARGETS;
  readonly withinTime?: boolean;
  /** WILL for this task alone. */
  readonly extra?: readonly Term[];
}

export interface Circumstance {
  /** How many times it has been rolled already. */
  readonly tries?: number;
  readonly defending?: boolean;
}

const factor = (label: string, by: string | false | undefined): Factor[] => (by ? [{ label, by }] : []);

const broken = (hero: Hero, { defending }: Circumstance): Factor[] =>
  factor('Broken Spirit', defending && isBroken(hero) && '1/2');

/** A roll of WILL times a number, which invokes no Rune. */
export function bareWorking(hero: Hero, multiplier: Factor[], circumstance: Circumstance = {}): Working {
  return work(willTerms(hero), [...multiplier, ...broken(hero, circumstance)]);
}

/** A character is within Time unless a quest says otherwise. */
export const isWithinTime = ({ quest }: Hero): boolean => quest?.withinTime ?? true;

export const timeTerm = (withinTime = false): Term => ({ label: 'Mortal world', value: withinTime ? -100 : 0 });

export function attemptWorking(hero: Hero, attempt: Attempt, circumstance: Circumstance = {}): Working {
  const { rune, scope, magnitude, asSpirit, extra = [] } = attempt;
  const { rating } = masteryOf(hero, rune);
  return work(
    [...willTerms(hero), ...extra.filter(({ value }) => value > 0)],
    [
      ...factor(SCOPES[scope].label, SCOPES[scope].by),
      ...factor(`${MAGNITUDES[magnitude].label} change`, MAGNITUDES[magnitude].by),
      ...factor(`${nameMastery(rune)} ${rating}%`, attempt.association ?? associationOf(rating)),
      ...factor('Permanent', attempt.permanence),
      ...factor('Trivial', attempt.trivial && `1/${2 + (circumstance.tries ?? 0)}`),
      ...factor('Against a trait', attempt.defiance),
      ...(asSpirit ? [SPIRIT_TARGETS[asSpirit]] : []),
      ...factor('Re-enactment', attempt.reenactment),
      ...broken(hero, circumstance),
    ],
    [timeTerm(attempt.withinTime)],
  );
}

/** An easy roll costs no Spirit, unless someone opposes it. */
export function costsSpirit(chance: number, opposed: boolean): boolean {
  return opposed || chance <= 100;
}
