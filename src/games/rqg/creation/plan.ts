import type { Numbers } from '#engine/cells.ts';
import type { Characteristic } from '../core/characteristics.ts';
import { ELEMENTS, oppositeOf, PAIRS } from '../core/runes.ts';
import type { Ability } from '../core/state.ts';
import type { Origin } from './origins.ts';

export type Kind = Ability['kind'] | 'characteristic';

/** `by` means nothing for a Passion, which is only gained. */
export interface Bonus {
  readonly kind: Kind;
  readonly name: string;
  readonly by: number;
}

/** All that a player has decided. The sheet follows from it afresh each time, so going back counts nothing twice. */
export interface Decisions {
  readonly characteristics: Numbers;
  /** The dice of each characteristic, where it was rolled. */
  readonly faces: ReadonlyMap<string, readonly number[]>;
  readonly runes: Numbers;
  /** The elements whose bonus goes to CHA. */
  readonly toCharisma: readonly string[];
  readonly passions: Numbers;
  /** `set` names the table's own that it was begun from. */
  readonly origins: Partial<Record<Origin, { readonly set: string; readonly bonuses: readonly Bonus[] }>>;
  /** What the player adds to skills of their own choice. */
  readonly gains: Numbers;
}

export const UNDECIDED: Decisions = {
  characteristics: new Map(),
  faces: new Map(),
  runes: new Map(),
  toCharisma: [],
  passions: new Map(),
  origins: {},
  gains: new Map(),
};

/** Ratings by kind and name. A skill's is what it has beyond its base and its category's modifier. */
export type Plan = Readonly<Record<Kind, Numbers>>;

export const HIGHEST_START = 100;
export const PASSION = { start: 60, repeat: 10 } as const;

const GIFTS: Readonly<Record<string, Characteristic>> = {
  Darkness: 'SIZ',
  Water: 'DEX',
  Earth: 'CON',
  Air: 'STR',
  Fire: 'INT',
  Moon: 'POW',
};

/** The two highest elements, with what each adds and to what. Of two that tie, the first on the sheet is the higher. */
export function giftsOf(runes: Numbers): { element: string; to: Characteristic; by: number }[] {
  const rating = (element: string): number => runes.get(element) ?? 0;
  return ELEMENTS.filter(rating)
    .sort((a, b) => rating(b) - rating(a))
    .slice(0, 2)
    .map((element, place) => ({ element, to: GIFTS[element] as Characteristic, by: 2 - place }));
}

/** Each Rune of a pair that is missing, or too high beside the other, is the rest of 100. */
export function withOpposites(runes: Numbers, untouched?: number): Numbers {
  const whole = new Map(runes);
  for (const [left, right] of PAIRS) {
    const other = runes.get(right);
    const first = runes.get(left) ?? (other === undefined ? untouched : 100 - other);
    if (first !== undefined) whole.set(left, first).set(right, Math.min(other ?? 100, 100 - first));
  }
  return whole;
}

const within = (rating: number): number => Math.max(0, Math.min(rating, HIGHEST_START));

export function planOf({ characteristics, runes, toCharisma, passions, origins, gains }: Decisions): Plan {
  const plan = {
    characteristic: new Map(characteristics),
    rune: new Map(runes),
    passion: new Map(passions),
    skill: new Map(gains),
  };
  const gifts = giftsOf(runes).map(
    ({ element, to, by }): Bonus => ({ kind: 'characteristic', name: toCharisma.includes(element) ? 'CHA' : to, by }),
  );
  for (const { kind, name, by } of [...gifts, ...Object.values(origins).flatMap(({ bonuses }) => bonuses)]) {
    const [from, opposite] = [plan[kind].get(name), kind === 'rune' && oppositeOf(name)];
    // A bonus waits for its characteristic.
    if (kind === 'characteristic' && from) plan[kind].set(name, Math.max(1, from + by));
    if (kind === 'passion') plan[kind].set(name, from ? within(from + PASSION.repeat) : PASSION.start);
    if (kind === 'skill') plan[kind].set(name, (from ?? 0) + by);
    if (kind === 'rune') plan[kind].set(name, within((from ?? 0) + by));
    if (opposite) plan.rune.set(opposite, 100 - (plan.rune.get(name) ?? 0));
  }
  return plan;
}
