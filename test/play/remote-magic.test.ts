import { describe, expect, test } from 'vitest';
import { leapAhead } from '#games/common/table-commands.ts';
import { beginFight } from '#games/rqg/combat/fight-commands.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { listedAs } from '#games/rqg/magic/spells.ts';
import { firstAid } from '#machines/rqg/combat/first-aid.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { conflictsOf } from '#play/resolution.ts';
import { undoRun } from '#test/support/edit.ts';
import { broos, saying, WARRIOR } from '#test/support/fighters.ts';
import { cast, harm, hit, know, left, MAGE, spend, WEEK } from '#test/support/mages.ts';
import { begin, expectKept, seated, settle } from '#test/support/remote.ts';
import { withEverySpell } from '#test/support/rqg.ts';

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
