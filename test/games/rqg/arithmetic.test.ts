import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bandsOf } from '#dice/odds.ts';
import { calendar, dayOf, endOfWeek, formatDay } from '#games/rqg/core/calendar.ts';
import { categoryModifier } from '#games/rqg/core/characteristics.ts';
import { excessOver100, levelOf } from '#games/rqg/core/levels.ts';
import { learnsByUse, standardSkill } from '#games/rqg/core/skills.ts';
import { readRollTable, writeRollTable } from '#packs/format/roll-table.ts';

test.each([
  [0, 'critical 1, success 5, failure 95, fumble 100'],
  [5, 'critical 1, success 5, failure 95, fumble 100'],
  [11, 'critical 1, special 2, success 11, failure 96, fumble 100'],
  [50, 'critical 3, special 10, success 50, failure 97, fumble 100'],
  [100, 'critical 5, special 20, success 95, failure 99, fumble 100'],
  [226, 'critical 11, special 45, success 95, failure 99, fumble 100'],
])('the levels at chance %i end on: %s', (chance, expected) => {
  const ends = bandsOf(100, (roll) => levelOf(roll, chance)).map(({ outcome, to }) => `${outcome} ${to}`);
  expect(ends.join(', ')).toBe(expected);
});

test('the excess over 100 comes off everyone, or with the house rule off the others', () => {
  expect(excessOver100([130, 60], false)).toEqual([30, 30]);
  expect(excessOver100([130, 60], true)).toEqual([0, 30]);
  expect(excessOver100([90, 60], false)).toEqual([0, 0]);
});

test('category modifiers follow the characteristics, and one that is lacking adds nothing', () => {
  const troll = { STR: 21, SIZ: 21, DEX: 8, INT: 13, POW: 4, CHA: 17 };
  const categories = ['agility', 'communication', 'knowledge', 'magic', 'weapons', 'stealth', 'other'] as const;
  expect(categories.map((category) => categoryModifier(category, troll))).toEqual([-10, 5, 0, -5, 5, -10, 0]);
  expect(categoryModifier('stealth', { SIZ: 0, POW: 17 })).toBe(-5);
});

test('a skill is known by its speciality, and bookish ones earn no checks', () => {
  expect(
    ['worship (Ernalda)', 'Cult Lore (Orlanth)', 'Spirit Lore', 'Composite Bow'].map(
      (name) => standardSkill(name).category,
    ),
  ).toEqual(['magic', 'knowledge', 'magic', 'weapons']);
  expect(['Plant Lore', 'Read/Write (Theyalan)', 'Alchemy', 'Library Use', 'Scan'].map(learnsByUse)).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
});

describe('the calendar', () => {
  const lastOfStorm = dayOf({ year: 1625, season: 4, week: 7, weekday: 6 });
  const nextSeason = calendar.leaps.at(-1).from;

  test('has five seasons of eight weeks, then two weeks of Sacred Time', () => {
    expect(formatDay(lastOfStorm)).toBe('Godsday, Truth Week, Storm Season 1625');
    expect(formatDay(lastOfStorm + 14)).toBe('Godsday, Second Week, Sacred Time 1625');
    expect(lastOfStorm + 15 - calendar.firstDay).toBe(294);
  });

  test('moves to the first day of the next season, Sacred Time included', () => {
    expect(formatDay(nextSeason(lastOfStorm - 20))).toBe('Freezeday, First Week, Sacred Time 1625');
    expect(formatDay(nextSeason(lastOfStorm + 3))).toBe('Freezeday, Disorder Week, Sea Season 1626');
  });

  test('ends each week on Godsday', () => {
    expect([endOfWeek(lastOfStorm - 6), endOfWeek(lastOfStorm)]).toEqual([lastOfStorm, lastOfStorm]);
  });
});

describe('a typed Feature table', () => {
  test('reads ranges, single numbers, bare lines and 00, and writes back the same', () => {
    const { rows } = readRollTable('01-05 Horns\r\n\r\n6. Gills\nA tail\n08 – 00\tNothing');
    expect(rows.map(({ upTo, text }) => `${upTo} ${text}`)).toEqual(['5 Horns', '6 Gills', '7 A tail', '100 Nothing']);
    expect(readRollTable(writeRollTable(rows))).toEqual({ rows });
  });

  test.each([
    ['Scales\n2 heads\n3 Eyes', ['Scales', '2 heads', '3 Eyes']],
    ['2 heads\n3 arms', ['2 heads', '3 arms']],
    ['1. Scales\n2. 2 heads', ['Scales', '2 heads']],
    ['1 scales\n2 gills', ['scales', 'gills']],
  ])('%j keeps the numbers that belong to its text', (typed, texts) => {
    expect(readRollTable(typed).rows.map(({ text }) => text)).toEqual(texts);
  });

  test('asks when a number could be either a row or a count', () => {
    expect(readRollTable('1. Scales\n2 heads').error).toContain('Line 2 could be a row or a count');
  });

  test.each([
    ['1-5 Horns\n7 Gills', 'Line 2 starts at 7, but the next number is 6.'],
    ['1-500 Horns', 'Line 1 goes past 100.'],
    ['1 Horns\n2-1 Gills', 'Line 2 ends before it starts.'],
    ['1-5', 'Line 1 has no text.'],
  ])('%j is refused by its line', (typed, error) => {
    expect(readRollTable(typed).error).toBe(error);
  });

  test('any text gives a reason that names a line, or rising rows that read back the same once written out', () => {
    const pieces = fc.constantFrom(...'0123-–.:) \t\n\r', '00', '1-5 ', '6 ', 'Horns', '\nGills\n');
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: pieces }), fc.string({ unit: 'binary' })), (typed) => {
        const { rows, error } = readRollTable(typed);
        expect(rows.filter(({ upTo }, index) => !(upTo > (rows[index - 1]?.upTo ?? 0) && upTo <= 100))).toEqual([]);
        if (error) expect(error).toMatch(/^Line \d+ \w.*\.$/);
        else expect(readRollTable(writeRollTable(rows))).toEqual({ rows });
      }),
      { seed: 1625, numRuns: 3000 },
    );
  });
});
