import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { COLOURS } from '#engine/identity.ts';
import { capitalised } from '#engine/words.ts';
import { expect, type Player, test } from './support/player.ts';
import { download } from './support/storage.ts';

const LONG_NAME = 'Vasana Farnan’s Daughter';

const upload = (within: Locator, name: string, content: string | Buffer) =>
  within.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });

const toHome = ({ page }: Player) => page.getByRole('link', { name: 'All characters' }).tap();

const enlarge = ({ page }: Player) => page.evaluate(() => (document.documentElement.style.fontSize = '200%'));

const isWhole = (element: Locator) => element.evaluate((each) => each.scrollWidth <= each.clientWidth);

const linesOf = (element: Locator) =>
  element.evaluate((each) => Math.round(each.clientHeight / Number.parseFloat(getComputedStyle(each).lineHeight)));

/** The text on the card that is set largest. */
const largest = ({ card }: Player) =>
  card.evaluate((whole) => {
    const size = (each) => Number.parseFloat(getComputedStyle(each).fontSize);
    const texts = [...whole.querySelectorAll('*:not(.face, .total)')].filter((each) =>
      each.firstChild?.nodeValue?.trim(),
    );
    return texts.sort((a, b) => size(b) - size(a))[0].textContent;
  });

async function rename(player: Player, name: string) {
  await player.goTo('Table');
  await player.tap('Rename');
  await player.fill({ Name: name });
}

test('a colour, a Rune and a portrait are chosen, shown, and kept in a backup', async ({ player, page }) => {
  await player.openSample();
  await player.tap('Change colour and portrait');
  await upload(player.dialog, 'notes.png', 'No picture at all');
  await expect(player.dialog.getByRole('alert')).toContainText('cannot read that as a picture');
  await upload(player.dialog, 'face.png', readFileSync('public/icon-512.png'));
  await expect(player.dialog.locator('.avatar img')).toHaveJSProperty('naturalWidth', 192);
  await player.pick('Colour', 'Teal');
  await player.pick('Leading Rune', 'Death');
  await player.look('look');
  await player.fill({ Cult: 'Sword of Vinga' });
  await expect(page.getByRole('banner').first()).toHaveAttribute('data-colour', 'teal');
  await expect(page.locator('.top-bar img')).toHaveJSProperty('naturalWidth', 192);

  await toHome(player);
  const plate = page.locator('.nameplate');
  await expect(plate).toContainText('Oriane Redcloak Sword of Vinga');
  const [picture, rune] = [
    await plate.locator('img').getAttribute('src'),
    await plate.locator('path').getAttribute('d'),
  ];
  await player.look('look-home');
  await page.getByRole('link', { name: 'Backups' }).tap();
  const backup = await download(player, 'Back up everything');

  await toHome(player);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'indexeddb' });
  await page.reload();
  await page.getByRole('link', { name: 'Backups' }).tap();
  await upload(player.main, 'backup.txt', backup);
  await player.tap('Restore');
  await page.getByText(/^Restored /).waitFor();
  await page.evaluate(() => (location.hash = '/'));
  await expect(plate).toContainText('Oriane Redcloak Sword of Vinga');
  await expect(plate).toHaveAttribute('data-colour', 'teal');
  await expect(plate.locator('img')).toHaveAttribute('src', picture);
  await expect(plate.locator('path')).toHaveAttribute('d', rune);

  await plate.tap();
  await player.tap('Change colour and portrait');
  await player.tap('Remove it');
  await player.fill({});
  await expect(page.locator('.top-bar .avatar path')).toHaveAttribute('d', rune);
  await player.tap('Undo');
  await expect(page.locator('.top-bar img')).toHaveAttribute('src', picture);
});

test('every ink on every colour has the contrast of WCAG AA, in both themes', async ({ player, page }) => {
  await player.create('Ash', 'Your own');
  await player.tap('Change colour and portrait');
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    for (const colour of COLOURS) {
      await player.pick('Colour', capitalised(colour));
      const ratios = await player.dialog.locator(`.nameplate[data-colour="${colour}"]`).evaluate((plate) => {
        const probe = plate.appendChild(document.createElement('i'));
        const luminance = (paint) => {
          probe.style.color = paint;
          const [r, g, b] = getComputedStyle(probe)
            .color.match(/\d+/g)
            .map((part) => part / 255)
            .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
          return 0.2126 * r + 0.7152 * g + 0.0722 * b;
        };
        const ground = luminance('var(--colour)');
        return ['inherit', 'var(--muted)', 'var(--accent)', 'var(--danger)'].map(
          (ink) => (luminance(ink) + 0.05) / (ground + 0.05),
        );
      });
      expect(Math.min(...ratios), colour).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test('the result is the largest thing on a card, an enemy’s hit is not green, and a death is marked', async ({
  player,
  page,
}) => {
  const { card } = player;
  const newest = card.locator('.throw.newest');
  await player.openSample();
  await player.goTo('Fight');
  await player.tap('A minor foe');
  await player.fill({ Name: 'Broo', 'How many': '2', Chance: '50', Weapon: 'Short Spear', 'Hit points': '12' }, 'Add');
  await player.tap('Begin a fight');
  await player.fill({}, 'Begin');

  await player.tap('Broadsword 75%');
  await player.pick('Against', 'Broo 2');
  await player.rollInApp([40], 'Roll D100');
  await expect(newest).toHaveAttribute('data-tone', 'good');
  expect(await largest(player)).toBe('Success');
  await expect(card.getByRole('listitem').filter({ hasText: /^Success/ })).toHaveAttribute('data-tone', 'bad');
  await player.look('result-then-odds');
  await player.rollInApp([90, 8, 4, 20], 'Roll it all');
  await expect(card.locator('.epitaph')).toHaveText('Broo 2 is dead');
  await expect(card.locator('.epitaph')).toBeInViewport();
  await player.look('death');
  await player.tap('Undo', card);
  await expect(card.locator('.epitaph')).toHaveCount(0);
  await player.tap('Park');

  await player.tap('Short Spear 50%', player.main.getByRole('listitem', { name: 'Broo 1', exact: true }));
  await player.rollInApp([30], 'Roll D100');
  await expect(newest).toContainText('Success');
  await expect(newest).toHaveAttribute('data-tone', 'bad');
  await player.rollInApp([1], 'Roll D100');
  await expect(newest).toHaveAttribute('data-tone', 'triumph');
  await player.look('critical');
  await expect(newest).toHaveCSS('animation-name', 'none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(newest).toHaveCSS('animation-name', 'blaze');
});

test('a toast names its character, leaves the last row clear, and stays behind', async ({ player, page }) => {
  const toast = page.locator('.toast');
  await page.clock.install();
  await player.openSample();
  await player.goTo('Table');
  await player.tap('Add a character');
  await player.fill({ Name: 'Harmast' }, 'Begin');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Harmast');
  await player.goTo('Table');
  await player.tap('Rename');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await player.fill({ Name: 'Harmast the Bold' });
  await expect(toast.locator('b')).toHaveText('Harmast the Bold');
  const [last, over] = [await player.main.locator('> *').last().boundingBox(), await toast.boundingBox()];
  expect(last.y + last.height).toBeLessThanOrEqual(over.y + 1);
  await player.look('toast');

  await player.tap('End scene');
  await expect(toast).toContainText('RuneQuest table');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await player.goTo('Sheet');
  await expect(toast).toHaveCount(0);
  await page.clock.resume();
  await player.goTo('Table');
  await player.tap('Next season');
  await expect(toast).toContainText(/Fire Season 1625.*Now due: Season’s end/s);
  await expect(toast).not.toContainText('Scene');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await toHome(player);
  await page.getByRole('link', { name: /^Oriane/ }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Oriane Redcloak');
  await expect(toast).toHaveCount(0);
});

test('the header holds a long name on one line, and the replay bar its whole date', async ({ player, page }) => {
  const [name, date] = [page.locator('h1 span'), page.locator('.replay-bar .date')];
  await player.openSample();
  await rename(player, LONG_NAME);
  await player.goTo('Sheet');
  await expect(name).toHaveText(LONG_NAME);
  expect([await linesOf(name), await isWhole(name)]).toEqual([1, true]);
  await player.goTo('History');
  await page.getByRole('link', { name: 'Replay' }).tap();
  await expect(date).toContainText('1625');
  expect([await linesOf(date), await isWhole(date)]).toEqual([1, true]);
  await enlarge(player);
  expect([await linesOf(name), await isWhole(name), await isWhole(date)]).toEqual([1, true, true]);
  await expect(date).toBeInViewport({ ratio: 1 });
  await player.look('replay-large');
});

test('with text at 200%, the number pad’s keys hold their labels, and leave room for a number', async ({ player }) => {
  await enlarge(player);
  await player.page.getByLabel('Name').fill('Vasana');
  await player.tap('Copy a paper sheet');
  await player.tap('Next', player.card);
  const key = player.card.getByRole('button', { name: '100+' });
  expect(await key.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  const foot = await player.card.locator('.page-foot').boundingBox();
  expect(foot.height).toBeLessThan(player.page.viewportSize().height / 2);
});
