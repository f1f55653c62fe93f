import { appendFileSync, cpSync } from 'node:fs';
import { test } from '@playwright/test';
import { toSharedTable } from './support/company.ts';
import { host } from './support/host.ts';
import { expect, Player } from './support/player.ts';

// The first visit, old browsers, and new versions.

test('a browser that is too old is told so in a sentence', async ({ page }) => {
  const server = await host();
  await page.addInitScript(() => delete window.CompressionStream);
  await page.goto(server.url);
  await expect(page.locator('body')).toContainText('This browser is too old for Skein');
  await expect(page.getByRole('button')).toHaveCount(0);
  await server.stop();
});

test('the oldest browsers, which have no URL.canParse or Intl.Segmenter, can list a character and share its table', async ({
  page,
}) => {
  const server = await host('dist/app', { relay: true });
  await page.addInitScript(() => [delete URL.canParse, delete Intl.Segmenter]);
  const player = new Player(page);
  await player.install(server.url);
  await player.create('Éowa');
  await toSharedTable(player);
  await page.getByLabel('Your own name').fill('Anna');
  await expect(page.getByLabel('Relay', { exact: true })).toHaveValue(server.url);
  await player.tap('Share this table');
  await expect(player.main.locator('.initial')).toHaveText('É');
  await server.stop();
});

test.describe('before the whole app has arrived', () => {
  test.use({ serviceWorkers: 'block' });

  test('losing the network is explained, and trying again works once it is back', async ({ page }) => {
    const server = await host();
    const player = new Player(page);
    await page.goto(server.url);
    await expect(player.main).toContainText('Not ready for offline use yet');
    await server.stop();
    await page.getByLabel('Name').fill('Varanis');
    await player.tap('Begin');
    await expect(page.getByRole('alert')).toHaveText(
      'This part of Skein is not on the phone yet. Connect to a network, then try again.',
    );
    await server.restart();
    await Promise.all([page.waitForEvent('load'), player.tap('Try again')]);
    await player.create('Varanis');
    await server.stop();
  });

  test('losing it before the first script is explained too', async ({ page }) => {
    const server = await host();
    await page.route('**/assets/*.js', (route) => route.abort());
    await page.goto(server.url);
    await expect(page.locator('body')).toContainText('Skein could not be downloaded.');
    await server.stop();
  });
});

test('the installed app says that it is ready, and leaves the host’s other pages to the host', async ({ page }) => {
  const server = await host();
  await new Player(page).install(server.url);
  await expect(page.getByRole('main')).toContainText('Ready to use with no network.');
  await page.goto(`${server.url}healthz`);
  await expect(page.locator('body')).toHaveText('ok');
  await server.stop();
  await page.goto(`${server.url}?from=a-link`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Skein');
});

test('an open app looks for an update when it comes back into view, or when asked', async ({ page }, { outputDir }) => {
  cpSync('dist/app', outputDir, { recursive: true });
  const server = await host(outputDir);
  const player = new Player(page);
  await player.install(server.url);
  await page.getByRole('link', { name: 'Settings and credits' }).tap();
  await player.tap('Look for an update');
  await expect(page.locator('.toast')).toContainText('This is the newest Skein');

  appendFileSync(`${outputDir}/sw.js`, '\n// The next version');
  await page.getByRole('link', { name: 'All characters' }).tap();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(player.main).toContainText('A new version of Skein is ready.');
  await player.tap('Later');
  await page.getByRole('link', { name: 'Settings and credits' }).tap();
  await Promise.all([page.waitForEvent('load'), player.tap('Look for an update')]);
  await server.stop();
});
