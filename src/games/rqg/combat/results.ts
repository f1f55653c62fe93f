import type { Level } from '../core/levels.ts';
import type { Exchange } from './events.ts';

// The two tables of an attack: against a parry, and against a dodge or nothing.

export type Strength = 'normal' | 'special' | 'critical';

export interface Result {
  readonly damage: Strength;
  /** The defender rolls it, against the attacker's weapon. */
  readonly isRiposte?: boolean;
  /** A weapon stands in its way, and loses 1 point if there is any excess, the excess, or all of the damage. */
  readonly weaponLoses?: 'chip' | 'excess' | 'all';
  /** No armour counts. */
  readonly isBare?: boolean;
  readonly isToArm?: boolean;
}

type Cell = Result | undefined;
/** By the defence's level: critical, special, success, failure, fumble. */
type Row = readonly [Cell, Cell, Cell, Cell, Cell];

const COLUMNS: readonly Level[] = ['critical', 'special', 'success', 'failure', 'fumble'];

const NONE = undefined;
const NORMAL: Result = { damage: 'normal' };
const SPECIAL: Result = { damage: 'special' };
const CRITICAL: Result = { damage: 'critical', isBare: true };
const CHIP: Result = { ...NORMAL, weaponLoses: 'chip' };

const riposte = (damage: Strength, weaponLoses: Result['weaponLoses']): Result => ({
  damage,
  weaponLoses,
  isRiposte: true,
});
const toArm = (result: Result, weaponLoses: Result['weaponLoses']): Result => ({
  ...result,
  weaponLoses,
  isToArm: true,
});

const RIPOSTES = [riposte('special', 'all'), riposte('special', 'excess'), riposte('normal', 'chip')] as const;

const PARRIED: Record<Level, Row> = {
  critical: [CHIP, toArm(CRITICAL, 'chip'), toArm(CRITICAL, 'all'), CRITICAL, CRITICAL],
  special: [riposte('normal', 'chip'), CHIP, toArm(SPECIAL, 'excess'), SPECIAL, SPECIAL],
  success: [riposte('special', 'excess'), riposte('normal', 'chip'), CHIP, NORMAL, NORMAL],
  failure: [...RIPOSTES, NONE, NORMAL],
  fumble: [...RIPOSTES, NONE, NONE],
};

const DODGED: Record<Level, Row> = {
  critical: [NONE, SPECIAL, { ...SPECIAL, isBare: true }, CRITICAL, CRITICAL],
  special: [NONE, NONE, SPECIAL, SPECIAL, SPECIAL],
  success: [NONE, NONE, NONE, NORMAL, NORMAL],
  failure: [NONE, NONE, NONE, NONE, NORMAL],
  fumble: [NONE, NONE, NONE, NONE, NONE],
};

/** Who rolls which damage, if anyone does. */
export function resultOf({ level, defence, against, isMissile }: Exchange): Result | undefined {
  const result = (defence === 'parry' ? PARRIED : DODGED)[level][
    COLUMNS.indexOf(defence === 'none' ? 'failure' : against)
  ];
  return result?.isRiposte && isMissile ? undefined : result;
}

/** What a weapon with these hit points left loses to a blow. It never goes below 0. */
export function wearOf({ weaponLoses }: Result, damage: number, hitPoints: number): number {
  const excess = Math.max(0, damage - hitPoints);
  return Math.min(hitPoints, weaponLoses ? { chip: Math.min(1, excess), excess, all: damage }[weaponLoses] : 0);
}

/** The damage that reaches the body, before its armour. */
export function passing({ weaponLoses, isRiposte }: Result, damage: number, hitPoints: number): number {
  return isRiposte ? 0 : Math.max(0, damage - (weaponLoses ? hitPoints : 0));
}
