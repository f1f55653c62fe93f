import { sum } from '#dice/dice.ts';
import { oddsOf, oddsOver } from '#dice/odds.ts';
import { isSuccess, type Level, levelOf } from '../core/levels.ts';
import { diceOf, type Part } from './damage.ts';
import type { Exchange } from './events.ts';
import { resultOf, type Strength } from './results.ts';

const levelsAt = (chance: number): [Level, number][] => [...oddsOf([100], ([roll = 0]) => levelOf(roll, chance))];

export const oddsToHit = (chance: number): number =>
  sum(levelsAt(chance).map(([level, share]) => (isSuccess(level) ? share : 0)));

interface Matchup extends Pick<Exchange, 'defence' | 'isMissile'> {
  readonly chances: readonly [attack: number, defence: number];
  /** The hit points of the parrying weapon. */
  readonly stops: number;
  readonly damage: Readonly<Record<Strength, readonly Part[] | undefined>>;
}

/** The probability that some damage reaches the body, counted over both rolls and the damage dice. */
export function oddsToGetPast({ chances: [attack, defended], stops, damage, ...matchup }: Matchup): number {
  const shares = levelsAt(attack).flatMap(([level, share]) =>
    levelsAt(defended).map(([against, theirs]) => {
      const result = resultOf({ ...matchup, level, against });
      if (!result || result.isRiposte) return 0;
      return share * theirs * (result.weaponLoses ? oddsOver(diceOf(damage[result.damage] ?? []), stops) : 1);
    }),
  );
  return sum(shares);
}
