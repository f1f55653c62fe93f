import { describe, expect, test } from 'vitest';
import { threadsFor } from '#backup/scope.ts';
import { fightIn } from '#engine/fight.ts';
import { fill } from '#engine/fill.ts';
import { callForRoll } from '#games/common/calling.ts';
import { nextScene } from '#games/common/table-commands.ts';
import { tendLocation } from '#games/rqg/combat/body-commands.ts';
import { weaponPointsOf } from '#games/rqg/combat/defences.ts';
import { beginFight, declare, endFight, endRound } from '#games/rqg/combat/fight-commands.ts';
import { addFoes, keepInBestiary, writeCharacteristicDice } from '#games/rqg/combat/foe-commands.ts';
import { orderOf } from '#games/rqg/combat/order.ts';
import { roundsOwed } from '#games/rqg/combat/peril.ts';
import { catchUp as catchUpRounds } from '#games/rqg/combat/peril-commands.ts';
import { conditionsOf, siteOf } from '#games/rqg/combat/wounds.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { adjustPoints, restoreAll } from '#games/rqg/core/point-commands.ts';
import { pointsOf } from '#games/rqg/core/points.ts';
import { writeWeapon } from '#games/rqg/core/weapon-commands.ts';
import { allUses } from '#games/rqg/core/weapons.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { conflictsOf } from '#play/resolution.ts';
import { passagesOf } from '#play/story.ts';
import { fightAt } from '#replay/fights.ts';
import { Stage, shownAt } from '#test/scenarios/runner/stage.ts';
import { undoRun } from '#test/support/edit.ts';
import { broos, saying, WARRIOR } from '#test/support/fighters.ts';
import { fighting } from '#test/support/fighting.ts';
import { copyOf } from '#test/support/phone.ts';
import { answer, begin, expectKept, inbox, rollAsked, stored } from '#test/support/remote.ts';
import { adventurer, companion } from '#test/support/rqg.ts';

const SWORD = { weapon: 'Broadsword' };
const hit = (stage, location, damage) =>
  stage.play(tendLocation, { location }, saying({ form: { how: 'hit', damage } }));
const hitPoints = ({ world }) => pointsOf(world, 'hit');
const names = ({ world }) => [...world.others.values()].map(({ name }) => name);

describe('on one phone', () => {
  test('a common weapon’s name fills it in, with each of its uses', async () => {
    const stage = await adventurer();
    await stage.play(writeWeapon, {}, saying({ form: { name: 'short spear', total: 50 } }));
    expect(allUses(stage.world.sheet).map(({ grip, damage, rank, type }) => [grip, damage, rank, type])).toEqual([
      ['one-handed', '1D6+1', 2, 'impale'],
      ['two-handed', '1D8+1', 1, 'impale'],
    ]);
    expect(weaponPointsOf(stage.world.sheet, 'short spear')).toBe(10);
  });

  test('general damage and wounds are healed apart', async () => {
    const stage = await adventurer(WARRIOR);
    await stage.play(adjustPoints, { pool: 'hit' }, saying({ form: { how: 'lose', lose: 3 } }));
    await hit(stage, 'Chest', 4);
    expect(hitPoints(stage)).toBe(6);
    await stage.play(restoreAll, { pool: 'hit' });
    expect([hitPoints(stage), siteOf(stage.world, 'Chest').harm]).toEqual([9, 4]);
  });

  test('with no target, a special still gives its damage and a location', async () => {
    const stage = await adventurer(WARRIOR);
    const run = await stage.layOut({ d100: [16], d8: [3, 4], d4: [2], d20: [19] }).play(attack, SWORD);
    expect(run.steps.flatMap(({ events }) => events).slice(-2)).toMatchObject([{ damage: 11 }, { location: 'Head' }]);
  });

  test('an aimed blow is halved before anything is added, and takes no D20', async () => {
    const stage = await adventurer({ ...WARRIOR, foe: WARRIOR });
    const [target] = stage.world.others.keys();
    const roll = { target, defence: 'none', aim: 'Head', bonus: 10 };
    const run = await stage.layOut({ d100: [50], d8: [1], d4: [1] }).play(attack, SWORD, saying({ roll }));
    expect(shownAt(run, 'roll')[0].working.result).toBe(50);
    expect(siteOf(new Stage(stage.phone, target).world, 'Head').harm).toBe(3);
  });

  test('foes are numbered on, take no checks, and go with Undo or with the fight', async () => {
    const stage = await adventurer(WARRIOR);
    const [first] = await broos(stage, 3);
    await broos(stage);
    expect(names(stage).sort()).toEqual(['Broo 1', 'Broo 2', 'Broo 3', 'Broo 4']);
    const { library } = stage.phone;
    await undoRun(library, stage.world.tableId, library.tableOf(stage.owner).entries.at(-1).commit.run);
    expect(names(stage)).toHaveLength(3);

    await stage.play(beginFight, {});
    const broo = new Stage(stage.phone, first);
    await broo.layOut({ d100: [40, 90], d6: [1], d20: [1] }).play(attack, { weapon: 'Short Spear' });
    expect([broo.world.sheet.checks.size, hitPoints(stage)]).toEqual([0, 11]);
    await stage.play(endFight, {});
    expect([names(stage), stage.world.fight]).toEqual([[], undefined]);
  });

  test('each foe from the bestiary rolls its characteristics, and keeps its skills as written', async () => {
    const stage = await adventurer(WARRIOR);
    await stage.play(writeCharacteristicDice, {}, saying({ form: { STR: '3D6+20' } }));
    await stage.play(keepInBestiary, {}, saying({ form: { name: 'Troll' } }));
    expect(names(stage)).toEqual([]);
    const like = [...stage.phone.library.characters.values()].find(({ state }) => state.role === 'bestiary').state;
    await stage.play(addFoes, { like }, saying({ form: { count: 30 } }));
    const trolls = [...stage.world.others.values()];
    expect(new Set(trolls.map((troll) => ratingOf(troll, 'Broadsword')))).toEqual(new Set([80]));
    const strengths = trolls.map(({ characteristics }) => characteristics.STR);
    expect([Math.min(...strengths) >= 23, Math.max(...strengths) <= 38, new Set(strengths).size > 1]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('a step among 300 foes stores none of them, and can be resumed', async () => {
    const stage = await adventurer({ runes: { Air: 60, Earth: 50 } });
    for (let count = 0; count < 10; count++) await broos(stage, 30);
    await stage.edit(...['Air', 'Earth'].map((ability) => ({ type: 'rqg.check-set', ability, checked: true })));
    await begin(stage, experience, {}, { faces: [1] });
    expect(stage.phone.store.commits.at(-1).text.length).toBeLessThan(1500);
    expect((await copyOf(stage.phone)).runner.parked(stage.owner)).toMatchObject([{ status: 'waiting' }]);
  });

  test('the order is by strike rank and then DEX, and a late act runs into the next round', async () => {
    const stage = await adventurer({ ...WARRIOR, DEX: 10 });
    await companion(stage, { ...WARRIOR, DEX: 12 }, 'Quicker');
    await stage.play(beginFight, {});
    const order = () => orderOf(stage.world).map(({ name, ranks }) => `${name} ${ranks}`);
    expect(order()).toEqual(['Quicker 7', 'Adventurer 7']);
    await stage.play(declare, {}, saying({ form: { readied: 1, metres: 8, surprise: '1' } }));
    expect(order()).toEqual(['Quicker 7', 'Adventurer 15']);
    await stage.play(endRound, {});
    expect(order()).toEqual(['Adventurer 3', 'Quicker 7']);
    await stage.play(nextScene, {});
    expect(stage.world.table.fight).toBeUndefined();
  });

  test('Undo of a round’s end brings the dead back, and a replay shows each round as it ended', async () => {
    const stage = await adventurer(WARRIOR);
    await stage.play(beginFight, {});
    await hit(stage, 'Abdomen', 11);
    await stage.play(endRound, {});
    const { ticket } = await stage.play(endRound, {});
    expect(conditionsOf(stage.world)).toEqual(['dead']);
    const { phone, world, owner } = stage;
    const after = (round) => {
      const { others, table } = fightAt(
        phone.library,
        world.tableId,
        world.table.fight,
        round,
        (event) => event.round === round,
      );
      return pointsOf({ sheet: others.get(owner), table }, 'hit');
    };
    expect(after(2)).toBe(0);
    await undoRun(phone.library, world.tableId, ticket.id);
    expect([hitPoints(stage), conditionsOf(stage.world)]).toEqual([1, ['unconscious', 'bleeding']]);
    expect(threadsFor(phone.library, owner)).toContain(fightIn(world));
  });

  test('a call takes any name and a modifier, and lapses with the scene', async () => {
    const stage = await adventurer({ passions: { 'Hate (Broos)': 60 } });
    await stage.play(callForRoll, {}, saying({ form: { roll: 'hate broos', Modifier: -20, reason: 'The stench' } }));
    expect(inbox(stage).asks).toMatchObject([{ title: 'Hate (Broos) at −20', reason: 'The stench' }]);
    expect(shownAt(await rollAsked(stage, { d100: [50] }), 'roll')[0].working.result).toBe(40);
    await stage.play(callForRoll, {}, saying({ form: { roll: 'pow', Times: 3 } }));
    expect(inbox(stage).asks).toMatchObject([{ title: 'POW × 3' }]);
    await stage.play(nextScene, {});
    expect(inbox(stage).asks).toEqual([]);
  });
});

describe('across phones', () => {
  test('a player wounds a foe, and sees how it looks and none of its numbers', async () => {
    const table = await fighting();
    const { hers, broo, catchUp } = table;
    const run = await begin(hers, attack, SWORD, { faces: [50] });
    await catchUp();
    await rollAsked(broo, { d100: [60] });
    await catchUp();
    await answer(hers, run, { faces: [6, 2] }, { faces: [3] });
    await catchUp();
    const told = passagesOf(hers.phone.library, hers.phone.runner.view(run.ticket).steps).flatMap(
      ({ sentences }) => sentences,
    );
    expect(told.at(-1)).toBe('Broo is wounded by a blow of 9 in the right leg, which is useless.');
    expect([hitPoints(broo), siteOf(broo.world, 'Right leg').harm]).toEqual([6, 7]);
    expect(orderOf(hers.world).find(({ isFoe }) => isFoe)).toMatchObject({
      name: 'Broo',
      look: 'badly hurt',
      sheet: undefined,
    });
    await expectKept(table, 47);

    const { library } = broo.phone;
    await undoRun(library, broo.owner, library.character(broo.owner).entries.at(-1).commit.run);
    await catchUp();
    expect([hitPoints(broo), inbox(broo).requests.length]).toEqual([13, 1]);
  });

  test('a foe’s riposte is rolled on the gamemaster’s phone, and chips the player’s sword', async () => {
    const { hers, broo, catchUp } = await fighting({
      ...WARRIOR,
      weapons: { Broadsword: { damage: '1D8+1', type: 'slash', hp: 5 } },
    });
    await begin(hers, attack, SWORD, { faces: [90] });
    for (const dice of [{ d100: [30] }, { d6: [6] }]) {
      await catchUp();
      await rollAsked(broo, dice);
    }
    await catchUp();
    expect([weaponPointsOf(hers.world.sheet, 'Broadsword'), hers.phone.runner.parked(hers.owner)]).toEqual([4, []]);
  });

  test('a player defends on their own phone, where a second defence costs 20', async () => {
    const { hers, broo, vasara, catchUp } = await fighting();
    const chances = [];
    for (const _blow of [1, 2]) {
      await begin(broo, attack, { weapon: 'Short Spear' }, { values: { target: vasara }, faces: [70] });
      await catchUp();
      chances.push(
        shownAt(await rollAsked(hers, { d100: [90] }, saying({ roll: { guard: 'dodge' } })), 'roll')[0].working.result,
      );
      await catchUp();
    }
    expect(chances).toEqual([50, 30]);
  });

  test('a defence over 100 on another phone lowers the attack that was already rolled', async () => {
    const { hers, broo, vasara, catchUp } = await fighting({ ...WARRIOR, skills: { Dodge: 120 } });
    const { ticket } = await begin(
      broo,
      attack,
      { weapon: 'Short Spear' },
      { values: { target: vasara }, faces: [40] },
    );
    await catchUp();
    await rollAsked(hers, { d100: [97] });
    await catchUp();
    expect([broo.phone.runner.view(ticket).status, hitPoints(hers)]).toEqual(['done', 13]);
  });

  test('a round that two phones end bleeds once, and one that ended unknowing is owed', async () => {
    const { hers, gm, anna, vasara, catchUp, relay } = await fighting();
    anna.disconnect();
    await hit(hers, 'Abdomen', 10);
    await gm.play(endRound, {});
    anna.connect(relay);
    await catchUp();
    expect([hitPoints(hers), roundsOwed(hers.world)]).toEqual([3, 1]);
    await hers.play(catchUpRounds, {});
    await catchUp();

    anna.disconnect();
    await Promise.all([hers.play(endRound, {}), gm.play(endRound, {})]);
    anna.connect(relay);
    await catchUp();
    expect([hitPoints(hers), hers.world.table.round, roundsOwed(hers.world)]).toEqual([1, 3, 0]);
    expect(conflictsOf(anna.library, vasara)).toEqual([]);
  });

  test('a player cannot have a character shared by naming it as a fight', async () => {
    const { hers, anna, orlev, catchUp } = await fighting();
    const fight = { name: '', scene: 9, day: 0, firstRound: 1 };
    await hers.editTable(
      ...[orlev.slice(0, 16), orlev.slice(16)].map((key) => ({ type: 'table.fight-began', fight: { ...fight, key } })),
    );
    await catchUp();
    expect(await stored(anna)).not.toContain('Orlev');
  });

  test('the target is the other side’s first fighter who is still up', async () => {
    const { hers, broo } = await fighting();
    const [prompt] = (await begin(hers, attack, SWORD)).prompts;
    expect(fill(prompt.fields).values.all).toMatchObject({ target: broo.owner, defence: 'ask' });
  });
});
