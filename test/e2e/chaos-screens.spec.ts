import { expect, test } from './support/player.ts';

// The sample has Chaos 18, checked, Air 85 and Loyalty 80 corrupted, and one manifestation waiting.
test.beforeEach(({ player }) => player.openSample());

const spills = (box: Element, mayScrollDown?: boolean) =>
  box.scrollWidth > box.clientWidth || (!mayScrollDown && box.scrollHeight > box.clientHeight + 4);

test('every route opens offline by its own address', async ({ player, page }) => {
  await expect(player.main).toContainText('Chaos will manifest');
  for (const tab of ['Sheet', 'Chaos', 'History', 'Table']) {
    await player.goTo(tab);
    await page.reload();
    await expect(page.getByRole('link', { name: tab, exact: true })).toHaveAttribute('aria-current', 'page');
    await player.look(`sample-${tab.toLowerCase()}`);
    await page.evaluate(() => scrollTo(0, 620));
    await player.look(`sample-${tab.toLowerCase()}-lower`);
  }
  await page.getByRole('link', { name: 'All characters' }).tap();
  await page.getByRole('link', { name: 'Settings and credits' }).tap();
  await page.reload();
  await expect(player.main).toContainText('free and unofficial');
  await player.look('about');
  await player.pick('Theme', 'Light');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(246, 240, 228)');
});

test('the sheet opens on what is due, the points and the sword, under the whole name', async ({ player, page }) => {
  const bar = await page.getByRole('navigation').boundingBox();
  for (const name of [/^Resist$/, /^Hit points/, /^Roll Broadsword/, /^Roll Scan/]) {
    const { y, height } = await player.main.getByRole('button', { name }).boundingBox();
    expect(y + height).toBeLessThanOrEqual(bar.y);
  }
  expect(await page.locator('h1').evaluate(spills)).toBe(false);
});

test('with text at 200%, nothing spills out of the bars, the pages or the card', async ({ player, page }) => {
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '32px'));
  for (const tab of ['Fight', 'Magic', 'Chaos', 'Heroquests', 'History', 'Table', 'Sheet']) {
    await player.goTo(tab);
    for (const part of ['html', 'h1', '.tab-bar'])
      expect([tab, part, await page.locator(part).evaluate(spills, part !== 'h1')]).toEqual([tab, part, false]);
  }
  await player.tap('Resist');
  await player.rollInApp([60]);
  expect(await player.card.locator('.card-body').evaluate(spills, true)).toBe(false);
  // One line of it is 50 px tall.
  expect((await player.card.getByRole('heading', { level: 2 }).boundingBox()).height).toBeLessThan(110);
  await player.choose(/^Let it come/);
});

test('a manifestation applies its own result, and Undo takes it all back', async ({ player }) => {
  await player.tap('Let it happen');
  await player.look('manifestation');
  await player.pick('Choose one', 'Pick a result');
  await player.look('manifestation-pick');
  await player.choose(/^Transgression/);
  await player.rollInApp([5]);
  await expect(player.card).toContainText('Loyalty (Hollow Oak Clan) lost 5, from 80% to 75%.');
  await player.tap('Undo it all', player.card);
  await player.fill({}, 'Undo it all');
  await expect(player.main).toContainText('Chaos will manifest');
  await expect(player.page.getByRole('button', { name: /^Loyalty/ })).toContainText('80%');
  await player.goTo('History');
  await expect(player.main.getByText('lost 5')).toHaveCSS('text-decoration-line', 'line-through');
  await player.look('history-undone');
});

test('a parked run blocks nothing, and goes on from the sheet as it is now', async ({ player }) => {
  await player.tap('Resist');
  await player.rollInApp([60]);
  await player.tap('Park');
  await player.look('parked');
  await player.tap('Edit Runes');
  await player.tap(/^Air/);
  await player.fill({ Rating: '90' });
  await player.tap('Resume');
  await expect(player.card).toContainText('Air 90% loses 1D6');
});

test('a Fright takes its rolls in any order, and each modifier reaches later rolls', async ({ player }) => {
  await player.goTo('Chaos');
  await player.tap(/^Chaotic Fright/);
  await player.card.getByLabel('Opponents with no sheet').fill('2');
  await player.look('fright');
  await player.choose('Unleash it');
  await player.pick('Choose one', 'Opponent 2');
  await player.rollReal([30]);
  await player.look('fright-rolls');
  await player.pick('Choose one', 'Opponent 1');
  await player.rollReal(['00']);
  await player.rollReal([10]);
  await expect(player.card).toContainText(
    'A great victory against Opponent 1. This scene, you have +60 against them, and they have −60 on every roll.',
  );
  await expect(player.card).toContainText(
    'A weak defeat against Opponent 2. This scene, you have +20 against them, and they have +20 on every roll.',
  );
  await player.tap('Done');
  await player.goTo('Sheet');
  await player.tap(/^1H Sword/);
  await player.pick('Against', 'Opponent 1');
  await expect(player.card).toContainText('10 + 55 + 10 + 60 = 135');
});

test('an inspiration lasts the scene, and a second try needs the gamemaster', async ({ player, page }) => {
  await player.tap(/^Scan/);
  await player.tap('Inspire');
  await player.pick('Rune or Passion', 'Honor');
  await player.look('inspiration');
  await player.rollInApp([12]);
  await expect(player.card).toContainText('Inspired by Honor +30');
  await player.look('inspired');
  await player.tap('Close');
  await expect(page.getByRole('button', { name: /^Scan/ })).toContainText('85%');
  await player.tap(/^Ride/);
  await player.tap('Inspire');
  await expect(player.card).toContainText('one try');
  await player.look('refused');
  await player.card.getByRole('switch', { name: 'Gamemaster allows it' }).tap();
  await player.pick('Rune or Passion', 'Honor');
  await player.rollInApp([50]);
  await expect(player.card).toContainText('The gamemaster allowed this');
  await player.tap('Close');
  await player.goTo('Table');
  await player.tap('End scene');
  await player.goTo('Sheet');
  await expect(page.getByRole('button', { name: /^Scan/ })).toHaveText(/^Scan\s+55%$/);
});

test('the gamemaster overrides a chance, and the history says so', async ({ player }) => {
  await player.tap(/^Ride/);
  await player.card.getByText('Adjust').tap();
  await player.card.getByRole('switch', { name: /override/ }).tap();
  await player.card.getByLabel('Chance').fill('90');
  await player.look('override');
  await player.rollInApp([80]);
  await player.tap('Done');
  await player.goTo('History');
  await player.tap(/Override$/);
  await expect(player.main.getByRole('article').first()).toContainText(
    /Success.*against 90%.*The gamemaster set the chance to 90\./,
  );
});

test('Chaos that rises to 50 tests POW, and the Feature is rolled on the group’s own table', async ({ player }) => {
  await player.goTo('Table');
  await player.tap(/^Your Feature table/);
  await player.fill({ Rows: '01–03 Skin like bark\n4 A third eye' });
  await player.goTo('Chaos');
  await player.tap(/^Gain Chaos/);
  await player.card.getByLabel('Points of Chaos').fill('32');
  await player.look('gaining');
  await player.choose(/^Through magic/);
  await player.rollInApp([76]);
  await player.tap('Done');
  await player.goTo('Sheet');
  await player.tap('Record it');
  await player.rollInApp([4]);
  await expect(player.card).toContainText('A third eye');
});

test('a failed resistance that is parked stands before its manifestation', async ({ player }) => {
  await player.tap('Resist');
  await player.rollInApp([90]);
  await player.tap('Park');
  await expect(player.main).toContainText('Resisting Chaos is parked');
  await expect(player.main.getByRole('button', { name: 'Let it happen' })).toHaveCount(0);
  await player.tap('Resume');
  await player.choose(/^Let it come/);
  await player.tap('Done');
  await expect(player.main.getByRole('button', { name: 'Let it happen' })).toBeVisible();
});

test('a tablet shows the card beside the sheet', async ({ player, page }) => {
  await page.setViewportSize({ width: 900, height: 700 });
  await player.tap(/^Air/);
  await player.look('tablet');
  const [sheet, card] = [await player.main.locator('.pane').first().boundingBox(), await player.card.boundingBox()];
  expect(sheet.x + sheet.width).toBeLessThanOrEqual(card.x);
});
