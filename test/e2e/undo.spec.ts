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
  await expect(player.card).toContainText('Against Orlev, a great victory');
});
