import { appendFileSync, cpSync } from 'node:fs';
import { host } from './support/host.ts';
import { expect, Player, test } from './support/player.ts';

test('the manifest and its icons make the app installable', async ({ page, server, request }) => {
  await page.goto(server.url);
  const devtools = await page.context().newCDPSession(page);
  const { url, errors, data } = await devtools.send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: 'Skein', display: 'standalone' });
  expect(new URL(manifest.start_url, url).href).toBe(server.url);
  expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable');

  const appleIcon = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const icon of [appleIcon, ...manifest.icons.map(({ src }) => src)]) {
    expect((await request.get(new URL(icon, url).href)).headers()['content-type']).toBe('image/png');
  }
});

test('an update waits for consent, and for the end of a roll', async ({ page }, { outputDir }) => {
  cpSync('dist/app', outputDir, { recursive: true });
  const server = await host(outputDir);
  const player = new Player(page);
  const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting));
  await player.install(server.url);
  await player.openSample();
  await player.tap('Resist');
  await player.rollInApp([60]);

  appendFileSync(`${outputDir}/sw.js`, '// the next release');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration()).update()));
  await expect.poll(isWaiting).toBe(true);
  await expect(page.getByText('A new version')).toBeHidden();
  await player.choose(/^Let it come/);
  await player.tap('Done');

  await expect(page.getByText('A new version')).toBeVisible();
  expect(await isWaiting()).toBe(true);
  await Promise.all([page.waitForEvent('load'), player.tap('Update')]);
  await expect(player.main).toContainText('resistance failed');
  expect(await isWaiting()).toBe(false);
  await server.stop();
});
