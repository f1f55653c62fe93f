import type { Page } from '@playwright/test';
import { expect, test } from './support/player.ts';
import { commitsOn } from './support/storage.ts';

const commitCount = async (page: Page) => (await commitsOn(page)).length;

test('a blank name, a rating of "abc" and a face that is not on the die get a message, and write nothing', async ({
  player,
  page,
}) => {
  await page.getByLabel('Name').fill('   ');
  await player.tap('Begin');
  await expect(page.getByLabel('Name')).toHaveAccessibleDescription('This cannot be blank.');
  expect(await commitCount(page)).toBe(0);

  await player.create('Harrek');
  const before = await commitCount(page);
  await player.tap('Add a Passion');
  await player.dialog.getByLabel('Name').fill('Honor');
  await player.dialog.getByLabel('Rating').fill('abc');
  await player.tap('Save');
  await expect(player.dialog.getByLabel('Rating')).toHaveAccessibleDescription('Enter a whole number from 0 to 999.');
  await player.look('bad-rating');
  await player.tap('Close');

  await player.tap('Break a taboo');
  await player.tap('Real dice');
  const pad = page.getByRole('group', { name: 'Real dice' });
  for (const key of ['1', '0', '1', 'Enter']) await player.tap(key, pad);
  await expect(pad).toContainText('A D100 has no face 101.');
  expect(await commitCount(page)).toBe(before);
});

test('a double tap commits once', async ({ player, page }) => {
  await player.openSample();
  await player.goTo('Table');
  const before = await commitCount(page);
  await page.getByRole('button', { name: 'Next day', disabled: false }).evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  await player.look('after-double-tap');
  expect(await commitCount(page)).toBe(before + 1);
});

test('names stay text', async ({ player, page }) => {
  const name = '<img src=x onerror=alert(1)>';
  await player.create(name);
  for (const passion of [name, '__proto__']) {
    await player.tap('Add a Passion');
    await player.fill({ Name: passion, Rating: '60' });
  }
  await player.goTo('History');
  await expect(player.main).toContainText(`${name} is 60%.`);
  await expect(player.main).toContainText('__proto__ is 60%.');
  await expect(page.locator('img')).toHaveCount(0);
});
