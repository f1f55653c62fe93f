import { describe, expect, test } from 'vitest';
import { leapAhead, setDate } from '#games/common/table-commands.ts';
import { conditionsOf } from '#games/rqg/combat/wounds.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { activeEffects } from '#games/rqg/core/effects.ts';
import { changeMoney } from '#games/rqg/possessions/commands.ts';
import { skipTask, train } from '#games/rqg/seasons/commands.ts';
import { restSixHours } from '#games/rqg/seasons/rest.ts';
import { tasksAmong } from '#games/rqg/seasons/state.ts';
import { firstAid } from '#machines/rqg/combat/first-aid.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { powGain } from '#machines/rqg/magic/pow-gain.ts';
import { worship } from '#machines/rqg/magic/worship.ts';
import { shownAt } from '#test/scenarios/runner/stage.ts';
import { undoRun } from '#test/support/edit.ts';
import { saying, WARRIOR } from '#test/support/fighters.ts';
import { CULT, cast, DAY, harm, hit, left, MAGE, mage, SEASON, spend, WEEK } from '#test/support/mages.ts';
import { adventurer, companion, turnOn } from '#test/support/rqg.ts';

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

  test('six hours outlast a spell of two minutes', async () => {
    const stage = await mage();
    await cast(stage.layOut({ d100: [20] }), 'Strength');
    const running = () => activeEffects(stage.world.sheet.effects, stage.world.table).length;
    expect(running()).toBe(1);
    await stage.play(restSixHours, {});
    expect(running()).toBe(0);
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
    'You have only 1,200 L.',
  );
});
