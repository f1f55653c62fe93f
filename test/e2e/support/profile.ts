import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../../scripts/chromium.js';
import { Player } from './player.ts';

/** Starts a Chromium of its own whose storage is in a folder, as a phone's is. A plain context keeps it in memory. */
export async function launchOn(profile: string) {
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'browser');
  return {
    context,
    player: new Player(context.pages()[0]),
    /** Playwright starts a browser as the leader of a process group, so all of it dies at once. */
    async kill() {
      const closed = once(context, 'close');
      process.kill(-id, 'SIGKILL');
      await closed;
    },
  };
}
