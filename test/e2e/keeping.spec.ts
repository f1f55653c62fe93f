import { expect, type Player, test } from './support/player.ts';
import { download } from './support/storage.ts';

const HOSTILE = '<img src=x onerror=alert(1)> [a](javascript:alert(1))';

function pick({ page }: Player, text: string) {
  return page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function wipeAndOpenBackups({ page, main }: Player) {
  await page.getByRole('link', { name: 'All characters' }).tap();
  const browser = await page.context().newCDPSession(page);
  const origin = new URL(page.url()).origin;
  await browser.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,local_storage' });
  await page.reload();
  await page.getByRole('link', { name: 'Backups' }).tap();
  await page.getByRole('heading', { name: 'Storage' }).waitFor();
  await expect(main).not.toContainText('Back up everything');
}

test('offline, the long sample campaign survives a wipe of the site’s storage', async ({ player, page }) => {
  await player.tap('Replay a sample campaign');
  await page.getByRole('link', { name: 'Back to the timeline' }).tap();
  await player.goTo('Sheet');
  await expect(player.main).toContainText('Passions');
  const [sheet, address] = [await player.main.innerText(), page.url()];
  await page.getByRole('link', { name: 'All characters' }).tap();
  await page.getByRole('link', { name: 'Backups' }).tap();
  const backup = await download(player, 'Back up everything');

  await wipeAndOpenBackups(player);
  await pick(player, backup);
  await player.tap('Restore');
  await page.getByText(/^Restored /).waitFor();
  await page.goto(address);
  await expect.poll(() => player.main.innerText()).toBe(sheet);
});

test('offline, a character is backed up, wiped with the site’s storage, and restored the same', async ({
  player,
  page,
}) => {
  await player.openSample();
  await player.goTo('Table');
  await player.tap('Rename');
  await player.fill({ Name: HOSTILE });
  await expect(player.main).toContainText('Not backed up yet');
  await player.tap('End game session');
  await expect(page.getByText('Game session 1 is over')).toBeInViewport();
  await player.look('session-offer');
  await player.tap('Not now');
  const backup = await download(player, 'Back up character');
  await expect(player.main).toContainText(/Backed up on [^,]+\./);
  await player.goTo('Sheet');
  await expect(player.main).toContainText('Passions');
  const sheet = await player.main.innerText();

  await wipeAndOpenBackups(player);
  await pick(player, 'Éowa\nSTR 9 POW 12');
  await expect(page.getByRole('alert')).toContainText('Import a character');
  await player.look('backups');
  await pick(player, backup.slice(0, -300));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await player.look('restore-cut');
  await player.tap('Take what is whole');
  await page.getByRole('link', { name: 'Import a character' }).tap();
  await page.getByLabel('Paste a stat block').fill(backup);
  await player.tap('Preview');
  await expect(player.main).toContainText('Play that this phone lacks');
  await player.tap('Restore');

  await page.getByRole('link', { name: HOSTILE }).tap();
  await expect.poll(() => player.main.innerText()).toBe(sheet);
  await expect(page.locator('img[src="x"], a[href^="javascript"]')).toHaveCount(0);
  await player.goTo('Table');
  expect(await download(player, 'Back up character')).toBe(backup);
});

test('forgetting asks first, and persistence is asked for once there is a character', async ({ player, page }) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => true;
  });
  await player.create('Éowa');
  await player.goTo('Table');
  await player.tap('Forget on this phone');
  await player.look('forget');
  await player.tap('Keep');
  await player.tap('Forget on this phone');
  await player.tap('Forget for good');
  await page.getByRole('link', { name: 'Backups' }).tap();
  await expect(player.main).toContainText('has promised to keep');
  await page.reload();
  await page.getByRole('heading', { name: 'Storage' }).waitFor();
  await expect(player.main).not.toContainText('Back up everything');
});

test('an iPhone’s tab leads to installing first, and a backup goes to the share sheet', async ({ player, page }) => {
  await page.addInitScript(() => {
    const share = async ({ files }) => sessionStorage.setItem('shared', await files[0].text());
    Object.assign(navigator, { standalone: false, canShare: () => true, share });
  });
  await page.reload();
  await expect(player.main).toContainText('Add to Home Screen');
  await expect(page.getByRole('button', { name: 'Begin' })).toBeHidden();
  await player.look('install-first');
  await player.tap('Carry on in this tab');
  await player.create('Éowa');
  await player.goTo('Table');
  await player.tap('Back up table');
  await page.getByRole('button', { name: 'Share', exact: true }).waitFor();
  await player.look('backup');
  await player.tap('Share', player.dialog);
  await expect(player.dialog).toBeHidden();
  expect(await page.evaluate(() => sessionStorage.getItem('shared'))).toContain('Éowa');
});

test('the error screen backs up everything straight from the store', async ({ player, page }) => {
  await player.create('Éowa');
  await page.addInitScript(() => {
    console.error = () => undefined;
    window.BroadcastChannel = undefined;
  });
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Skein could not show this');
  expect(await download(player, 'Back up everything')).toContain('Éowa');
});
