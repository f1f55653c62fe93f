import { describe, expect, test } from 'vitest';
import { aidsToRoll } from '#engine/triggers.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { optPartyIn } from '#games/rqg/heroquest/quest-commands.ts';
import { awaitsWill } from '#games/rqg/heroquest/state.ts';
import { pinRolls } from '#games/rqg/pins/commands.ts';
import { leadingRolls, mostUsed } from '#games/rqg/pins/leading.ts';
import { toggleHeroquests } from '#machines/rqg/heroquest/will-commands.ts';
import { saying } from '#test/support/heroquest.ts';
import { adventurer, companion } from '#test/support/rqg.ts';

const GIVEN = {
  POW: 12,
  runes: { Air: 60, Earth: 30 },
  passions: { Honor: 60 },
  skills: { Scan: 50, Track: 60, Dodge: 30, Ride: 70, Sing: 20, '1H Sword': 90 },
};

async function swordsman() {
  const stage = await adventurer(GIVEN);
  const weapon = { name: 'Broadsword', skill: '1H Sword', damage: '1D8+1', addsBonus: true };
  await stage.edit({ type: 'rqg.weapon-set', weapon });
  return stage;
}

describe('the rolls that lead a sheet', () => {
  const pin = (stage, form) => stage.play(pinRolls, {}, saying({ form }));

  test('are a weapon, the staples and the best of each kind, until others are used', async () => {
    const { sheet } = (await swordsman()).world;
    expect(leadingRolls(sheet, [])).toEqual(['Broadsword', 'Dodge', 'Scan', 'Air', 'Honor', 'Ride']);
    const used = mostUsed(['Track', 'Sing', 'POW', 'Sing']);
    expect(leadingRolls(sheet, used)).toEqual(['Broadsword', 'Sing', 'Track', 'POW', 'Dodge', 'Scan']);
  });

  test('begin with every pin, however many', async () => {
    const stage = await swordsman();
    await pin(stage, {
      Skills: ['Sing', 'Ride', 'Track'],
      Runes: ['Air', 'Earth'],
      'Not on the sheet': ['Swim', 'Climb'],
    });
    expect(leadingRolls(stage.world.sheet, ['Scan']).sort().join()).toBe('Air,Climb,Earth,Ride,Sing,Swim,Track');
    await pin(stage, { Skills: ['Sing'], Runes: [] });
    expect([...stage.world.sheet.pins]).toEqual(['Sing', 'Climb', 'Swim']);
  });

  test('keep a pin through a new name, and lose it with the ability', async () => {
    const stage = await swordsman();
    await pin(stage, { Passions: ['Honor'] });
    await stage.edit({ type: 'rqg.ability-renamed', from: 'Honor', to: 'Pride' });
    expect(leadingRolls(stage.world.sheet, [])[0]).toBe('Pride');
    await stage.edit({ type: 'rqg.ability-removed', ability: 'Pride', from: 60 });
    expect(leadingRolls(stage.world.sheet, [])).not.toContain('Pride');
  });
});

describe('the help that a roll offers', () => {
  const offered = (stage, ...names) => aidsToRoll.ask(stage.world, names).map(({ label }) => label);

  test('is for skills alone, and Chaos’s for the tainted alone', async () => {
    const stage = await swordsman();
    expect(offered(stage, 'Attack', '1H Sword')).toEqual(['Inspire', 'Augment']);
    expect([offered(stage, 'Air'), offered(stage, 'POW', 'POW×5'), offered(stage)]).toEqual([[], [], []]);
    expect(offered(await adventurer({ ...GIVEN, chaos: 10 }), 'Swim')).toEqual(['Inspire', 'Augment', 'Call on Chaos']);
  });

  test.each([0, 1, 2])('goes to that skill, which can then take no more (%i)', async (place) => {
    const stage = await adventurer({ ...GIVEN, chaos: 3 });
    const { procedure, input } = aidsToRoll.ask(stage.world, ['Track'])[place];
    await stage.layOut({ d100: [25] }).play(procedure, input);
    expect([chanceOf(stage.world, 'Track').result, offered(stage, 'Track')]).toEqual([80, []]);
  });
});

test('a party that takes up heroquesting asks each adventurer once, latecomers too', async () => {
  const ana = await adventurer(GIVEN);
  await ana.play(optPartyIn, { on: true });
  const [bo, cy] = [await companion(ana, GIVEN, 'Bo'), await companion(ana, GIVEN, 'Cy')];
  await ana.layOut({ d6: [4, 4, 4] }).play(toggleHeroquests, { on: true });
  await bo.play(toggleHeroquests, { on: false });
  expect([ana, bo, cy].map(({ world }) => awaitsWill(world))).toEqual([false, false, true]);
  await ana.play(optPartyIn, { on: false });
  expect([ana.world.sheet.hero.opted, awaitsWill(cy.world)]).toEqual([true, false]);
});
