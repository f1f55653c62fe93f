import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatWorking } from '#dice/working.ts';
import { endScene, moveDate } from '#engine/table.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { chanceOf, characteristicsOf, PARRYING } from '#games/rqg/core/chance.ts';
import { CHARACTERISTICS } from '#games/rqg/core/characteristics.ts';
import { changePoints, maximumOf, pointsOf, restorePoints, setPoints } from '#games/rqg/core/points.ts';
import { rollable } from '#games/rqg/core/search.ts';
import { SITUATIONS } from '#games/rqg/magic/recipes.ts';
import { SPELLS } from '#games/rqg/magic/spells.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { createCharacter } from '#play/create.ts';
import { answering } from '#test/scenarios/runner/games/rqg.ts';
import { Stage, shownAt } from '#test/scenarios/runner/stage.ts';
import { MemoryStore, openPhone } from '#test/support/phone.ts';
import { adventurer, withEverySpell } from '#test/support/rqg.ts';

const RECIPES = [...SPELLS.filter(({ does, isResisted }) => !does && !isResisted), ...SITUATIONS];
const EURMAL = { cult: 'Eurmal' };
const named = (name) => ({ recipe: RECIPES.find((recipe) => recipe.name === name) });
const cult = (name, runePoints) => ({ type: 'rqg.cult-set', cult: { name, rank: 'initiate', runePoints } });
const chance = (stage, ability) =>
  chanceOf(stage.world, ability, { weapon: ability === 'Dagger' ? ability : undefined }).result;
const anyway = ({ kind }) =>
  kind === 'choice' ? { choice: 'cast', override: { refusal: true } } : { values: { times: 2 } };

async function trickster(given = {}, runePoints = 3) {
  const skills = { 'Fast Talk': 83, Dagger: 55, 'Self Bow': 50, Crossbow: 40, 'Small Shield': 40, Dodge: 45 };
  const stage = await adventurer({
    CHA: 18,
    INT: 17,
    POW: 17,
    skills,
    weapons: { Dagger: { damage: '1D4', type: 'impale' } },
    ...given,
  });
  await withEverySpell(stage);
  await stage.edit(cult('Eurmal', runePoints));
  return stage;
}

async function cast(stage, ...names) {
  for (const name of names) await stage.play(casting, named(name), answering('details', { times: 2 }, 'cast'));
}

test('the trickster’s typed 83 becomes 226, for two magic points and two Rune points', async () => {
  const stage = await trickster();
  await cast(stage, 'Glamour', 'Charisma', 'Clever Tongue');
  expect(formatWorking(chanceOf(stage.world, 'Fast Talk'))).toBe('(5 + 58 + 50) × 2 = 226');
  expect([pointsOf(stage.world, 'magic'), pointsOf(stage.world, EURMAL)]).toEqual([15, 1]);
  await stage.editTable(...endScene(stage.world.table));
  expect(chance(stage, 'Fast Talk')).toBe(83);
});

test.each([
  ['Strength', { Dagger: 60, Dodge: 50 }],
  ['Coordination', { Dagger: 60, Dodge: 50, Jump: 39 + 10 }],
  ['Bladesharp', { Dagger: 65, 'Self Bow': 50 }],
  ['Fanaticism', { Dagger: 83, Dodge: 23, 'Small Shield': 40 }],
  ['Clever Tongue', { Orate: 60, Charm: 35 }],
  ['Arrow Trance', { 'Self Bow': 100, Crossbow: 40 }],
  ['Berserker', { Dagger: 83, Dodge: 45 }],
  ['On the ground', { Dagger: 28, Dodge: 45 }],
  ['Target unaware', { Dagger: 95, 'Fast Talk': 83 }],
])('%s gives %o', async (name, chances) => {
  const stage = await trickster();
  await cast(stage, name);
  expect(Object.fromEntries(Object.keys(chances).map((ability) => [ability, chance(stage, ability)]))).toEqual(chances);
});

test('a parry is spared what changes attacks', async () => {
  const stage = await trickster();
  await cast(stage, 'On the ground', 'Bladesharp');
  expect(chanceOf(stage.world, 'Dagger', { circumstances: [PARRYING] }).result).toBe(55);
});

test('the order of casting never changes a chance', async () => {
  const target = fc.constantFrom(
    ...['CHA', 'DEX', 'POW'].map((name) => ({ kind: 'characteristic', name })),
    ...['Fast Talk', 'Dagger'].map((name) => ({ kind: 'ability', name })),
    { kind: 'category', name: 'weapons' },
    { kind: 'everything' },
  );
  const change = fc.oneof(
    fc.record({ target, add: fc.integer({ min: -5, max: 40 }) }),
    fc.record({ target, multiply: fc.constantFrom('1/2', '2/3', '3/2', '2') }),
  );
  const printed = fc.subarray(RECIPES.filter(({ name }) => name !== 'Vigor'));
  const orders = fc.tuple(printed, fc.array(change, { maxLength: 4 })).chain(([some, changes]) => {
    const all = [...some, ...changes.map((each, index) => ({ name: `Own ${index}`, changes: [each], lasts: 'day' }))];
    return fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length }));
  });
  async function chancesAfter(recipes) {
    const stage = await trickster({}, 9);
    await stage.edit({ type: 'rqg.maximum-set', pool: 'magic', to: 99 });
    for (const recipe of recipes) await stage.play(casting, { recipe }, anyway);
    const rolls = CHARACTERISTICS.map((characteristic) => ({ characteristic, times: 5 }));
    return [...rollable(stage.world.sheet), ...rolls].map((subject) => chance(stage, subject));
  }
  await fc.assert(
    fc.asyncProperty(orders, async ([one, other]) => {
      expect(await chancesAfter(other)).toEqual(await chancesAfter(one));
    }),
    { seed: 3, numRuns: 40 },
  );
});

describe('casting', () => {
  test('is refused when the points are lacking, and if allowed takes what there is', async () => {
    const stage = await trickster({}, 1);
    await expect(cast(stage, 'Berserker')).rejects.toThrow('costs 2 Rune points, and you have 1');
    await stage.play(casting, named('Berserker'), anyway);
    expect([pointsOf(stage.world, EURMAL), chance(stage, 'Dagger')]).toEqual([0, 83]);
  });

  test.each([
    ['Strength', 'Vigor'],
    ['Vigor', 'Strength'],
  ])('%s shuts out %s', async (first, second) => {
    await expect(cast(await trickster(), first, second)).rejects.toThrow(`does not work alongside ${first}`);
  });

  test('a spell again never stacks it', async () => {
    const stage = await trickster();
    await expect(cast(stage, 'Bladesharp', 'Glamour', 'Glamour')).rejects.toThrow('already in effect');
    await stage.play(casting, named('Glamour'), anyway);
    expect([chance(stage, 'Dagger'), chance(stage, 'Fast Talk'), pointsOf(stage.world, 'magic')]).toEqual([65, 93, 11]);
  });

  test('asks which cult pays when two can', async () => {
    const stage = await trickster();
    await stage.edit(cult('Orlanth', 2));
    await stage.play(casting, named('Charisma'), answering('details', { cult: 'Orlanth' }));
    expect([pointsOf(stage.world, EURMAL), pointsOf(stage.world, { cult: 'Orlanth' })]).toEqual([3, 1]);
  });

  test('asks a blank sheet for its POW, and for what the spell works on', async () => {
    const phone = await openPhone(new MemoryStore());
    const stage = new Stage(phone, await createCharacter(phone.library, { game: 'rqg', name: 'New' }));
    await withEverySpell(stage);
    await stage.play(casting, named('Glamour'), answering('details', { 'learn POW': 12, 'learn CHA': 9 }));
    expect([pointsOf(stage.world, 'magic'), characteristicsOf(stage.world).CHA]).toEqual([10, 17]);
  });

  test.each([
    ['too little POW', { 'learn POW': 1, 'learn CHA': 9 }, 1],
    ['no CHA at all', { 'learn POW': 12, 'learn CHA': 0 }, 12],
  ])('spends nothing when a blank sheet turns out to have %s', async (_, values, left) => {
    const phone = await openPhone(new MemoryStore());
    const stage = new Stage(phone, await createCharacter(phone.library, { game: 'rqg', name: 'New' }));
    await withEverySpell(stage);
    await stage.play(casting, named('Glamour'), ({ id }) => (id === 'details' ? { values } : { choice: 'leave' }));
    expect([pointsOf(stage.world, 'magic'), stage.world.sheet.effects.size]).toEqual([left, 0]);
  });

  test('an effect for the day outlasts the scene', async () => {
    const stage = await trickster();
    const changes = [{ target: { kind: 'category', name: 'communication' }, add: -10 }];
    await stage.play(casting, { recipe: { name: 'Hoarse', changes, lasts: 'day' } });
    await stage.editTable(...endScene(stage.world.table));
    expect(chance(stage, 'Fast Talk')).toBe(73);
    await stage.editTable(...moveDate(stage.world.table, stage.world.table.day + 1));
    expect(chance(stage, 'Fast Talk')).toBe(83);
  });
});

describe('points', () => {
  test('a wound keeps its size as Vigor comes and goes, and healing stops at the maximum', async () => {
    const stage = await trickster();
    const standing = () => [pointsOf(stage.world, 'hit'), maximumOf(stage.world, 'hit').result];
    await stage.edit(...changePoints(stage.world, 'hit', -4));
    await cast(stage, 'Vigor');
    expect(standing()).toEqual([10, 14]);
    await stage.editTable(...endScene(stage.world.table));
    expect(standing()).toEqual([7, 11]);
    await stage.edit(...restorePoints(stage.world, 'hit', 9));
    expect(standing()).toEqual([11, 11]);
  });

  test('losses written from the same value add up, and a typed value replaces them', async () => {
    const stage = await trickster();
    await stage.edit(...changePoints(stage.world, 'magic', -2), ...changePoints(stage.world, 'magic', -3));
    expect(pointsOf(stage.world, 'magic')).toBe(12);
    await stage.edit(...setPoints(stage.world, 'magic', 15));
    expect(pointsOf(stage.world, 'magic')).toBe(15);
  });
});

describe('a skill', () => {
  test('built on DEX follows it, and a typed one moves only with its modifier', async () => {
    const stage = await adventurer({ skills: { Dodge: { category: 'agility', base: 20, experience: 10 }, Jump: 50 } });
    await stage.edit({ type: 'rqg.characteristic-set', name: 'DEX', to: 14 });
    expect([chance(stage, 'Dodge'), chance(stage, 'Jump')]).toEqual([28 + 10 + 5, 55]);
  });

  test('typed below its base chance is shown as it was typed', async () => {
    const stage = await adventurer({ skills: { Climb: 30 } });
    expect(chanceOf(stage.world, 'Climb').terms).toEqual([{ label: 'Climb', value: 30 }]);
  });

  test('has a Total of at least 0 before anything is added', async () => {
    const stage = await adventurer({ DEX: 3 });
    await cast(stage, 'Target unaware');
    expect(chance(stage, 'Sling')).toBe(40);
  });
});

describe('what other tools got wrong', () => {
  test('a temporary effect reaches neither the rating nor an experience roll', async () => {
    const stage = await trickster();
    await cast(stage, 'Glamour', 'Charisma', 'Clever Tongue');
    await stage.layOut({ d100: [90] }).play(abilityRoll, { ability: 'Fast Talk' });
    // 63 + 20 does not exceed 83. With the spells' modifier of 50 it would reach 100.
    await stage.layOut({ d100: [63] }).play(experience, {});
    expect(ratingOf(stage.world.sheet, 'Fast Talk')).toBe(83);
    await stage.layOut({ d100: [90] }).play(abilityRoll, { ability: 'Fast Talk' });
    await stage.layOut({ d100: [64], d6: [4] }).play(experience, {});
    await stage.editTable(...endScene(stage.world.table));
    expect(chance(stage, 'Fast Talk')).toBe(87);
  });

  test('a critical earns a check', async () => {
    const stage = await trickster();
    const [shown] = shownAt(await stage.layOut({ d100: [1] }).play(abilityRoll, { ability: 'Dagger' }), 'roll');
    expect([shown.result, ...stage.world.sheet.checks]).toEqual(['Critical', 'Dagger']);
  });

  test('a Rune that the character lacks is rolled at 0', async () => {
    const stage = await trickster();
    const [shown] = shownAt(await stage.layOut({ d100: [6] }).play(abilityRoll, { ability: 'Moon' }), 'roll');
    expect([shown.working.result, shown.result]).toEqual([0, 'Failure']);
  });
});
