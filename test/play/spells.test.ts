import { describe, expect, test } from 'vitest';
import { say } from '#engine/message.ts';
import { leapAhead } from '#games/common/table-commands.ts';
import { CHAOTIC } from '#games/rqg/chaos/phrases.ts';
import { beginFight, endRound } from '#games/rqg/combat/fight-commands.ts';
import { orderOf } from '#games/rqg/combat/order.ts';
import { armourOn } from '#games/rqg/combat/wounds.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { editNumbers } from '#games/rqg/core/editable-commands.ts';
import { activeEffects } from '#games/rqg/core/effects.ts';
import { writeSpell, writeStore } from '#games/rqg/magic/commands.ts';
import { recipeFor } from '#games/rqg/magic/spells.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { eventsOf, shownAt } from '#test/scenarios/runner/stage.ts';
import { saying, WARRIOR } from '#test/support/fighters.ts';
import { cast, DAY, know, left, MAGE, mage } from '#test/support/mages.ts';
import { adventurer, companion } from '#test/support/rqg.ts';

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
