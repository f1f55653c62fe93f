// Gzipped sizes of the production build, in kB of 1,000 bytes.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { host } from '#test/e2e/support/host.ts';
import { launchOptions } from '../../scripts/chromium.js';
import type { Figures } from './main.ts';

const kbOf = (files: Iterable<string>): number =>
  [...files].reduce((bytes, file) => bytes + gzipSync(readFileSync(`dist/app/${file}`)).length, 0) / 1000;

export default async function size(): Promise<Figures> {
  const [server, browser] = await Promise.all([host(), chromium.launch(launchOptions())]);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const scripts = new Set<string>();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url().slice(server.url.length)));
  await page.goto(server.url, { waitUntil: 'networkidle' });
  await Promise.all([browser.close(), server.stop()]);

  const precached = [...readFileSync('dist/app/sw.js', 'utf8').matchAll(/url:"([^"]+)"/g)].map(([, file]) => file);
  return { firstLoadKb: kbOf(scripts), precacheKb: kbOf(new Set(precached)) };
}
