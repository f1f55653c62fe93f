import { describe, expect, test } from 'vitest';
import { say } from '#engine/message.ts';
import { attemptWorking } from '#games/rqg/heroquest/attempt.ts';
import { cultGrants, RACES, raceGrants } from '#games/rqg/heroquest/grants.ts';
import { multipleOf, oddsToPrevail, readMultiple, rerollCap } from '#games/rqg/heroquest/multiple.ts';
import { endQuest } from '#games/rqg/heroquest/quest.ts';
import { associationOf, tierOf } from '#games/rqg/heroquest/runes.ts';
import { fullSpirit, rewardCaps } from '#games/rqg/heroquest/spirit.ts';
import { heroGain, willOf } from '#games/rqg/heroquest/will.ts';
import { character } from '#games/rqg/models.ts';

const after = (sheet, ...events) => events.reduce(character.evolve, sheet);
const withWill = (to, ...events) =>
  after(character.initial, { type: 'hero.will-set', to }, { type: 'hero.spirit-set', to }, ...events);
const spirit = (by, cause = 'spent') => ({ type: 'hero.spirit-changed', from: 0, by, cause });

test.each([
  [0, 'Severed', '0'],
  [1, 'Faint', '1/4'],
  [20, 'Minor', '1/2'],
  [59, 'Major', '1'],
  [60, 'Tied', '2'],
  [79, 'Tied', '5'],
  [80, 'Allied', '6'],
  [95, 'Allied', '9'],
  [100, 'Embodied', '10'],
  [140, 'Aspect', '10'],
])('mastery %i is %s, at × %s', (mastery, tier, multiplier) => {
  expect([tierOf(mastery).name, associationOf(mastery)]).toEqual([tier, multiplier]);
});

test('the multiples of the closing example', () => {
  expect([multipleOf(17, 32), multipleOf(16, 32), multipleOf(85, 21), multipleOf(1, 0)]).toEqual([1, 0.5, 5, Infinity]);
});

test('a reroll is capped at half the first multiple, rounded up to a step', () => {
  expect([0.5, 1, 2, 3, 4, 5].map(rerollCap)).toEqual([0.25, 0.5, 1, 2, 2, 3]);
});

test('a typed multiple is read as people write it, and nothing else is', () => {
  expect(['3', ' x3', '×½', '1/4', 'None'].map(readMultiple)).toEqual([3, 3, 0.5, 0.25, Infinity]);
  expect(['', '0', '1/3', '2.5', 'abc'].map(readMultiple)).toEqual(Array(5).fill(undefined));
});

test('the odds of a contest, counted by hand', () => {
  // At 100%, the multiples from ×1 down to ×1/64 take 50, 25, 13, 6, 3, 2 and 1 faces. Half of what is not a tie wins.
  const ties = [50, 25, 13, 6, 3, 2, 1].reduce((all, faces) => all + faces * faces, 0) / 10_000;
  expect(oddsToPrevail(100, 0, [100], false)).toBeCloseTo((1 - ties) / 2, 10);
  expect(oddsToPrevail(30, 0, [0, 0], false)).toBe(1);
  expect(oddsToPrevail(30, 0, [0], true)).toBeCloseTo(0.3, 10);
  expect(oddsToPrevail(100, 1, [100], false)).toBe(0);
});

test('a re-enactment runs from × 4 with the myth to × ¼ against it', () => {
  const chance = (reenactment) =>
    attemptWorking(withWill(80).hero, { rune: 'Air', scope: 'target', magnitude: 'major', reenactment }).result;
  expect([chance('4'), chance('1/4')]).toEqual([80, 5]);
});

describe('grants', () => {
  test.each([
    ['initiate', [15, 15, 0]],
    ['priest', [20, 20, 0]],
    ['lord', [30, 30, 20]],
    ['lord-priest', [50, 40, 30]],
    ['hero', [60, 50, 0]],
    ['major-hero', [80, 60, 0]],
  ])('%s, in an embodied, a major and a minor Rune', (rank, expected) => {
    expect(cultGrants('God', rank, (aspect) => [aspect]).map(({ rating }) => rating)).toEqual(expected);
  });

  test.each([
    ['Human', { Man: 60 }],
    ['Troll', { Man: 60, Darkness: 60, Light: 5, Fire: 5 }],
    ['Elf', { Man: 60, Plant: 60 }],
    ['Dwarf', { Man: 60, Stasis: 60, Movement: 5 }],
    ['Wind Child', { Man: 60, Air: 60 }],
    ['Agimori', { Man: 60, Fire: 60, Darkness: 5 }],
    ['Broo', { Beast: 60, Chaos: 60 }],
  ])('%s', (race, expected) => {
    expect(Object.fromEntries(raceGrants(race, RACES.get(race)).map(({ rune, rating }) => [rune, rating]))).toEqual(
      expected,
    );
  });
});

test('a Rune Lord who meets their god trades +6 for +10, once', () => {
  const lord = withWill(20, { type: 'hero.will-set', to: 20, rank: 'lord' });
  expect([heroGain(lord.hero), heroGain(after(lord, { type: 'hero.acknowledged', god: 'Orlanth' }).hero)]).toEqual([
    4, 0,
  ]);
});

describe('Spirit', () => {
  test('Success can restore all that was lost, but only a third once it has broken, even if Hope came between', () => {
    expect(rewardCaps(withWill(21, spirit(-20)).hero).success).toBe(20);
    expect(rewardCaps(withWill(21, spirit(-21)).hero).success).toBe(7);
    expect(rewardCaps(withWill(21, spirit(-21), spirit(2, 'hope')).hero)).toMatchObject({ success: 7, hope: 19 });
  });

  test('Responsibility adds up to WILL and Hate up to twice that, in all', () => {
    expect(rewardCaps(withWill(20).hero)).toMatchObject({ responsibility: 20, hate: 40 });
    const { hero } = withWill(20, spirit(15, 'responsibility'), spirit(40, 'hate'));
    expect([hero.spirit, fullSpirit(hero), rewardCaps(hero)]).toMatchObject([75, 75, { responsibility: 5, hate: 0 }]);
  });

  test('Love lifts a broken Spirit to 1, and no spending takes it lower', () => {
    expect(withWill(5, spirit(-5), { type: 'hero.love-set', on: true }, spirit(-1)).hero.spirit).toBe(1);
  });
});

describe('a quest', () => {
  const quest = { id: 'q', name: 'The Hill of Gold', goal: '', myth: '', withinTime: false, company: [] };
  const began = (interest, people) => ({ type: 'hero.quest-began', quest, interest, people });

  test.each([
    [0, 1, 20],
    [0, 2, 21],
    [10, 1023, 39],
    [10, 1024, 40],
  ])('with interest %i and %i lives at stake, WILL 20 starts at %i, and so does Spirit', (interest, people, will) => {
    const { hero } = withWill(20, spirit(-5), began(interest, people));
    expect([willOf(hero), hero.spirit]).toEqual([will, will]);
  });

  test('ends with what was won and lost, and its bonuses go', () => {
    const sheet = withWill(
      20,
      { type: 'rqg.characteristic-set', name: 'POW', to: 15 },
      began(5, 0),
      spirit(10, 'hate'),
      { type: 'hero.pow-changed', from: 15, by: -2 },
      { type: 'hero.mastery-granted', rune: 'Fire', rating: 60, reason: '' },
      { type: 'hero.noted', note: { id: 'n', kind: 'curse', text: 'Cold hands' } },
    );
    const [ended] = endQuest(sheet);
    expect([ended.won.map(say), ended.lost.map(say)]).toEqual([
      ['Fire mastery rose by 50'],
      ['POW fell by 2', 'Curse: Cold hands'],
    ]);
    const { hero } = after(sheet, ended);
    expect([willOf(hero), hero.spirit, hero.pastQuests.length]).toEqual([20, 20, 1]);
  });
});
