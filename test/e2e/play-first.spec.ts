import { expect, type Player, test } from './support/player.ts';

const leading = ({ main }: Player) => main.getByRole('region', { name: 'Rolls' }).getByRole('listitem');

test('a pinned roll leads the sheet after a reload, until it is unpinned', async ({ player, page }) => {
  await player.openSample();
  await player.look('sheet');
  await player.tap('Pin rolls');
  await player.pick('Skills', 'Orate');
  await expect(player.dialog.getByRole('button', { name: 'Save' })).toBeInViewport({ ratio: 1 });
  await player.look('pins');
  await player.fill({});
  await page.reload();
  await expect(leading(player).first()).toHaveText(/Orate\s+40%/);
  await player.tap('Roll Orate 40% (pinned)');
  await player.rollInApp([90]);
  await player.tap('Done');
  await player.tap('Pin rolls');
  await player.pick('Skills', 'Orate');
  await player.fill({});
  await expect(leading(player).first()).toContainText('Broadsword');
});

test('an augment is rolled on the attack’s card, which keeps its modifier, and can be undone there', async ({
  player,
}) => {
  const { card } = player;
  await player.openSample();
  await player.tap(/^Roll Broadsword/);
  await card.getByText('Adjust').tap();
  await player.tap('−20', card);
  await player.tap('Augment');
  await player.tap('Back to Attack');
  await player.tap('Augment');
  await player.pick('Helping skill', 'Ride');
  await player.look('augment');
  await player.rollInApp([30]);
  await expect(card).toContainText('10 + 55 + 10 + 20 − 20 = 75');
  await expect(card.getByRole('button', { name: 'Inspire' })).toHaveCount(0);
  await player.look('augmented');
  await player.tap('Undo the augment');
  await expect(card).toContainText('10 + 55 + 10 − 20 = 55');
  await expect(card.getByRole('button', { name: 'Inspire' })).toBeVisible();
});

test('what is due is on every tab, and is settled where it opens', async ({ player, page }) => {
  await player.openSample();
  await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(6);
  for (const tab of ['Fight', 'Magic', 'Heroquests', 'Notes', 'History', 'Table', 'Chaos']) {
    await player.goTo(tab);
    await expect(player.main.getByRole('heading', { name: 'Chaos will manifest' })).toBeInViewport();
  }
  await player.look('due-folded');
  await player.tap('Due 1');
  await player.look('due-open');
  await player.tap('Resist');
  await expect(player.card).toBeVisible();
});

test('Tombpunk shows what is due on its other tabs too', async ({ player }) => {
  await player.openSample('Tombpunk');
  await player.goTo('Table');
  for (const _day of [1, 2, 3]) await player.tap('Next day');
  await player.main.getByRole('button', { name: /^Due/ }).scrollIntoViewIfNeeded();
  await expect(player.main.getByRole('heading', { name: 'The goberries run off' })).toBeInViewport();
  await player.look('due-folded-tombpunk');
});

test('Chaos takes no room until its first check, which says what comes next', async ({ player }) => {
  await player.create('Berra');
  await expect(player.main).not.toContainText(/Chaos|Untainted/);
  await player.tap('Break a taboo');
  await player.rollInApp([15]);
  await player.tap('Done');
  await expect(player.main).toContainText('Chaos has an experience check');
  await player.look('first-check');
  await player.tap('Begin to atone');
  await player.rollInApp([1, 1]);
  await expect(player.main).toContainText('Atonement: 2 weeks to go');
  await expect(player.main).not.toContainText('Chaos has an experience check');
});

test('one switch asks the whole party for WILL, and one of them can stay out', async ({ player, page }) => {
  await player.openSample();
  await player.goTo('Table');
  await player.tap('Add a character');
  await player.fill({ Name: 'Berra' }, 'Begin');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Berra');
  await player.goTo('Heroquests');
  await page.getByRole('switch', { name: /^For the whole party/ }).tap();
  await player.look('party');
  await player.tap('Roll WILL for Oriane Redcloak');
  await player.look('will');
  await player.rollInApp([4, 5, 6]);
  await player.tap('Done');
  await expect(page.getByRole('button', { name: /^Roll WILL for/ })).toHaveText(['Roll WILL for Berra']);
  await player.goTo('Sheet');
  await player.tap('Stay out of it');
  await expect(player.main).toContainText('Nothing is due.');
});
