import { compareLevels, isSuccess, type Level } from '../core/levels.ts';

export const GRADES = [
  'great-victory',
  'victory',
  'weak-victory',
  'weak-defeat',
  'defeat',
  'great-defeat',
  'none',
] as const;

/** How a Fright went against one resister, from Chaos's side. */
export type Grade = (typeof GRADES)[number];

export const MODIFIERS: Record<Grade, { readonly forChaos: number; readonly forResister: number }> = {
  'great-victory': { forChaos: 60, forResister: -60 },
  victory: { forChaos: 20, forResister: -20 },
  'weak-victory': { forChaos: 20, forResister: 0 },
  'weak-defeat': { forChaos: 20, forResister: 20 },
  defeat: { forChaos: 0, forResister: 20 },
  'great-defeat': { forChaos: -20, forResister: 20 },
  none: { forChaos: 0, forResister: 0 },
};

export interface Throw {
  readonly roll: number;
  readonly level: Level;
}

/** Someone who does not resist has no throw. */
export function gradeFright(chaos: Throw, resister: Throw | undefined): Grade {
  if (resister && isSuccess(resister.level)) {
    if (!isSuccess(chaos.level))
      return resister.level === 'critical' || chaos.level === 'fumble' ? 'great-defeat' : 'defeat';
    return (compareLevels(chaos.level, resister.level) || chaos.roll - resister.roll) > 0
      ? 'weak-victory'
      : 'weak-defeat';
  }
  if (!isSuccess(chaos.level)) return 'none';
  return chaos.level === 'critical' || resister?.level === 'fumble' ? 'great-victory' : 'victory';
}
