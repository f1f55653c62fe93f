import { expect, Player, test } from './support/player.ts';

test('Undo in the timeline, here or in another tab, strikes the run and leaves the screen standing', async ({
  player,
  page,
}) => {
  await player.openSample();
  await player.goTo('History');
  await player.tap('Undo', player.main);
  await expect(player.main.locator('.tag', { hasText: 'Undone' })).toHaveCount(1);

  const other = new Player(await page.context().newPage());
  await other.page.goto(page.url());
  await other.tap('Undo', other.main);
  await expect(player.main.locator('.tag', { hasText: 'Undone' })).toHaveCount(2);
});

test('a companion whom a parked run needs is not forgotten', async ({ player, page }) => {
  await player.openSample();
  await player.goTo('Table');
  await player.tap('Add a character');
  await player.fill({ Name: 'Orlev' }, 'Begin');
  await player.goTo('Table');
  await page.getByRole('link', { name: /^Oriane/ }).tap();
  await player.goTo('Chaos');
  await player.tap(/^Chaotic Fright/);
  await player.pick('Orlev resists with', 'Does not resist');
  await player.choose('Unleash it');
  await player.tap('Park');
  await player.goTo('Table');
  await page.getByRole('link', { name: /^Orlev/ }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Orlev');
  await player.goTo('Table');
  await player.tap('Forget on this phone');
  await expect(player.dialog).toContainText('Oriane Redcloak’s Chaotic Fright is parked');
  await player.fill({}, 'Go to Oriane Redcloak');
  await player.tap('Resume');
  await player.rollInApp([1]);
  await expect(player.card).toContainText('A great victory against Orlev');
});

test('a wrong die is taken back alone, redone, and taken back again for another', async ({ player }) => {
  const { card } = player;
  await player.openSample();
  await player.tap('Resist');
  await player.rollReal([70]);
  await player.choose(/^Force it back/);
  await player.rollReal([6]);
  await player.tap('Undo', card);
  await expect(card).not.toContainText('Air lost');
  await player.look('undo-answer');
  await player.tap('Redo', card);
  await expect(card).toContainText('Air lost 6, from 85% to 79%.');
  await player.tap('Undo', card);
  await expect(card).not.toContainText('Air lost');
  await player.rollReal([2]);
  await expect(card).toContainText('Air lost 2, from 85% to 83%.');
});

test('Undo of a scene names the play that rests on it, and takes that too', async ({ player, page }) => {
  await player.openSample();
  await player.goTo('Table');
  await player.tap('End scene');
  await player.goTo('Sheet');
  await player.tap(/^Scan/);
  await player.rollInApp([20]);
  await player.tap('Done');
  await player.goTo('History');
  await player.pick('Show', 'The table');
  await player.tap('Undo', player.main);
  await expect(player.dialog).toContainText(/Later play rests on it, and will go too: .*Scan/);
  await player.look('undo-dependants');
  await player.fill({}, 'Undo it all');
  await player.pick('Show', 'Undone');
  await expect(page.locator('.timeline')).toContainText('Scan');
});

test('a resistance that was parked until its manifestation struck can only be closed', async ({ player }) => {
  await player.openSample();
  await player.tap('Resist');
  await player.rollInApp([70]);
  await player.tap('Park');
  // Its own card waits for the resistance, but it can still come along with another.
  await player.goTo('Chaos');
  await player.tap('Call for a manifestation');
  await player.fill({ Cause: 'A curse' });
  await player.goTo('Sheet');
  await player.tap('Let it happen');
  await player.card.getByRole('checkbox').tap();
  await player.rollInApp([9]);
  await player.tap('Done');
  await expect(player.main).toContainText('Resisting Chaos cannot go on');
  await player.look('lapsed');
  await player.tap('Close it');
  await expect(player.main).toContainText('Nothing is due.');
  await expect(player.main.getByRole('button', { name: /^Air/ })).toContainText('85%');
});
