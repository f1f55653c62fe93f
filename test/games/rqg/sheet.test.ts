import { describe, expect, test } from 'vitest';
import { endScene } from '#engine/table.ts';
import { callForRoll } from '#games/common/calling.ts';
import { damageOf } from '#games/rqg/combat/damage.ts';
import { categoryOf, spelled } from '#games/rqg/core/abilities.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { beginEffect, renaming } from '#games/rqg/core/changes.ts';
import { changePoints, pointsOf, restorePoints } from '#games/rqg/core/points.ts';
import { rollable, search } from '#games/rqg/core/search.ts';
import { usesOf, usualBonus } from '#games/rqg/core/weapons.ts';
import { describeCost } from '#games/rqg/magic/recipes.ts';
import { SPELLS } from '#games/rqg/magic/spells.ts';
import { inPlaces } from '#games/rqg/pins/leading.ts';
import { changeMoney } from '#games/rqg/possessions/commands.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { adventurer, withEverySpell } from '#test/support/rqg.ts';

describe('a typed name', () => {
  test.each([
    ['skill', 'Insight (Human)', 'Insight (Human)', 'perception'],
    ['skill', 'Speak Tradetalk', 'Speak Tradetalk', 'communication'],
    ['skill', 'broad sword', 'Broadsword', 'weapons'],
    ['skill', 'Fast-Talk', 'Fast Talk', 'communication'],
    ['skill', 'Customs (Heortling)', 'Customs (Heortling)', 'knowledge'],
    ['skill', 'Juggling', 'Juggling', 'other'],
    ['rune', 'Fire/Sky', 'Fire', 'other'],
  ])('of a %s, %s, means %s', async (kind, typed, name, category) => {
    const { sheet } = (await adventurer()).world;
    expect([spelled(sheet, kind, typed), categoryOf(sheet, name)]).toEqual([name, category]);
  });

  test('is found by the search, on the sheet or not', async () => {
    const names = rollable((await adventurer()).world.sheet);
    expect(['Fast-Talk', 'Fire/Sky', 'broadsword'].map((typed) => search(names, typed, []))).toEqual([
      ['Fast Talk'],
      ['Fire'],
      ['Broadsword'],
    ]);
  });

  test('takes its category’s modifier and its kind’s base chance', async () => {
    // DEX 17 and INT 13 give weapons +15, over a sword's 10.
    expect(chanceOf((await adventurer({ DEX: 17, INT: 13 })).world, 'Broadsword').result).toBe(25);
  });

  test('that a sheet spells its own way is still reached by a spell', async () => {
    const stage = await adventurer({ skills: { 'Fast-Talk': 40 } });
    await stage.edit({ type: 'rqg.cult-set', cult: { name: 'Eurmal', rank: 'initiate', runePoints: 1 } });
    await withEverySpell(stage);
    await stage.play(casting, { recipe: SPELLS.find(({ name }) => name === 'Clever Tongue') });
    expect(chanceOf(stage.world, 'Fast-Talk').result).toBe(80);
  });
});

test.each([
  ['Composite Bow', 'D8'],
  ['Crossbow', 'D8'],
  ['Sling', 'D8+D3'],
  ['Javelin', 'D8+D3'],
  ['Broadsword', 'D8+D6'],
])('with a damage bonus of D6, a %s of D8 does %s', async (name, damage) => {
  const { world } = await adventurer({ STR: 18, SIZ: 18 });
  const bonus = usualBonus(name);
  expect(
    damageOf(world, { name, skill: name, damage: '1D8', addsBonus: bonus !== 'none', halved: bonus === 'half' }),
  ).toBe(damage);
});

test('a renamed skill keeps its place, its check, its weapon and its effects', async () => {
  const stage = await adventurer({ skills: { Swrod: 60, Scan: 40 } });
  await stage.edit(
    { type: 'rqg.weapon-set', weapon: { name: 'Old blade', skill: 'Swrod', damage: '1D8', addsBonus: true } },
    { type: 'rqg.check-set', ability: 'Swrod', checked: true },
    beginEffect(stage.world.table, {
      id: 'it',
      name: 'Edge',
      lasts: 'scene',
      changes: [{ target: { kind: 'ability', name: 'Swrod' }, add: 10 }],
    }),
    ...renaming('Swrod', 'Sword'),
    { type: 'rqg.entry-renamed', list: 'weapons', from: 'Old blade', to: 'Biter' },
  );
  const { abilities, checks, weapons } = stage.world.sheet;
  expect([[...abilities.keys()], [...checks], weapons.get('Biter')]).toMatchObject([
    ['Sword', 'Scan'],
    ['Sword'],
    { name: 'Biter', skill: 'Sword' },
  ]);
  expect(chanceOf(stage.world, 'Sword').result).toBe(70);
});

describe('points that are left', () => {
  const cult = (runePoints, name = 'Vinga') => ({ type: 'rqg.cult-set', cult: { name, rank: 'initiate', runePoints } });
  const vinga = { cult: 'Vinga' };

  test.each([
    [2, 1],
    [0, 1],
    [3, 0],
  ])('with %i of 3 Rune points spent, stand at %i when the pool falls to 1', async (spent, left) => {
    const stage = await adventurer();
    await stage.edit(cult(3));
    await stage.edit(...changePoints(stage.world, vinga, -spent));
    await stage.edit(cult(1));
    expect(pointsOf(stage.world, vinga)).toBe(left);
  });

  test('stay when POW is corrected downwards, or a cult is renamed', async () => {
    const stage = await adventurer({ POW: 15 });
    await stage.edit(cult(3));
    await stage.edit(...changePoints(stage.world, 'magic', -10), ...changePoints(stage.world, vinga, -1));
    await stage.edit(
      { type: 'rqg.characteristic-set', name: 'POW', to: 7 },
      { type: 'rqg.entry-renamed', list: 'cults', from: 'Vinga', to: 'Orlanth' },
    );
    expect([pointsOf(stage.world, 'magic'), pointsOf(stage.world, { cult: 'Orlanth' })]).toEqual([5, 2]);
  });

  test('stop at 0 when a spell on POW ends, and owe nothing', async () => {
    const stage = await adventurer({ POW: 10 });
    const changes = [{ target: { kind: 'characteristic', name: 'POW' }, add: 5 }];
    await stage.edit(beginEffect(stage.world.table, { id: 'it', name: 'Might', lasts: 'scene', changes }));
    await stage.edit(...changePoints(stage.world, 'magic', -14));
    await stage.editTable(...endScene(stage.world.table));
    expect(pointsOf(stage.world, 'magic')).toBe(0);
    await stage.edit(...restorePoints(stage.world, 'magic', 2));
    expect(pointsOf(stage.world, 'magic')).toBe(2);
  });
});

test('a leading roll keeps its place, and a newcomer takes the one that was left', () => {
  expect(inPlaces(['Listen', 'Scan', 'Dodge'], ['Dodge', 'Air', 'Scan'])).toEqual(['Dodge', 'Listen', 'Scan']);
});

test('to spend more than there is says what there is', async () => {
  const stage = await adventurer();
  await stage.play(changeMoney, {}, () => ({ values: { amount: 120 } }));
  const spending = stage.play(changeMoney, {}, () => ({ values: { how: 'spend', amount: 121 } }));
  await expect(spending).rejects.toThrow('You have only 120 L.');
});

test('a variable spell costs no more than is known of it', () => {
  const bladesharp = SPELLS.find(({ name }) => name === 'Bladesharp');
  expect([1, 2].map((most) => describeCost(bladesharp, most))).toEqual(['1 magic point', '1–2 magic points']);
});

test('a weapon’s damage has its Bladesharp in it', async () => {
  const stage = await adventurer();
  const weapon = { name: 'Broadsword', skill: 'Broadsword', damage: '1D8+1', addsBonus: false };
  await stage.edit({ type: 'rqg.weapon-set', weapon });
  await withEverySpell(stage);
  await stage.play(casting, { recipe: SPELLS.find(({ name }) => name === 'Bladesharp') }, () => ({
    values: { times: 2 },
  }));
  expect(damageOf(stage.world, usesOf(weapon)[0])).toBe('D8+3');
});

test.each([
  ['POW x5', 'POW', 5],
  ['pow×3', 'POW', 3],
  ['Dex * 1', 'DEX', 1],
])('a call for %s is for that multiple', async (roll, characteristic, times) => {
  const stage = await adventurer();
  await stage.play(callForRoll, {}, () => ({ values: { roll } }));
  expect([...stage.world.table.asks.values()]).toMatchObject([
    { title: `${characteristic} × ${times}`, input: { characteristic, times } },
  ]);
});
