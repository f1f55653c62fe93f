import { expect, test } from './support/player.ts';

const ALL = 'Roll it all';

test('an evening, from a fight’s end through healing and the season’s end', async ({ player }) => {
  await player.openSample();

  await test.step('a fight leaves two wounds, and costs a Rune point', async () => {
    await player.goTo('Fight');
    await player.tap('Begin a fight');
    await player.fill({}, 'Begin');
    await player.goTo('Magic');
    await player.cast(/^Charisma/);
    await player.goTo('Sheet');
    await player.unfold('Body');
    for (const [location, Damage] of [
      [/^Left leg/, '6'],
      [/^Chest/, '9'],
    ] as const) {
      await player.tap(location);
      await player.fill({ Damage });
    }
    await expect(player.main).toContainText('Hit points 4 of 13');
    await player.goTo('Fight');
    await player.tap('End the fight');
    await player.fill({}, 'End it');
  });

  await test.step('Heal takes three taps, and First Aid picks the other wound', async () => {
    await player.goTo('Magic');
    await player.look('spells');
    player.taps = 0;
    await player.tap(/^Heal 2/);
    await player.look('heal');
    await player.rollInApp([30]);
    await expect(player.card).toContainText('A wound of 5 in the chest healed to 3.');
    await player.tap('Done');
    expect(player.taps).toBe(3);

    await player.goTo('Sheet');
    await player.tap('Give First Aid');
    await player.pick('Wound', 'Left leg');
    await player.rollInApp([10, 2], ALL);
    await expect(player.card).toContainText('Left leg: 2 healed');
    await player.tap('Done');
    await player.unfold('Gear');
    await player.tap(/^Money/);
    await player.fill({ Lunars: '120', 'What for': 'Broo horns' });
  });

  await test.step('the next season brings recovery, and one checklist', async () => {
    await player.goTo('Table');
    await player.tap('Next season');
    const list = player.main.getByRole('listitem', { name: 'Oriane Redcloak' });
    await expect(list).toContainText(/Experience.*Worship.*Training/);
    await player.look('seasons-end');
    await player.tap('Worship', list);
    await player.rollInApp([20, 3, 4], ALL);
    await player.tap('Done');
    await player.tap('Train', list);
    await player.pick('Trained in', 'Dodge');
    await player.fill({ 'Points gained': '3' });

    await player.goTo('Sheet');
    await expect(player.main).toContainText(/Season’s end: experience.*Hit points 13 of 13.*Vinga Rune points 3 of 3/);
    await player.tap('Roll experience');
    await player.rollInApp([1, 1, 1, 1], 'Roll them all');
    await player.tap('Done');
    await expect(player.main).not.toContainText('Season’s end');
  });

  await test.step('the next game session opens on what this one did', async () => {
    await player.goTo('Table');
    await player.tap('End game session');
    await player.tap('Not now');
    await player.page.clock.setSystemTime(Date.now() + 7 * 24 * 3600_000);
    await player.goTo('Sheet');
    await expect(player.page.getByRole('region', { name: 'Last time' })).toContainText('Dodge: 42% → 45%');
    await player.look('evening-last-time');
  });
});
