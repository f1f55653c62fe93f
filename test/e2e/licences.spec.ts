import { readdirSync, readFileSync } from 'node:fs';
import { expect, Player, test } from './support/player.ts';

test('the credits show the notice of everything that ships', async ({ page, server }) => {
  await page.goto(`${server.url}#/about`);
  await page.getByRole('button', { name: 'Third-party licences' }).tap();
  const text = await page
    .locator('.licences')
    .locator('p, summary')
    .allTextContents()
    .then((parts) => parts.join('\n'));
  await new Player(page).look('licences');

  const worker = readdirSync('dist/app').find((file) => file.startsWith('workbox-'));
  const inWorker = readFileSync(`dist/app/${worker}`, 'utf8').match(/workbox:[a-z-]+/g);
  const shipped = ['dexie', 'solid-js', '@solidjs/router', 'xstate', 'lucide-solid', 'qr-scanner', 'valibot', 'yaml'];
  const named = [...text.matchAll(/^(\S+) \d+\.\d+\.\d+ \(.+\)$/gm)].map(([, name]) => name);
  expect(named).toEqual(
    expect.arrayContaining([...shipped, '@fontsource/alegreya', ...inWorker.map((name) => name.replace(':', '-'))]),
  );
  expect(named).not.toContain('vitest');
  expect(text).toContain('jsQR');
  for (const file of ['dexie/LICENSE', 'dexie/NOTICE', 'xstate/LICENSE', '@fontsource/alegreya/LICENSE'])
    expect(text).toContain(readFileSync(`node_modules/${file}`, 'utf8').replaceAll('\r\n', '\n').trim());
});

test('with no network, the credits still show the licences', async ({ page, server }) => {
  await new Player(page).install(`${server.url}#/about`);
  await server.stop();
  await page.getByRole('button', { name: 'Third-party licences' }).tap();
  await expect(page.locator('.licences')).toContainText('Skein includes the work below');
});
