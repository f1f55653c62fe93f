import type { Moment } from '#log/types.ts';
import { abilityOf, ratingOf, takesChecks } from './abilities.ts';
import type { Effect } from './effects.ts';
import type { CoreEvent } from './events.ts';
import { oppositeOf } from './runes.ts';
import type { Affinity, RqgSheet } from './state.ts';

const PAIR_TOTAL = 100;

/** A gain or loss of one ability alone, stopping at 0. */
export function shift(sheet: RqgSheet, ability: string, by: number): CoreEvent[] {
  const from = ratingOf(sheet, ability);
  const change = Math.max(by, -from);
  const { kind } = abilityOf(sheet, ability);
  return change === 0 ? [] : [{ type: 'rqg.rating-changed', ability, kind, from, by: change }];
}

/**
 * Where the opposite Rune must stand once this one is at `to`. A whole pair stays whole. Points that a pair has
 * lost stay lost, so there the opposite only gives way when the two would pass 100.
 */
function balance(
  sheet: RqgSheet,
  rune: string,
  to: number,
): { opposite: string; from: number; to: number } | undefined {
  const opposite = oppositeOf(rune);
  if (!opposite) return undefined;
  const from = ratingOf(sheet, opposite);
  const isNew = !sheet.abilities.has(rune) && !sheet.abilities.has(opposite);
  const whole = isNew || ratingOf(sheet, rune) + from === PAIR_TOTAL;
  const balanced = whole ? PAIR_TOTAL - to : Math.min(from, PAIR_TOTAL - to);
  return balanced === from ? undefined : { opposite, from, to: balanced };
}

export function highestRating(ability: string): number {
  return oppositeOf(ability) ? PAIR_TOTAL : 999;
}

/** An ordinary gain or loss, which the opposite Rune of a pair follows. */
export function change(sheet: RqgSheet, ability: string, by: number): CoreEvent[] {
  const from = ratingOf(sheet, ability);
  const to = Math.max(0, Math.min(from + by, Math.max(from, highestRating(ability))));
  const other = abilityOf(sheet, ability).kind === 'rune' ? balance(sheet, ability, to) : undefined;
  return [...shift(sheet, ability, to - from), ...(other ? shift(sheet, other.opposite, other.to - other.from) : [])];
}

/** A typed rating, which the opposite Rune of a pair follows. */
export function setRating(sheet: RqgSheet, ability: string, kind: Affinity['kind'], to: number): CoreEvent[] {
  const set = (name: string, value: number): CoreEvent => ({
    type: 'rqg.rating-set',
    ability: name,
    kind,
    from: sheet.abilities.get(name)?.rating,
    to: value,
  });
  const other = kind === 'rune' ? balance(sheet, ability, to) : undefined;
  return other ? [set(ability, to), set(other.opposite, Math.max(0, other.to))] : [set(ability, to)];
}

export function renaming(from: string | undefined, to: string): CoreEvent[] {
  return from === undefined || from === to ? [] : [{ type: 'rqg.ability-renamed', from, to }];
}

/** As `check`, for someone whose roll is part of another's run. */
export function checkAside(sheet: RqgSheet, ability: string): CoreEvent[] {
  return sheet.role === 'party' && sheet.checks.has(ability)
    ? [{ type: 'rqg.check-kept', ability }]
    : check(sheet, ability);
}

export function check(sheet: RqgSheet, ability: string): CoreEvent[] {
  return sheet.role === 'party' && takesChecks(sheet, ability) && !sheet.checks.has(ability)
    ? [{ type: 'rqg.check-set', ability, checked: true }]
    : [];
}

export type Began = Extract<CoreEvent, { type: 'rqg.effect-began' }>;

export function beginEffect({ scene, day }: Moment, effect: Omit<Effect, 'scene' | 'day'>): Began {
  return { type: 'rqg.effect-began', effect: { ...effect, scene, day } };
}

export function endEffect({ id, name }: Effect): CoreEvent {
  return { type: 'rqg.effect-ended', id, name };
}
