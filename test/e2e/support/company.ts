import type { Browser, Page } from '@playwright/test';
import { expect, Player } from './player.ts';

/** Someone with a phone of their own: a browser context that shares no storage with any other. */
export async function newPhone(browser: Browser, url: string, faults: string[]): Promise<Player> {
  const context = await browser.newContext();
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  // The camera is a canvas, onto which `holdUp` draws what another phone is showing.
  await context.addInitScript(() => {
    if (!isSecureContext) return;
    navigator.mediaDevices.getUserMedia = async () => {
      window.lens = Object.assign(document.createElement('canvas'), { width: 720, height: 720 });
      window.lens.getContext('2d').fillRect(0, 0, 720, 720);
      return window.lens.captureStream();
    };
  });
  const player = new Player(await context.newPage());
  await player.install(url);
  return player;
}

/** Points one phone's camera at the other's code until the scanner closes. */
export async function holdUp(showing: Player, scanning: Player) {
  const camera = scanning.page.locator('video');
  await camera.waitFor();
  await expect(async () => {
    const picture = (await showing.page.locator('.qr').screenshot()).toString('base64');
    await scanning.page.evaluate(async (encoded) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))]));
      window.lens?.getContext('2d').drawImage(image, 40, 40, 640, 640);
    }, picture);
    await expect(camera).toHaveCount(0, { timeout: 150 });
  }).toPass({ intervals: [0], timeout: 90_000 });
}

/** Opens the shared table's page from a character's. */
export async function toSharedTable(player: Player) {
  await player.goTo('Table');
  await player.page.getByRole('link', { name: /^(Play on several phones|People and syncing)/ }).tap();
}

export async function toCharacter(player: Player, name: string) {
  await player.page.getByRole('link', { name: 'All characters' }).tap();
  await player.page.getByRole('link', { name }).first().tap();
  await expect(player.page.getByRole('heading', { level: 1 })).toHaveText(name);
}

export async function startJoining(player: Player) {
  await player.page.evaluate(() => location.assign('#/'));
  await player.page.getByRole('link', { name: 'Join a table' }).tap();
}

export async function sitDown(player: Player, name: string, bringing?: string) {
  await player.page.getByLabel('Your own name').fill(name);
  await player.tap('Sit down');
  await expect(player.main).toContainText('Your characters');
  if (bringing) await bring(player, bringing);
}

export async function bring(player: Player, character: string) {
  await player.tap(new RegExp(`^Bring ${character}`));
  await expect(player.page.getByRole('heading', { level: 1 })).toContainText(character);
  await player.page.goBack();
  await expect(player.page.getByRole('link', { name: character })).toBeVisible();
}

/** The link in the gamemaster's open invitation, once it is no longer the one before. */
export async function invitationOn(gamemaster: Player, before = '') {
  const field = gamemaster.dialog.getByLabel('Link');
  await expect(field).not.toHaveValue(before);
  return field.inputValue();
}

/** Everything in a phone's IndexedDB, as text. */
export function storedOn(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const db = await result(indexedDB.open('skein'));
    const tables = await Promise.all(
      [...db.objectStoreNames].map((name) => result(db.transaction(name).objectStore(name).getAll())),
    );
    db.close();
    return JSON.stringify(tables);
  });
}
