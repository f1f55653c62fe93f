import { describe, expect, test } from 'vitest';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { characteristicRoll } from '#machines/rqg/core/characteristic-roll.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { freeRoll } from '#machines/rqg/core/free-roll.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { reputationRoll } from '#machines/rqg/core/reputation-roll.ts';
import { resistanceRoll } from '#machines/rqg/core/resistance-roll.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { answering } from '#test/scenarios/runner/games/rqg.ts';
import { eventsOf, shownAt } from '#test/scenarios/runner/stage.ts';
import { adventurer, companion, turnOn } from '#test/support/rqg.ts';

const chanceAt = (run, prompt = 'roll') => shownAt(run, prompt)[0].working.result;
const hinder = (stage) =>
  stage.play(casting, {
    recipe: { name: 'Dread', changes: [{ target: { kind: 'everything' }, add: -10 }], lasts: 'scene' },
  });

test.each([1, 2, 3, 4, 5])('a characteristic is rolled at × %i', async (times) => {
  const stage = (await adventurer({ DEX: 13 })).layOut({ d100: [50] });
  const run = await stage.play(characteristicRoll, { characteristic: 'DEX' }, answering('roll', { times }));
  expect(chanceAt(run)).toBe(13 * times);
});

test.each([
  [{ role: 'active', force: 'POW', other: 12 }, 55, true],
  [{ role: 'passive', force: 'POW', other: 12 }, 35, false],
  [{ role: 'active', force: '', own: 3, other: 30 }, 0, false],
])('at −10 on own rolls, a resistance roll of %o is at %i', async (values, chance, overcome) => {
  const stage = (await adventurer({ POW: 15 })).layOut({ d100: [50] });
  await hinder(stage);
  const run = await stage.play(resistanceRoll, {}, answering('roll', values));
  expect([chanceAt(run), eventsOf(run).at(-1).overcome]).toEqual([chance, overcome]);
});

test('Reputation is rolled as it stands, whatever hinders the character, and earns no check', async () => {
  const stage = (await adventurer({})).layOut({ d100: [12] });
  await stage.edit({ type: 'rqg.reputation-set', to: 12 });
  await hinder(stage);
  const run = await stage.play(reputationRoll, {});
  expect([chanceAt(run), eventsOf(run)]).toEqual([12, []]);
});

describe('an opposed roll', () => {
  const oppose = (stage, d100, values) => stage.layOut({ d100 }).play(opposedRoll, {}, answering('roll', values));

  test('lets the highest keep its excess under the house rule', async () => {
    const stage = await adventurer({ skills: { Scan: 130 } });
    await turnOn(stage, 'excess-spares-highest');
    const run = await oppose(stage, [50, 50], { 'own ability': 'Scan', 'their chance': 70 });
    expect([chanceAt(run), chanceAt(run, 'opponent')]).toEqual([130, 40]);
  });

  test('keeps each side’s effects to itself', async () => {
    const stage = await adventurer({ skills: { Scan: 60 } });
    await hinder(stage);
    const run = await oppose(stage, [50, 50], { 'own ability': 'Scan', 'their chance': 70 });
    expect([chanceAt(run), chanceAt(run, 'opponent')]).toEqual([50, 70]);
  });

  test('reads a companion’s sheet, and checks every success, the loser’s too', async () => {
    const stage = await adventurer({ skills: { Hide: 60 } });
    const guard = await companion(stage);
    const run = await oppose(stage, [60, 5], { 'own ability': 'Hide', opponent: guard.owner, 'their ability': 'Scan' });
    expect([chanceAt(run, 'opponent'), eventsOf(run).at(-1).winner]).toEqual([25, 'second']);
    expect([...stage.world.sheet.checks, ...guard.world.sheet.checks]).toEqual(['Hide', 'Scan']);
    await guard.layOut({ d100: [90], d6: [2] }).play(experience, {});
    expect(ratingOf(guard.world.sheet, 'Scan')).toBe(27);
  });

  test('lets Chaos through a corrupted Rune', async () => {
    const stage = await adventurer({ chaos: 10, runes: { Air: 80 } });
    await oppose(stage, [75, 50], { 'own ability': 'Air' });
    expect(stage.world.sheet.manifestations.size).toBe(1);
  });
});

describe('damage', () => {
  const weapon = { name: 'Knife', skill: 'Dagger', damage: '1D4+1', addsBonus: true };

  test.each([
    [{ STR: 17, SIZ: 16 }, weapon, { d4: [3], d6: [5] }, 9],
    [{ STR: 17, SIZ: 16 }, { ...weapon, addsBonus: false }, { d4: [3] }, 4],
    [{ STR: 6, SIZ: 6 }, weapon, { d4: [4, 2] }, 3],
    [{ STR: 6, SIZ: 6 }, weapon, { d4: [1, 4] }, 0],
  ])('follows a hit, with the bonus for %o', async (given, held, dice, damage) => {
    const stage = (await adventurer({ ...given, skills: { Dagger: 50 } })).layOut({
      d100: [50],
      ...dice,
      ...(damage > 0 && { d20: [1] }),
    });
    await stage.edit({ type: 'rqg.weapon-set', weapon: held });
    const dealt = eventsOf(await stage.play(attack, { weapon: held.name })).find(
      ({ type }) => type === 'combat.damage-dealt',
    );
    expect([dealt.damage, ...stage.leftOver(), ...stage.world.sheet.checks]).toEqual([damage, 'Dagger']);
  });

  test('does not follow a miss', async () => {
    const stage = (await adventurer({ skills: { Dagger: 50 } })).layOut({ d100: [51] });
    await stage.edit({ type: 'rqg.weapon-set', weapon });
    expect((await stage.play(attack, { weapon: weapon.name })).status).toBe('done');
  });

  test('that holds no die is not rolled', async () => {
    await expect((await adventurer()).play(freeRoll, { notation: '3' })).rejects.toThrow('no die');
  });
});
