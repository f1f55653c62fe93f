import { sum } from '#dice/dice.ts';
import { type Band, bandsOf, oddsOf } from '#dice/odds.ts';
import type { Outcome, Roll } from './prompt.ts';
import { FAVOURABLE } from './tone.ts';

export interface Share {
  readonly outcome: Outcome;
  readonly probability: number;
}

/** What a roll may bring, before it is made. */
export interface Forecast {
  /** The outcomes that can happen, in the order the roll lists them. */
  readonly shares: readonly Share[];
  /** For a single die, the faces that give each outcome. */
  readonly bands: readonly Band<Outcome | undefined>[];
  /** For a single die, the faces inside the roll's window. */
  readonly window: readonly Band<boolean>[];
  /** The probability of an outcome that the player would be glad of. */
  readonly favourable: number;
}

export function forecast({ dice, grading, window }: Roll, chance: number): Forecast | undefined {
  if (!grading) return undefined;
  const odds = grading.odds ? grading.odds(chance) : oddsOf(dice, (faces) => grading.grade(faces, chance));
  if (!odds) return undefined;
  const shares = grading.outcomes
    .map((outcome) => ({ outcome, probability: odds.get(outcome.id) ?? 0 }))
    .filter(({ probability }) => probability > 0);
  const favourable = sum(
    shares.filter(({ outcome }) => FAVOURABLE.includes(outcome.tone)).map((share) => share.probability),
  );

  const [die] = dice;
  if (die === undefined || dice.length > 1 || grading.odds) return { shares, favourable, bands: [], window: [] };
  const grade = (face: number): string => grading.grade([face], chance);
  return {
    shares,
    favourable,
    bands: bandsOf(die, (face) => grading.outcomes.find(({ id }) => id === grade(face))),
    window: bandsOf(die, (face) => window?.has(face, grade(face)) ?? false).filter(({ outcome }) => outcome),
  };
}
