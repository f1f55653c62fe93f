// Chromium with an on-disk profile, and the CPU slowed four times.
import { chromium } from '@playwright/test';
import type { Host } from '#test/e2e/support/host.ts';
import { launchOptions } from '../../../scripts/chromium.js';

export async function openPhone(profile: string) {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions(),
    viewport: { width: 360, height: 720 },
  });
  context.setDefaultTimeout(300_000);
  await context.addInitScript({ path: 'test/bench/support/in-page.js' });

  /** Each page is a new process with nothing in memory, as a launch is. */
  async function visit<Result>(url: string, work: (page, devtools) => Promise<Result>, slowed = true): Promise<Result> {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    if (slowed) await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.goto(url);
    const result = await work(page, devtools);
    await page.close();
    return result;
  }

  /** Works on an origin's storage with the app not running. */
  const behind = (server: Host, work: (page) => Promise<unknown>) => visit(`${server.url}icon.svg`, work, false);

  /** Each history has an origin of its own, and so a database of its own. */
  async function install(server: Host, { commits, keys }): Promise<void> {
    await visit(server.url, (page) => page.getByText('Ready to use with no network').waitFor(), false);
    await behind(server, async (page) => {
      for (let start = 0; start < commits.length; start += 5000)
        await page.evaluate((json) => bench.put('commits', json), JSON.stringify(commits.slice(start, start + 5000)));
      await page.evaluate((json) => bench.put('keys', json), JSON.stringify(keys));
    });
  }

  return { visit, behind, install, close: () => context.close() };
}
