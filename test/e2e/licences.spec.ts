import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './support/player.ts';

test('the credits link to the notice of everything that ships', async ({ page, server }) => {
  await page.goto(`${server.url}#/about`);
  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Third-party licences' }).tap(),
  ]);
  const text = await opened.locator('pre').innerText();

  const worker = readdirSync('dist/app').find((file) => file.startsWith('workbox-'));
  const inWorker = readFileSync(`dist/app/${worker}`, 'utf8').match(/workbox:[a-z-]+/g);
  const shipped = ['dexie', 'solid-js', '@solidjs/router', 'xstate', 'lucide-solid', 'qr-scanner', 'valibot', 'yaml'];
  const named = [...text.matchAll(/^(\S+) \d+\.\d+\.\d+ \(.+\)$/gm)].map(([, name]) => name);
  expect(named).toEqual(
    expect.arrayContaining([...shipped, '@fontsource/alegreya', ...inWorker.map((name) => name.replace(':', '-'))]),
  );
  expect(named).not.toContain('vitest');
  for (const file of ['dexie/LICENSE', 'dexie/NOTICE', 'xstate/LICENSE', '@fontsource/alegreya/LICENSE'])
    expect(text).toContain(readFileSync(`node_modules/${file}`, 'utf8').replaceAll('\r\n', '\n').trim());
});
