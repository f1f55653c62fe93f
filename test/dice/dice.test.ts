import { expect, test } from 'vitest';
import { dice, nameDice, rollDie, sum } from '#dice/dice.ts';
import { bandsOf, oddsOf, percent } from '#dice/odds.ts';
import { formatWorking, work } from '#dice/working.ts';

const giving =
  (...values: number[]) =>
  () =>
    values.shift();

test('a random value past the last whole multiple of the sides is thrown away', () => {
  // 2³² = 42,949,672 × 100 + 96, so the last 96 values would favour faces 1 to 96.
  expect(rollDie(100, giving(4_294_967_199))).toBe(100);
  expect(rollDie(100, giving(4_294_967_200, 4_294_967_295, 41))).toBe(42);
});

test('a Fate die shows −1, 0 and +1', () => {
  expect([0, 1, 2].map((value) => rollDie('F', giving(value)))).toEqual([-1, 0, 1]);
});

test('odds are exact counts', () => {
  expect(oddsOf(dice(2, 6), sum).get(7)).toBe(6 / 36);
  expect(oddsOf(dice(4, 'F'), sum).get(0)).toBe(19 / 81);
});

test('bands are unbroken runs of faces', () => {
  expect(bandsOf(6, (face) => face === 3)).toEqual([
    { outcome: false, from: 1, to: 2 },
    { outcome: true, from: 3, to: 3 },
    { outcome: false, from: 4, to: 6 },
  ]);
});

test('a small chance is never shown as none, nor a large one as certain', () => {
  expect([0, 0.0001, 0.255, 0.9999, 1].map(percent)).toEqual(['0%', '<0.1%', '25.5%', '>99.9%', '100%']);
});

test('dice are named as players say them', () => {
  expect([[100], [6, 6], [8, 4]].map(nameDice)).toEqual(['D100', '2D6', 'D8+D4']);
});

test('a working keeps fractions exact, rounds once with halves up, and then adds', () => {
  const terms = (...values) => values.map((value) => ({ label: '', value }));
  const factors = (...fractions) => fractions.map((by) => ({ label: '', by }));
  expect(formatWorking(work(terms(5, 58, 50), factors('2')))).toBe('(5 + 58 + 50) × 2 = 226');
  expect(formatWorking(work(terms(55), factors('1/2'), terms(10)))).toBe('55 × ½ + 10 = 38');
  expect(work(terms(55), factors('1/2', '3/2')).result).toBe(41);
  expect(work(terms(10), [], terms(-50)).result).toBe(0);
});
