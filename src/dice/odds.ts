import { type Die, facesOf, sum } from './dice.ts';
import type { Notation } from './notation.ts';

/** Every way the dice can fall. It grows as the product of their sides, so keep to a few dice. */
export function throwsOf(dice: readonly Die[]): number[][] {
  return dice.reduce<number[][]>(
    (throws, die) => throws.flatMap((faces) => facesOf(die).map((face) => [...faces, face])),
    [[]],
  );
}

/** The exact probability of each outcome, counted through the function that grades the roll. */
export function oddsOf<Outcome>(
  dice: readonly Die[],
  grade: (faces: readonly number[]) => Outcome,
): Map<Outcome, number> {
  const throws = throwsOf(dice);
  const counts = new Map<Outcome, number>();
  for (const faces of throws) {
    const outcome = grade(faces);
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  return new Map([...counts].map(([outcome, count]) => [outcome, count / throws.length]));
}

export interface Band<Outcome> {
  readonly outcome: Outcome;
  readonly from: number;
  readonly to: number;
}

/** The unbroken runs of faces on one die that share an outcome. */
export function bandsOf<Outcome>(die: Die, grade: (face: number) => Outcome): Band<Outcome>[] {
  const bands: Band<Outcome>[] = [];
  for (const face of facesOf(die)) {
    const outcome = grade(face);
    const last = bands.at(-1);
    if (last && last.outcome === outcome) bands[bands.length - 1] = { ...last, to: face };
    else bands.push({ outcome, from: face, to: face });
  }
  return bands;
}

/** A probability to one decimal place, never rounding a real chance to 0% or a real risk to 100%. */
export function percent(probability: number): string {
  const rounded = Math.round(probability * 1000) / 10;
  if (rounded === 0 && probability > 0) return '<0.1%';
  if (rounded === 100 && probability < 1) return '>99.9%';
  return `${rounded}%`;
}

/** The exact probability that some dice come to more than a number. It grows only with their count and their sides. */
export function oddsOver({ added, subtracted, plus }: Notation, least: number): number {
  let totals = new Map([[plus, 1]]);
  for (const sides of [...added, ...subtracted.map((each) => -each)]) {
    const next = new Map<number, number>();
    for (const [total, share] of totals)
      for (const face of facesOf(Math.abs(sides))) {
        const reached = total + Math.sign(sides) * face;
        next.set(reached, (next.get(reached) ?? 0) + share / Math.abs(sides));
      }
    totals = next;
  }
  return sum([...totals].map(([total, share]) => (total > least ? share : 0)));
}
