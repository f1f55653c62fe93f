import { describe, expect, test } from 'vitest';
import { say } from '#engine/message.ts';
import { leapAhead, setDate } from '#games/common/table-commands.ts';
import { CHAOTIC } from '#games/rqg/chaos/phrases.ts';
import { tendLocation } from '#games/rqg/combat/body-commands.ts';
import { beginFight, endRound } from '#games/rqg/combat/fight-commands.ts';
import { orderOf } from '#games/rqg/combat/order.ts';
import { armourOn, conditionsOf, siteOf } from '#games/rqg/combat/wounds.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { editNumbers } from '#games/rqg/core/editable-commands.ts';
import { activeEffects } from '#games/rqg/core/effects.ts';
import { adjustPoints } from '#games/rqg/core/point-commands.ts';
import { pointsOf } from '#games/rqg/core/points.ts';
import { writeSpell, writeStore } from '#games/rqg/magic/commands.ts';
import { listedAs, recipeFor } from '#games/rqg/magic/spells.ts';
import { changeMoney } from '#games/rqg/possessions/commands.ts';
import { skipTask, train } from '#games/rqg/seasons/commands.ts';
import { restSixHours } from '#games/rqg/seasons/rest.ts';
import { tasksAmong } from '#games/rqg/seasons/state.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { firstAid } from '#machines/rqg/combat/first-aid.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { powGain } from '#machines/rqg/magic/pow-gain.ts';
import { worship } from '#machines/rqg/magic/worship.ts';
import { conflictsOf } from '#play/resolution.ts';
import { eventsOf, shownAt } from '#test/scenarios/runner/stage.ts';
import { undoRun } from '#test/support/edit.ts';
import { broos, saying, WARRIOR } from '#test/support/fighters.ts';
import { begin, expectKept, seated, settle } from '#test/support/remote.ts';
import { adventurer, companion, turnOn, withEverySpell } from '#test/support/rqg.ts';

const MAGE = {
  ...WARRIOR,
  POW: 16,
  runePoints: 6,
  runes: { Air: 80 },
  skills: { ...WARRIOR.skills, 'First Aid': 60, Worship: 40 },
};
const CULT = { cult: 'The cult' };
const [DAY, WEEK, SEASON] = [0, 1, 2].map((leap) => ({ leap }));

const hit = (stage, location, damage) =>
  stage.play(tendLocation, { location }, saying({ form: { how: 'hit', damage } }));
const spend = (stage, pool, lose) => stage.play(adjustPoints, { pool }, saying({ form: { how: 'lose', lose } }));
const left = ({ world }, pool = 'hit') => pointsOf(world, pool);
const harm = ({ world }, location) => siteOf(world, location).harm;
const cast = (stage, name, values = {}) =>
  stage.play(casting, { recipe: listedAs(name) }, (prompt) =>
    prompt.kind === 'choice' ? { choice: 'cast' } : { values },
  );
const know = (stage, name, points, magic = 'spirit') =>
  stage.edit({ type: 'rqg.spell-set', spell: { name, magic, points } });

async function mage(given = {}) {
  const stage = await adventurer({ ...MAGE, ...given });
  await withEverySpell(stage);
  return stage;
}

describe('a spell', () => {
  test('that is not known, or is cast above its points, needs leave', async () => {
    const stage = await adventurer(MAGE);
    await expect(cast(stage, 'Protection')).rejects.toThrow('not among');
    await know(stage, 'Protection', 2);
    await expect(cast(stage, 'Protection', { times: 3 })).rejects.toThrow('knows only Protection 2');
    await cast(stage.layOut({ d100: [80] }), 'Protection');
    expect([left(stage, 'magic'), armourOn(stage.world, { armour: 1 }).result]).toEqual([14, 3]);
  });

  test('of armour adds to the other kind, and never to itself', async () => {
    const stage = await mage();
    for (const [name, times] of [
      ['Protection', 2],
      ['Shield', 2],
      ['Protection', 3],
    ])
      await cast(stage, name, { times });
    expect(armourOn(stage.world, { armour: 0 }).result).toBe(7);
  });

  test.each([
    ['Bladesharp', { times: 3 }, { d100: [50], d8: [4], d4: [1] }, [95, 9]],
    ['Bladesharp', { times: 3 }, { d100: [19], d8: [4, 4], d4: [1] }, [95, 14]],
    ['Fireblade', {}, { d100: [50], d6: [1, 2, 3], d4: [1] }, [80, 7]],
    ['True Weapon', {}, { d100: [50], d8: [4, 2], d4: [1] }, [80, 9]],
    ['True Weapon', {}, { d100: [1], d8: [2] }, [80, 25]],
  ])('%s %o on a broadsword, with %o', async (name, values, dice, expected) => {
    const stage = await mage();
    await cast(stage, name, values);
    const run = await stage.layOut({ ...dice, d20: [1] }).play(attack, { weapon: 'Broadsword' });
    const { damage } = eventsOf(run).find(({ type }) => type === 'combat.damage-dealt');
    expect([shownAt(run, 'roll')[0].working.result, damage, ...stage.leftOver()]).toEqual(expected);
  });

  test('Speedart lasts for one shot', async () => {
    const stage = await mage({
      weapons: { Sling: { damage: '1D8', type: 'crush', bonus: 'none' } },
      skills: { Sling: 40 },
    });
    await cast(stage, 'Speedart');
    const shots = [];
    for (const _shot of [1, 2]) {
      const run = await stage.layOut({ d100: [30], d8: [2], d20: [1] }).play(attack, { weapon: 'Sling' });
      shots.push([shownAt(run, 'roll')[0].working.result, eventsOf(run).find(({ terms }) => terms).damage]);
    }
    expect(shots).toEqual([
      [55, 5],
      [40, 2],
    ]);
  });

  test('Befuddle stops attacks, Demoralize halves them, and Mobility is a rank sooner', async () => {
    const stage = await mage();
    const other = await companion(stage, WARRIOR);
    await stage.play(beginFight, {});
    await cast(stage, 'Mobility');
    await cast(stage.layOut({ d100: [80] }), 'Demoralize', { target: other.owner });
    expect([chanceOf(other.world, 'Broadsword').result, stage.world.sheet.isPowChecked]).toEqual([40, true]);
    expect(orderOf(stage.world).map(({ ranks }) => ranks)).toEqual([[6], [7]]);
    await cast(stage.layOut({ d100: [80] }), 'Befuddle', { target: other.owner });
    await expect(other.play(attack, { weapon: 'Broadsword' })).rejects.toThrow('cannot attack under Befuddle');
  });

  test('lasts its rounds, which the table can change', async () => {
    const stage = await mage();
    await stage.play(editNumbers, {}, saying({ form: { 'spirit-rounds': 2 } }));
    await cast(stage, 'Strength');
    await cast(stage, 'Charisma');
    await stage.play(beginFight, {});
    const running = [];
    for (const _round of [1, 2]) {
      await stage.play(endRound, {});
      running.push(activeEffects(stage.world.sheet.effects, stage.world.table).map(({ name }) => say(name)));
    }
    expect(running).toEqual([['Strength', 'Charisma'], ['Charisma']]);
  });

  test('of the player’s own is paid for, and makes all its changes', async () => {
    const stage = await adventurer(MAGE);
    const changes = { changes: 2, kind: 'armour', add: 2, 'kind 2': 'ability', 'ability 2': 'Dodge', 'add 2': -10 };
    await stage.play(writeSpell, {}, saying({ form: { name: 'Barkskin', points: 3, note: 'Stiff', ...changes } }));
    const recipe = recipeFor(stage.world.table, stage.world.sheet.spells.get('Barkskin'));
    await stage.layOut({ d100: [50] }).play(casting, { recipe });
    expect([
      left(stage, 'magic'),
      armourOn(stage.world, { armour: 0 }).result,
      chanceOf(stage.world, 'Dodge').result,
    ]).toEqual([13, 2, 40]);
  });

  test('is paid for from a crystal first, which a day does not refill', async () => {
    const stage = await mage();
    await stage.play(writeStore, {}, saying({ form: { name: 'Crystal', points: 3 } }));
    await cast(stage, 'Fireblade', { store: 'Crystal' });
    expect([left(stage, { store: 'Crystal' }), left(stage, 'magic')]).toEqual([0, 15]);
    await stage.play(leapAhead, DAY);
    expect([left(stage, { store: 'Crystal' }), left(stage, 'magic')]).toEqual([0, 16]);
  });

  test('of Rune magic meets a blasphemy’s penalty and corrupted intentions', async () => {
    const stage = await adventurer({ ...MAGE, chaos: 30 });
    await know(stage, 'Charisma', 1, 'rune');
    const { scene, day } = stage.world.table;
    const changes = [{ target: { kind: 'runes' }, add: -20 }];
    await stage.edit({
      type: 'rqg.effect-began',
      effect: { id: 'b', name: '', changes, lasts: 'day', only: CHAOTIC.castingRuneMagic, scene, day },
    });
    const run = await cast(stage.layOut({ d100: [55] }), 'Charisma');
    expect([shownAt(run, 'roll')[0].working.result, stage.world.sheet.manifestations.size]).toEqual([60, 1]);
  });
});

describe('healing', () => {
  test('2 points of Heal stanch a wound, and 6 mend a limb', async () => {
    const stage = await mage({ CON: 30 });
    const other = await companion(stage, WARRIOR);
    await hit(other, 'Abdomen', 12);
    await cast(stage, 'Heal', { target: other.owner, times: 2 });
    expect([harm(other, 'Abdomen'), conditionsOf(other.world)]).toEqual([10, ['unconscious']]);
    await hit(other, 'Left arm', 12);
    await cast(stage, 'Heal', { target: other.owner, location: 'Left arm', times: 6, mends: true });
    expect([harm(other, 'Left arm'), other.world.sheet.maimed.size]).toEqual([2, 0]);
  });

  test('Heal Wound and Heal Body cost what they should', async () => {
    const stage = await mage();
    await hit(stage, 'Left leg', 4);
    await hit(stage, 'Right arm', 2);
    await spend(stage, 'hit', 1);
    await cast(stage, 'Heal Wound');
    expect([left(stage), left(stage, 'magic'), left(stage, CULT)]).toEqual([10, 12, 5]);
    await cast(stage, 'Heal Body');
    expect([left(stage), left(stage, CULT)]).toEqual([13, 2]);
  });

  test('First Aid heals a wound once, and a fumble hurts', async () => {
    const stage = await adventurer(MAGE);
    await hit(stage, 'Left leg', 4);
    await stage.layOut({ d100: [100], d3: [2] }).play(firstAid, {});
    await stage.layOut({ d100: [10], d3: [1, 2] }).play(firstAid, {});
    expect([harm(stage, 'Left leg'), left(stage)]).toEqual([1, 10]);
    await expect(stage.play(firstAid, {})).rejects.toThrow('Nobody has a wound');
  });

  test('seven single days heal as one week does, and Undo takes the week back', async () => {
    const stage = await adventurer(MAGE);
    await hit(stage, 'Chest', 5);
    await spend(stage, 'hit', 3);
    for (let day = 1; day < 7; day++) await stage.play(leapAhead, DAY);
    expect(left(stage)).toBe(5);
    const { ticket } = await stage.play(leapAhead, DAY);
    expect([harm(stage, 'Chest'), left(stage)]).toEqual([3, 9]);
    await undoRun(stage.phone.library, ticket.owner, ticket.id);
    expect(left(stage)).toBe(5);
  });

  test('a date that was set back does not stop later days counting', async () => {
    const stage = await adventurer(MAGE);
    await spend(stage, 'magic', 5);
    await stage.play(leapAhead, SEASON);
    await stage.play(setDate, {}, saying({ form: { year: 1620 } }));
    await spend(stage, 'magic', 5);
    await stage.play(leapAhead, DAY);
    expect(left(stage, 'magic')).toBe(16);
  });

  test('six hours give a quarter, rounded up, and with the switch a week gives nothing', async () => {
    const stage = await adventurer({ POW: 13 });
    await spend(stage, 'magic', 10);
    await stage.play(restSixHours, {});
    await turnOn(stage, 'nothing-returns');
    await stage.play(leapAhead, WEEK);
    expect(left(stage, 'magic')).toBe(7);
  });
});

test('the season’s end lists what is owed, and each thing leaves it when done or skipped', async () => {
  const stage = await adventurer(MAGE);
  await stage.edit({ type: 'rqg.check-set', ability: 'Air', checked: true }, { type: 'magic.pow-checked' });
  await spend(stage, CULT, 5);
  await stage.play(leapAhead, WEEK);
  expect(tasksAmong(stage.world.sheet)).toEqual([]);
  await stage.play(leapAhead, SEASON);
  expect(tasksAmong(stage.world.sheet)).toEqual(['experience', 'POW gain', 'worship', 'training']);

  await stage.layOut({ d100: [1] }).play(experience, {});
  await stage.layOut({ d100: [25] }).play(powGain, {}, saying({ roll: { gain: 'flat' } }));
  const run = await stage.layOut({ d100: [60], d6: [1, 2] }).play(worship, {}, saying({ roll: { offered: 4 } }));
  expect([stage.world.sheet.characteristics.POW, left(stage, CULT), left(stage, 'magic')]).toEqual([17, 4, 12]);
  // POW 17 adds 5 to a magic skill.
  expect(shownAt(run, 'roll')[0].working.result).toBe(65);
  expect(tasksAmong(stage.world.sheet)).toEqual(['training']);
  await stage.play(train, {}, saying({ form: { ability: 'Air', gain: 3 } }));
  expect([ratingOf(stage.world.sheet, 'Air'), tasksAmong(stage.world.sheet)]).toEqual([83, []]);
  await stage.play(leapAhead, SEASON);
  await stage.play(skipTask, { task: 'training' });
  expect(tasksAmong(stage.world.sheet)).toEqual(['experience', 'worship']);
});

test('money cannot be overspent', async () => {
  const stage = await adventurer();
  await stage.play(changeMoney, {}, saying({ form: { amount: '1,200' } }));
  await expect(stage.play(changeMoney, {}, saying({ form: { how: 'spend', amount: 1201 } }))).rejects.toThrow(
    '1 to 1200',
  );
});

describe('across phones', () => {
  test('a week that two players move, and that neither can apply to the other, heals once', async () => {
    const { hers, his, devices, relay, catchUp, anna, vasara } = await seated(MAGE, MAGE);
    for (const stage of [hers, his]) await hit(stage, 'Chest', 5);
    await catchUp();
    for (const device of devices) device.disconnect();
    for (const stage of [hers, his]) await stage.play(leapAhead, WEEK);
    for (const device of devices) device.connect(relay);
    await catchUp();
    expect([harm(hers, 'Chest'), harm(his, 'Chest'), conflictsOf(anna.library, vasara)]).toEqual([3, 3, []]);
  });

  test('what was spent and suffered before a week that the gamemaster moved apart recovers, and what came after does not', async () => {
    const { hers, gamemaster, villain, devices, relay, catchUp, anna, vasara } = await seated(MAGE);
    await spend(hers, 'magic', 3);
    await hit(hers, 'Chest', 1);
    await catchUp();
    for (const device of devices) device.disconnect();
    await spend(hers, 'magic', 4);
    await hit(hers, 'Chest', 4);
    await hit(hers, 'Left leg', 3);
    await gamemaster.stage(villain).play(leapAhead, WEEK);
    await spend(gamemaster.stage(vasara), 'magic', 1);
    for (const device of devices) device.connect(relay);
    await catchUp();
    // The healing rate is 2.
    expect([left(hers, 'magic'), harm(hers, 'Chest'), harm(hers, 'Left leg')]).toEqual([15, 3, 1]);
    expect(conflictsOf(anna.library, vasara).filter(({ keys }) => [...keys].includes('pool magic point'))).toEqual([]);
  });

  test('a week that one player moves heals the other, until it is undone', async () => {
    const { hers, his, catchUp, anna } = await seated(MAGE, MAGE);
    await hit(his, 'Chest', 5);
    await catchUp();
    const { ticket } = await hers.play(leapAhead, WEEK);
    await catchUp();
    expect(harm(his, 'Chest')).toBe(3);
    await undoRun(anna.library, ticket.owner, ticket.id);
    await catchUp();
    expect(harm(his, 'Chest')).toBe(5);
    await hers.play(leapAhead, WEEK);
    await catchUp();
    expect(harm(his, 'Chest')).toBe(3);
  });

  test('Heal, First Aid and Bladesharp reach another player’s character', async () => {
    const table = await seated(MAGE, WARRIOR);
    const { hers, his, orlev, catchUp } = table;
    await withEverySpell(hers);
    await hit(his, 'Left leg', 4);
    await hit(his, 'Chest', 2);
    for (const give of [
      () => cast(hers, 'Heal', { target: orlev, times: 3 }),
      () =>
        hers.layOut({ d100: [50], d3: [1] }).play(firstAid, {}, saying({ roll: { target: orlev, location: 'Chest' } })),
      () => cast(hers, 'Bladesharp', { target: orlev, times: 2 }),
    ]) {
      await give();
      await catchUp();
      await settle(his);
    }
    expect([
      harm(his, 'Left leg'),
      harm(his, 'Chest'),
      chanceOf(his.world, 'Broadsword', { weapon: 'Broadsword' }).result,
    ]).toEqual([1, 1, 90]);
    await expectKept(table);
  });

  test.each([
    [80, 11, true],
    [81, 13, false],
  ])('Disruption at a foe on the gamemaster’s phone, with %i against its POW', async (die, hitPoints, isChecked) => {
    const { hers, gamemaster, villain, vasara, catchUp } = await seated(MAGE);
    const gm = gamemaster.stage(villain);
    const [id] = await broos(gm, 1, { armour: 5 });
    const broo = gamemaster.stage(id);
    await broo.edit({ type: 'rqg.characteristic-set', name: 'POW', to: 10 });
    await gm.play(beginFight, {}, saying({ form: { fighters: [id, vasara] } }));
    await know(hers, 'Disruption', 1);
    await catchUp();
    await begin(
      hers,
      casting,
      { recipe: listedAs('Disruption') },
      ...[50, die, 2, 12].map((face) => ({ faces: [face] })),
    );
    await catchUp();

    expect([left(broo), hers.world.sheet.isPowChecked, left(hers, 'magic')]).toEqual([hitPoints, isChecked, 15]);
  });
});
