import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatNotation, parseNotation } from '#dice/notation.ts';
import { oddsOver } from '#dice/odds.ts';
import { BODY_PLANS } from '#games/rqg/combat/bodies.ts';
import { readBody, writeBody } from '#games/rqg/combat/body-text.ts';
import { damageParts, diceOf } from '#games/rqg/combat/damage.ts';
import { oddsToGetPast, oddsToHit } from '#games/rqg/combat/odds.ts';
import { resultOf } from '#games/rqg/combat/results.ts';
import { ranksOf } from '#games/rqg/combat/strike-ranks.ts';
import { commonWeapon } from '#games/rqg/core/common-weapons.ts';
import { usesOf } from '#games/rqg/core/weapons.ts';
import { adventurer, turnOn } from '#test/support/rqg.ts';

const LEVELS = ['critical', 'special', 'success', 'failure', 'fumble'];

function cell(level, defence, against, isMissile = false): string {
  const result = resultOf({ level, defence, against, isMissile });
  const { isRiposte, damage = 'none', weaponLoses, isBare, isToArm } = result ?? {};
  return [isRiposte && 'riposte', damage, weaponLoses, isBare && 'bare', isToArm && 'arm'].filter(Boolean).join(' ');
}

const RIPOSTES = ['riposte special all', 'riposte special excess', 'riposte normal chip'];

describe.each([
  [
    'parry',
    {
      critical: ['normal chip', 'critical chip bare arm', 'critical all bare arm', 'critical bare', 'critical bare'],
      special: ['riposte normal chip', 'normal chip', 'special excess arm', 'special', 'special'],
      success: ['riposte special excess', 'riposte normal chip', 'normal chip', 'normal', 'normal'],
      failure: [...RIPOSTES, 'none', 'normal'],
      fumble: [...RIPOSTES, 'none', 'none'],
    },
  ],
  [
    'dodge',
    {
      critical: ['none', 'special', 'special bare', 'critical bare', 'critical bare'],
      special: ['none', 'none', 'special', 'special', 'special'],
      success: ['none', 'none', 'none', 'normal', 'normal'],
      failure: ['none', 'none', 'none', 'none', 'normal'],
      fumble: ['none', 'none', 'none', 'none', 'none'],
    },
  ],
])('against a %s', (defence, table) => {
  test.each(LEVELS.flatMap((level) => LEVELS.map((against, column) => [level, against, table[level][column]])))(
    'a %s meets a %s: %s',
    (level, against, expected) => expect(cell(level, defence, against)).toBe(expected),
  );
});

test('no defence is a failed dodge, and a missile draws no riposte', () => {
  expect(LEVELS.map((level) => cell(level, 'none', 'fumble'))).toEqual([
    'critical bare',
    'special',
    'normal',
    'none',
    'none',
  ]);
  expect([cell('success', 'parry', 'critical', true), cell('success', 'parry', 'success', true)]).toEqual([
    'none',
    'normal chip',
  ]);
});

const use = (name: string, place = 0) => usesOf({ skill: name, ...commonWeapon(name) })[place];

describe('damage', () => {
  const blows = (world, name: string) =>
    ['normal', 'special', 'critical'].map((strength) =>
      formatNotation(diceOf(damageParts(world, use(name), strength))),
    );

  test.each([
    ['Broadsword', 18, ['D8+D6+1', '2D8+D6+2', '24']],
    ['Heavy Mace', 18, ['D8+D6+2', 'D8+D6+8', '22']],
    ['Broadsword', 5, ['D8−D4+1', '2D8−D4+2', '−D4+18']],
    ['Heavy Mace', 5, ['D8−D4+2', 'D8−D4+2', '−D4+10']],
    ['Javelin', 18, ['D10+D3', '2D10+D3', '23']],
    ['Self Bow', 18, ['D6+1', '2D6+2', '14']],
  ])('of a %s, with STR and SIZ %i', async (name, size, expected) => {
    expect(blows((await adventurer({ STR: size, SIZ: size })).world, name)).toEqual(expected);
  });

  test('with the switch, a critical rolls one bonus', async () => {
    const stage = await adventurer({ STR: 18, SIZ: 18 });
    await turnOn(stage, 'critical-rolls-bonus');
    expect([blows(stage.world, 'Broadsword')[2], blows(stage.world, 'Heavy Mace')[2]]).toEqual(['D6+18', 'D6+16']);
  });
});

describe('the odds', () => {
  const damage = (normal: string) =>
    Object.fromEntries(
      ['normal', 'special', 'critical'].map((each) => [each, [{ label: '', dice: parseNotation(normal) }]]),
    );

  test('of dice', () => {
    expect(oddsOver(parseNotation('2D6'), 9)).toBeCloseTo(6 / 36);
    expect(oddsOver(parseNotation('D4-D4+1'), 1)).toBeCloseTo(6 / 16);
  });

  test('to hit stop at 95 and at 5', () => {
    expect([130, 60, 0].map((chance) => Math.round(100 * oddsToHit(chance)))).toEqual([95, 60, 5]);
  });

  // At 80: 4 critical, 12 special, 64 success, 19 failure, 1 fumble. At 50: 3, 7, 40, 47 and 3.
  test('to get past a dodge', () => {
    const past = oddsToGetPast({ chances: [80, 50], defence: 'dodge', stops: 0, damage: damage('D6') });
    expect(past).toBeCloseTo((4 * 97 + 12 * 90 + 64 * 50 + 19 * 3) / 10_000, 10);
  });

  test('to get past a parry count the damage that a shield lets through', () => {
    const past = oddsToGetPast({ chances: [80, 50], defence: 'parry', stops: 4, damage: damage('D6') });
    const [met, unmet] = [4 * 50 + 12 * 47 + 64 * 40, 80 * 50 + 19 * 3];
    expect(past).toBeCloseTo((met / 3 + unmet) / 10_000, 10);
  });
});

test.each([
  ['a broadsword', { DEX: 12, SIZ: 15 }, { kind: 'attack', use: use('Broadsword') }, [6]],
  ['a short spear in two hands', { DEX: 5, SIZ: 6 }, { kind: 'attack', use: use('Short Spear', 1) }, [9]],
  ['a lance, which is never before 1', { DEX: 19, SIZ: 22 }, { kind: 'attack', use: use('Lance') }, [1]],
  ['a printed rank', { DEX: 5 }, { kind: 'attack', use: { ...use('Kopis'), rank: 7, isWholeRank: true } }, [7]],
  ['a bow', { DEX: 13 }, { kind: 'attack', use: use('Self Bow') }, [2, 9]],
  ['a javelin', { DEX: 16 }, { kind: 'attack', use: use('Javelin') }, [1]],
  ['4 points of spirit magic', { DEX: 8 }, { kind: 'spirit magic', points: 4 }, [7]],
  ['Rune magic', { DEX: 3 }, { kind: 'Rune magic' }, [1]],
])('the strike rank of %s', async (_, given, act, ranks) => {
  expect(ranksOf((await adventurer(given)).world, act)).toEqual(ranks);
});

describe('a typed body', () => {
  test.each([...BODY_PLANS])('%s reads back the same', (_, body) => {
    expect(readBody(writeBody(body))).toEqual({ body, error: undefined });
  });

  test('may be in any order, with any line ending', () => {
    expect(readBody('15-20.  Eye stalk (head) 2/7\r\n\r\n01 – 14 Shell\t6/+2').body).toEqual([
      { name: 'Shell', from: 1, to: 14, part: 'limb', armour: 6, offset: 2 },
      { name: 'Eye stalk', from: 15, to: 20, part: 'head', armour: 2, hitPoints: 7 },
    ]);
  });

  test.each([
    ['1-8 Leg\n10-20 Head', 'Nothing is hit on 9.'],
    ['1-10 Leg\n10-20 Head', 'Leg and Head are both hit on 10.'],
    ['1-19 Leg', 'Nothing is hit on 20.'],
    ['1-21 Leg', 'Leg is not on a D20.'],
    ['1-10 Leg\n11-20 leg', 'leg is there twice.'],
    ['1-10 Leg\nHead', 'Line 2 should read like “1–4 Right leg”.'],
  ])('%j is refused', (text, error) => expect(readBody(text).error).toBe(error));

  test('gives a whole body or a message, whatever is typed', () => {
    const typed = fc.string({ unit: fc.constantFrom(...'0129-–/+ \n(', 'Leg', '(head)', '20', '1-') });
    fc.assert(
      fc.property(typed, (text) => {
        const { body, error } = readBody(text);
        expect(error !== undefined || body.reduce((faces, { from, to }) => faces + to - from + 1, 0) === 20).toBe(true);
      }),
      { seed: 1625, numRuns: 2000 },
    );
  });
});
